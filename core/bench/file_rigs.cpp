// All that the benchmark does with files.

#include "core/base/crypto.h"
#include "core/base/io.h"
#include "core/base/progress.h"
#include "core/base/thread_pool.h"
#include "core/bench/messages.h"
#include "core/bench/rig.h"
#include "core/engine/pipeline.h"
#include "core/files/file_sink.h"
#include "core/files/file_source.h"
#include "core/files/temporary.h"

namespace warpseal::bench {
namespace {

/// No sink here is ever committed, so nothing is left behind even after a crash.
std::unique_ptr<FileSink> new_file(const std::filesystem::path& folder) {
  return std::make_unique<FileSink>(folder / new_temporary_name(), FileSinkOptions());
}

class FileRig final : public Rig {
 public:
  FileRig(const Trial& trial, const Workload& workload, std::filesystem::path folder,
          std::unique_ptr<GpuService> gpu, std::stop_token stop)
      : trial_(trial),
        folder_(std::move(folder)),
        uses_gpu_(gpu != nullptr),
        gpu_(uses_gpu_ ? std::move(gpu) : std::make_unique<GpuService>()),
        stop_(std::move(stop)),
        input_(new_file(folder_)) {
    const ByteView noise = workload.input.bytes().first(workload.whole.plain_bytes);
    new_file(folder_)->expect(3 * noise.size());  // Throws unless all of a trial's files fit.
    for (size_t offset = 0; offset < noise.size(); offset += 4 * kMiB) {
      throw_if_stopped(stop_);
      input_->write_at(offset, noise.subspan(offset, std::min(4 * kMiB, noise.size() - offset)),
                       stop_);
    }
    source_.emplace(input_->reopen());
    if (source_->expected_size().value_or(0) != noise.size()) throw Error(msg::wrong_test_file);
    if (trial.direction == Direction::encrypt) return;
    std::unique_ptr<FileSink> sealed = new_file(folder_);
    pass(Direction::encrypt, EngineChoice::cpu, *sealed, /*on_one_thread=*/false);
    input_ = std::move(sealed);
    source_.emplace(input_->reopen());
  }

  double run() override {
    output_.reset();
    if (trial_.study == Study::cost) {
      source_.emplace(input_->reopen_from_drive());
    } else {
      source_->keep_cached();
    }
    const double cpu_before = process_cpu_seconds();
    const Stopwatch watch;
    output_ = new_file(folder_);
    const uint64_t input_bytes = source_->expected_size().value_or(0);
    output_->expect(trial_.direction == Direction::encrypt ? sealed_size(input_bytes)
                                                           : plain_size(input_bytes).value());
    pass(trial_.direction, uses_gpu_ ? EngineChoice::gpu : EngineChoice::cpu, *output_,
         trial_.variant == "openssl-1");
    output_->sync();
    cpu_seconds_ = process_cpu_seconds() - cpu_before;
    return watch.seconds();
  }

  [[nodiscard]] double cpu_seconds() const override { return cpu_seconds_; }

  bool is_correct() override {
    FileSource written(output_->reopen_from_drive());
    CompareSink comparer(written);
    try {
      pass(trial_.direction, EngineChoice::cpu, comparer, /*on_one_thread=*/false);
      return true;
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::different) throw;
      return false;
    }
  }

 private:
  void pass(Direction direction, EngineChoice engine, Sink& sink, bool on_one_thread) {
    ProgressSink no_progress;
    EnginePlan plan(engine, *gpu_, source_->expected_size(), no_progress);
    if (on_one_thread) plan.use_one_worker();
    plan.await_gpu(stop_);
    run_pipeline({direction, key_, *source_, 0, sink, 0}, plan, no_progress, stop_);
  }

