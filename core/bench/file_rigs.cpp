// All that the benchmark does with files.

#include "core/base/crypto.h"
#include "core/base/io.h"
#include "core/base/progress.h"
#include "core/base/thread_pool.h"
#include "core/bench/rig.h"
#include "core/engine/pipeline.h"
#include "core/files/file_sink.h"
#include "core/files/file_source.h"
#include "core/files/temporary.h"

namespace warpseal::bench {
namespace {

/// No sink here is ever committed, so nothing is left behind even after a crash.
class FileRig final : public Rig {
 public:
  FileRig(const Trial& trial, const Workload& workload, std::filesystem::path folder,
          std::unique_ptr<GpuService> gpu, std::stop_token stop)
      : trial_(trial),
        folder_(std::move(folder)),
        uses_gpu_(gpu != nullptr),
        gpu_(uses_gpu_ ? std::move(gpu) : std::make_unique<GpuService>()),
        stop_(std::move(stop)),
        input_(new_file()) {
    const ByteView noise = workload.input.bytes().first(workload.whole.plain_bytes);
    new_file()->expect(3 * noise.size());  // Room for all the files of a trial.
    for (size_t offset = 0; offset < noise.size(); offset += 4 * kMiB) {
      throw_if_stopped(stop_);
      input_->write_at(offset, noise.subspan(offset, std::min(4 * kMiB, noise.size() - offset)),
                       stop_);
    }
    source_.emplace(input_->reopen_from_drive());
    if (source_->expected_size().value_or(0) != noise.size())
      throw Error(ErrorKind::failure, "the test file is not of the size that was written");
    if (trial.direction == Direction::encrypt) return;
    std::unique_ptr<FileSink> sealed = new_file();
    pass(Direction::encrypt, EngineChoice::cpu, *sealed, false);
    input_ = std::move(sealed);
    source_.emplace(input_->reopen_from_drive());
  }

  double run() override {
    output_.reset();
    const Stopwatch watch;
    output_ = new_file();
    const uint64_t input_bytes = source_->expected_size().value_or(0);
    output_->expect(trial_.direction == Direction::encrypt ? sealed_size(input_bytes)
                                                           : plain_size(input_bytes).value());
    pass(trial_.direction, uses_gpu_ ? EngineChoice::gpu : EngineChoice::cpu, *output_,
         trial_.variant == "openssl-1");
    output_->sync();
    return watch.seconds();
  }

  bool is_correct() override {
    FileSource written(output_->reopen_from_drive());
    CompareSink comparer(written);
    try {
      pass(trial_.direction, EngineChoice::cpu, comparer, false);
      return true;
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::different) throw;
      return false;
    }
  }

 private:
  std::unique_ptr<FileSink> new_file() const {
    return std::make_unique<FileSink>(folder_ / new_temporary_name(), FileSinkOptions());
  }

  void pass(Direction direction, EngineChoice engine, Sink& sink, bool on_one_thread) {
    ProgressSink unheard;
    EnginePlan plan(engine, *gpu_, source_->expected_size(), unheard);
    if (on_one_thread) plan.use_one_worker();
    plan.await_gpu(stop_);
    run_pipeline({direction, key_, *source_, 0, sink, 0}, plan, unheard, stop_);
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
};

}  // namespace

std::unique_ptr<Rig> make_file_rig(const Trial& trial, const Workload& workload,
                                   const std::filesystem::path& folder,
                                   std::unique_ptr<GpuService> gpu, const std::stop_token& stop) {
  return std::make_unique<FileRig>(trial, workload, folder, std::move(gpu), stop);
}

double measure_drive(const std::filesystem::path& folder, const CeilingBudget& budget) {
  const size_t pieces = budget.mebibytes();
  Bytes noise(kMiB);
  fill_random(noise);
  ThreadPool pool(std::min(usable_cores(), 16U));
  const auto run = [&] {
    const Stopwatch watch;
    FileSink file(folder / new_temporary_name(), {});
    file.expect(pieces * kMiB);
    pool.for_each(pieces, [&](size_t piece, unsigned) {
      throw_if_stopped(budget.stop);
      file.write_at(piece * kMiB, noise, budget.stop);
    });
    file.sync();
    return watch.seconds();
  };
  return static_cast<double>(pieces * kMiB) /
         time_until_stable(run, budget.seconds, budget.stop).median_seconds / 1e9;
}

}  // namespace warpseal::bench
