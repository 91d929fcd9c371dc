#include "core/bench/selftest.h"

#include <algorithm>
#include <utility>

#include "core/bench/answers/questions.h"
#include "core/bench/catalog.h"
#include "core/bench/ciphers/gpu_cipher.h"
#include "core/engine/engine.h"
#include "core/engine/gpu_engine.h"
#include "core/engine/path_check.h"

namespace warpseal {
namespace {

using Outcome = CheckResult::Outcome;

struct QuestionSet {
  std::string kind;
  std::vector<bench::Question> questions;
};

std::vector<QuestionSet> gather_questions(const SelftestRequest& request) {
  std::vector<QuestionSet> sets{{"examples", bench::standard_examples()},
                                {"random", {}},
                                {"NIST ECB", {}},
                                {"NIST CTR", {}},
                                {"NIST GCM", {}}};
  if (!request.vectors.empty()) {
    for (bench::Question& question : bench::read_nist_folder(request.vectors)) {
      sets.at(2 + static_cast<size_t>(question.task.mode)).questions.push_back(std::move(question));
    }
  }
  sets[1].questions = bench::random_questions(request.largest_random_bytes);
  return sets;
}

class PathExaminer {
 public:
  PathExaminer(const bench::VariantInfo& variant, const std::string& path, Device* device,
               std::stop_token stop)
      : variant_(variant), device_(device), stop_(std::move(stop)), result_{path} {}

  CheckResult examine(const std::vector<QuestionSet>& sets, size_t file_batch_chunks) {
    try {
      for (const QuestionSet& set : sets) ask(set);
      if (variant_.handles_files) check_file_engine(file_batch_chunks);
    } catch (const Error& error) {
      if (error.kind() == ErrorKind::cancelled) throw;
      if (error.kind() == ErrorKind::unsupported)
        return {result_.variant, Outcome::skipped, {}, error.cause()};
      fail(error.cause());
    }
    return result_;
  }

 private:
  [[nodiscard]] bool suits(const bench::Question& question) const {
    // The plain CPU loops, and GCM on one thread of a card, would take minutes over the longest.
    const bool is_slow =
        !variant_.handles_files && (!variant_.on_gpu || question.task.mode == bench::Mode::gcm);
    return variant_.has(question.task.mode, question.task.direction) &&
           question.input.size() <= std::min(variant_.max_bytes, is_slow ? kMiB : UINT64_MAX);
  }

  void ask(const QuestionSet& set) {
    CheckResult::Count count{set.kind};
    std::vector<const bench::Question*> batch;
    uint64_t batch_bytes = 0;
    for (const bench::Question& question : set.questions) {
      if (suits(question)) {
        batch.push_back(&question);
        batch_bytes += question.input.size() + kKiB;
      }
      if (batch.empty() || (batch_bytes < 4 * kMiB && &question != &set.questions.back())) continue;
      throw_if_stopped(stop_);
      const std::vector<bench::Answer> answers = bench::solve(batch, result_.variant, device_);
      for (size_t i = 0; i < batch.size(); ++i, ++count.asked) {
        answers[i] == batch[i]->answer ? void(++count.right) : fail("wrong on " + batch[i]->origin);
      }
      batch.clear();
      batch_bytes = 0;
    }
    if (count.asked > 0) result_.counts.push_back(count);
  }

  void check_file_engine(size_t batch_chunks) {
    std::unique_ptr<Engine> engine = std::make_unique<CpuEngine>();
    if (variant_.on_gpu)
      engine = std::make_unique<GpuEngine>(*device_, bench::path_for(*device_, result_.variant),
                                           batch_chunks);
    std::optional<std::string> fault;
    if (!gives_known_answer(*engine)) fault = "wrong on the file engine's known answer";
    if (!fault) fault = find_disagreement(*engine, stop_);
    if (fault) fail(*fault);
    result_.counts.push_back({"file engine", fault ? 0U : 1U, 1});
  }

  void fail(const std::string& detail) {
    if (std::exchange(result_.outcome, Outcome::failed) != Outcome::failed) result_.detail = detail;
  }

  const bench::VariantInfo& variant_;
  Device* device_;
  std::stop_token stop_;
  CheckResult result_;
};

}  // namespace

void selftest(const SelftestRequest& request, const GpuService::DeviceOpener& open_device,
              const std::function<void(const CheckResult&)>& report, const std::stop_token& stop) {
  const std::vector<QuestionSet> sets = gather_questions(request);
  std::unique_ptr<Device> device;
  std::string why_no_device;
  try {
    device = open_device(request.device);
  } catch (const Error& error) {
    why_no_device = error.cause();
  }
  const auto is_wanted = [&](const std::string& name) {
    return std::ranges::count(request.variants, name) > 0;
  };
  for (const bench::VariantInfo& variant : bench::catalog()) {
    for (const std::string& path : variant.paths) {
      if (!request.variants.empty() && !is_wanted(variant.id) && !is_wanted(path)) continue;
      report(variant.on_gpu && !device ? CheckResult{path, Outcome::skipped, {}, why_no_device}
                                       : PathExaminer(variant, path, device.get(), stop)
                                             .examine(sets, request.file_batch_chunks));
    }
  }
}

}  // namespace warpseal