  Trial trial_;
  std::filesystem::path folder_;
  bool uses_gpu_;
  std::unique_ptr<GpuService> gpu_;
  std::stop_token stop_;
  StreamKey key_ = StreamKey::create(random_key(), {});
  std::unique_ptr<FileSink> input_;
  std::optional<FileSource> source_;
  std::unique_ptr<FileSink> output_;
  double cpu_seconds_ = 0;
};

/// What `cp` and `sync` do: one thread, through the system's cache.
class PlainCopyRig final : public Rig {
 public:
  PlainCopyRig(std::filesystem::path folder, const CeilingBudget& budget)
      : folder_(std::move(folder)), budget_(budget), input_(new_file(folder_)) {
    fill_random(buffer_);
    for (size_t piece = 0; piece < budget.mebibytes(); ++piece) {
      throw_if_stopped(budget.stop);
      input_->write_at(piece * kMiB, buffer_, budget.stop);
    }
  }

  double run() override {
    const File source = input_->reopen_from_drive();
    const double cpu_before = process_cpu_seconds();
    const Stopwatch watch;
    const std::unique_ptr<FileSink> output = new_file(folder_);
    copied_ = 0;
    for (size_t count = buffer_.size(); count == buffer_.size(); copied_ += count) {
      throw_if_stopped(budget_.stop);
      count = source.read_at(copied_, buffer_);
      if (count > 0) output->write_at(copied_, ByteView(buffer_).first(count), budget_.stop);
    }
    output->sync();
    cpu_seconds_ = process_cpu_seconds() - cpu_before;
    return watch.seconds();
  }

  [[nodiscard]] double cpu_seconds() const override { return cpu_seconds_; }
  bool is_correct() override { return copied_ == budget_.mebibytes() * kMiB; }

 private:
  std::filesystem::path folder_;
  const CeilingBudget& budget_;
  std::unique_ptr<FileSink> input_;
  Bytes buffer_ = Bytes(kMiB);
  uint64_t copied_ = 0;
  double cpu_seconds_ = 0;
};

}  // namespace

std::unique_ptr<Rig> make_file_rig(const Trial& trial, const Workload& workload,
                                   const std::filesystem::path& folder,
                                   std::unique_ptr<GpuService> gpu, const std::stop_token& stop) {
  return std::make_unique<FileRig>(trial, workload, folder, std::move(gpu), stop);
}

double measure_drive(const std::filesystem::path& folder, const CeilingBudget& budget) {
  // A direct write waits for the drive, so it takes many large ones at once to keep that busy.
  const uint64_t piece_bytes = std::min<uint64_t>(budget.mebibytes(), 8) * kMiB;
  const uint64_t pieces = budget.mebibytes() * kMiB / piece_bytes;
  const PageBuffer noise(piece_bytes);
  fill_random(noise.bytes());
  ThreadPool pool(std::clamp(usable_cores(), 8U, 16U));
  const auto run = [&] {
    const Stopwatch watch;
    const std::unique_ptr<FileSink> file = new_file(folder);
    file->expect(pieces * piece_bytes);
    pool.for_each(pieces, [&](size_t piece, unsigned) {
      throw_if_stopped(budget.stop);
      file->write_at(piece * piece_bytes, noise.bytes(), budget.stop);
    });
    file->sync();
    return watch.seconds();
  };
  return static_cast<double>(pieces * piece_bytes) /
         time_until_stable(run, budget.seconds, budget.stop).median_seconds / 1e9;
}

void measure_file_copy(const std::filesystem::path& folder, const CeilingBudget& budget,
                       Ceilings& ceilings) {
  PlainCopyRig rig(folder, budget);
  const Timing timing = time_rig(rig, budget.seconds, budget.stop);
  if (!rig.is_correct()) return;
  const double gigabytes = static_cast<double>(budget.mebibytes() * kMiB) / 1e9;
  ceilings.file_copy = gigabytes / timing.median_seconds;
  ceilings.file_copy_cpu_seconds_per_gb = timing.cpu_seconds / gigabytes;
}

}  // namespace warpseal::bench
