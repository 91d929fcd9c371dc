#include "core/bench/selftest.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "core/bench/catalog.h"
#include "core/bench/cpu_cipher.h"
#include "core/bench/gpu_cipher.h"
#include "core/bench/vectors.h"
#include "core/engine/engine.h"
#include "core/engine/gpu_engine.h"
#include "core/engine/path_check.h"

namespace warpseal {
namespace {

using bench::TestVector;
using Outcome = CheckResult::Outcome;

struct VectorSet {
  std::string kind;
  std::vector<TestVector> vectors;
  size_t skipped = 0;
};

std::vector<VectorSet> gather_vectors(const SelftestRequest& request) {
  std::vector<VectorSet> sets{{"examples", bench::standard_examples()}, {"random", {}}};
  if (!request.vectors.empty()) {
    auto nist = bench::read_nist_folder(request.vectors);
    for (const bench::ModeInfo& mode : bench::modes()) {
      sets.push_back({"NIST " + bench::upper_case(mode.name), std::move(nist[mode.name].vectors),
                      nist[mode.name].skipped});
    }
  }
  sets[1].vectors = bench::random_vectors(request.largest_random_bytes);
  return sets;
}

bench::Piece whole_of(const TestVector& vector) {
  const bench::Task& task = vector.task;
  uint64_t bytes = vector.input.size();
  if (task.direction == Direction::decrypt) {
    const uint64_t stride = task.message_bytes + task.tag_bytes;
    bytes -= task.tag_bytes * (task.message_bytes == 0 ? 1 : (bytes + stride - 1) / stride);
  }
  return piece_of(task, 0, bytes);
}

bool is_right(const TestVector& vector, bool was_accepted, ByteView output) {
  return vector.expected ? was_accepted && text_of(output) == text_of(*vector.expected)
                         : !was_accepted;
}

std::vector<bool> try_on_cpu(const std::vector<const TestVector*>& vectors,
                             std::string_view variant) {
  std::vector<bool> right;
  for (const TestVector* vector : vectors) {
    const bench::Piece whole = whole_of(*vector);
    Bytes output(whole.output_bytes);
    const bool was_accepted = bench::CpuRun(variant, vector->task, whole.plain_bytes)
                                  .run(vector->input.data(), output.data());
    right.push_back(is_right(*vector, was_accepted, output));
  }
  return right;
}

/// The vectors run as a batch: one upload, one launch for each, and one download.
std::vector<bool> try_on_card(const std::vector<const TestVector*>& vectors,
                              const kernels::KernelPath& path, Device& device) {
  struct Layout {
    bench::Piece whole;
    size_t constants, input, output, verdicts;
  };
  Bytes arena(kernels::kScratchBytes);
  const auto place = [&](size_t bytes, ByteView content = {}) {
    const size_t offset = arena.size();
    arena.resize(offset + bench::round_up_to_blocks(bytes));
    copy_bytes(content, MutableByteView(arena).subspan(offset));
    return offset;
  };
  std::deque<bench::GpuCipher> ciphers;
  std::vector<Layout> layouts;
  for (const TestVector* vector : vectors) {
    const Bytes constants = ciphers.emplace_back(path, vector->task).constants();
    const bench::Piece whole = whole_of(*vector);
    layouts.push_back({whole, place(constants.size(), constants),
                       place(whole.input_bytes, vector->input), place(whole.output_bytes),
                       place(vector->task.verdicts(whole.plain_bytes))});
  }

  const DeviceMemory memory = device.allocate(arena.size());
  const std::unique_ptr<DeviceStream> stream = device.create_stream();
  uint8_t* card = memory.get();
  stream->upload(card, arena);
  for (size_t i = 0; i < vectors.size(); ++i) {
    const Layout& at = layouts[i];
    stream->launch(ciphers[i].launch_of(at.whole, {card + at.constants, card + at.input,
                                                   card + at.output, card + at.verdicts, card}));
  }
  stream->download(arena, card);
  stream->wait();

  std::vector<bool> right;
  for (size_t i = 0; i < vectors.size(); ++i) {
    const Layout& at = layouts[i];
    const ByteView verdicts =
        ByteView(arena).subspan(at.verdicts, vectors[i]->task.verdicts(at.whole.plain_bytes));
    right.push_back(is_right(*vectors[i], are_all_authentic(verdicts),
                             ByteView(arena).subspan(at.output, at.whole.output_bytes)));
  }
  return right;
}

class PathTest {
 public:
  PathTest(const bench::VariantInfo& variant, const std::string& path, Device* device,
           std::stop_token stop)
      : variant_(variant), device_(device), stop_(std::move(stop)), result_{path} {}

  CheckResult run(const std::vector<VectorSet>& sets, size_t file_batch_chunks) {
    try {
      for (const VectorSet& set : sets) try_set(set);
      if (variant_.handles_files) check_file_engine(file_batch_chunks);
    } catch (const Error& error) {
      if (error.kind() == ErrorKind::cancelled) throw;
      if (error.kind() == ErrorKind::unsupported)
        return {result_.variant, Outcome::skipped, {}, error.cause().text(), error.code()};
      fail(error.cause().text());
    }
    return result_;
  }

 private:
  [[nodiscard]] bool suits(const TestVector& vector) const {
    // The plain CPU loops, and GCM on one thread of a card, would take minutes over the longest.
    const bool is_slow =
        !variant_.handles_files && (!variant_.on_gpu || !vector.task.is_divisible());
    return variant_.has(vector.task.mode->name, vector.task.direction) &&
           vector.input.size() <= std::min(variant_.max_bytes, is_slow ? kMiB : UINT64_MAX);
  }

  void try_set(const VectorSet& set) {
    CheckResult::Count count{.kind = set.kind, .skipped = set.skipped};
    std::vector<const TestVector*> batch;
    uint64_t batch_bytes = 0;
    for (const TestVector& vector : set.vectors) {
      if (suits(vector)) {
        batch.push_back(&vector);
        batch_bytes += vector.input.size() + kKiB;
      }
      if (batch.empty() || (batch_bytes < 4 * kMiB && &vector != &set.vectors.back())) continue;
      throw_if_stopped(stop_);
      const std::vector<bool> right =
          variant_.on_gpu ? try_on_card(batch, bench::path_for(*device_, result_.variant), *device_)
                          : try_on_cpu(batch, result_.variant);
      for (size_t i = 0; i < batch.size(); ++i, ++count.asked) {
        if (right[i]) {
          ++count.right;
        } else {
          fail("wrong on " + batch[i]->origin);
        }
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
  const std::vector<VectorSet> sets = gather_vectors(request);
  std::unique_ptr<Device> device;
  std::optional<Error> why_no_device;
  try {
    device = open_device(request.device);
  } catch (const Error& error) {
    why_no_device = error;
  }
  const auto is_wanted = [&](const std::string& name) {
    return std::ranges::count(request.variants, name) > 0;
  };
  for (const bench::VariantInfo& variant : bench::catalog()) {
    for (const std::string& path : variant.paths) {
      if (!request.variants.empty() && !is_wanted(variant.id) && !is_wanted(path)) continue;
      report(
          variant.on_gpu && !device
              ? CheckResult{path,
                            Outcome::skipped,
                            {},
                            why_no_device.value().cause().text(),
                            why_no_device->code()}
              : PathTest(variant, path, device.get(), stop).run(sets, request.file_batch_chunks));
    }
  }
}

}  // namespace warpseal
