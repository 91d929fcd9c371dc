#include "core/bench/rig.h"

#ifdef __x86_64__
#include <cpuid.h>
#endif

#include "core/base/crypto.h"
#include "core/base/progress.h"
#include "core/bench/catalog.h"
#include "core/bench/cpu_cipher.h"
#include "core/engine/trace_range.h"

namespace warpseal::bench {
namespace {

constexpr double kStableSpread = 0.02;
constexpr size_t kMinRuns = 3;
constexpr size_t kMinStableRuns = 9;
constexpr size_t kMaxRuns = 200;

double quantile(const std::vector<double>& sorted, double share) {
  const double place = share * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<size_t>(place);
  const double above = sorted[std::min(below + 1, sorted.size() - 1)];
  return sorted[below] + (above - sorted[below]) * (place - static_cast<double>(below));
}

Task random_task(const Trial& trial) {
  const ModeInfo& mode = *find_mode(trial.mode);
  Task task{.mode = &mode,
            .direction = trial.direction,
            .key = Bytes(trial.key_bits / 8 * mode.keys),
            .iv = Bytes(mode.iv_bytes.usual),
            .tag_bytes = mode.tag_bytes.usual,
            .message_bytes = trial.is_one_message ? 0 : mode.message_bytes};
  fill_random(task.key);
  // A random nonce, and for CTR a count that starts at zero, as protocols have it.
  fill_random(MutableByteView(task.iv).first(std::min(kNonceBytes, task.iv.size())));
  return task;
}

class CpuRig final : public Rig {
 public:
  CpuRig(const Trial& trial, const Workload& workload)
      : workload_(workload),
        work_(trial.variant, workload.task, workload.whole.plain_bytes, trial.blocks_per_thread),
        output_(workload.whole.output_bytes) {}

  double run() override {
    evict_from_cpu_caches(workload_.input.bytes());
    evict_from_cpu_caches(output_.bytes());
    const Stopwatch watch;
    is_authentic_ = work_.run(workload_.input.bytes().data(), output_.bytes().data());
    return watch.seconds();
  }

  bool is_correct() override { return is_authentic_ && workload_.is_expected(output_.bytes()); }

 private:
  const Workload& workload_;
  CpuRun work_;
  PageBuffer output_;
  bool is_authentic_ = false;
};

}  // namespace

Workload::Workload(const Trial& trial, uint64_t plain_bytes)
    : task(random_task(trial)),
      whole(piece_of(task, 0, plain_bytes)),
      input(whole.input_bytes),
      expected(whole.output_bytes) {
  const TraceRange range("make input");
  const bool seals = task.direction == Direction::encrypt;
  uint8_t* plain = (seals ? input : expected).bytes().data();
  const Task noise = random_task({.variant = {}, .key_bits = 128});
  CpuRun("openssl-all", noise, plain_bytes).run(plain, plain);
  Task sealing = task;
  sealing.direction = Direction::encrypt;
  CpuRun("openssl-all", sealing, plain_bytes).run(plain, (seals ? expected : input).bytes().data());
}

bool Workload::suits(const Trial& trial, uint64_t plain_bytes) const {
  return task.mode->name == trial.mode && task.direction == trial.direction &&
         task.key.size() * 8 == trial.key_bits * task.mode->keys &&
         task.is_divisible() != trial.is_one_message && whole.plain_bytes == plain_bytes;
}

void evict_from_cpu_caches([[maybe_unused]] ByteView bytes) {
#ifdef __x86_64__
  static const bool can_flush_quickly = [] {
    std::array<unsigned, 4> words{};
    return __get_cpuid_count(7, 0, words.data(), &words[1], &words[2], &words[3]) != 0 &&
           (words[1] & bit_CLFLUSHOPT) != 0;
  }();
  // A buffer that is larger than any cache evicts itself.
  if (bytes.size() > 512 * kMiB) return;
  for (size_t offset = 0; offset < bytes.size(); offset += 64) {
    if (can_flush_quickly) {
      asm volatile("clflushopt %0" : : "m"(bytes[offset]));
    } else {
      asm volatile("clflush %0" : : "m"(bytes[offset]));
    }
  }
  asm volatile("mfence" : : : "memory");
#endif
}

std::unique_ptr<Rig> make_cpu_rig(const Trial& trial, const Workload& workload) {
  return std::make_unique<CpuRig>(trial, workload);
}

Timing time_until_stable(const std::function<double()>& run, double budget_seconds,
                         const std::stop_token& stop) {
  Stopwatch watch;
  {
    // Long enough for the clocks to rise.
    const TraceRange range("warm up");
    do {
      throw_if_stopped(stop);
      run();
    } while (watch.seconds() < budget_seconds / 20);
  }
  const TraceRange range("measure");
  watch.lap();
  for (std::vector<double> times;;) {
    throw_if_stopped(stop);
    times.push_back(std::max(run(), 1e-9));
    std::ranges::sort(times);
    const double median = quantile(times, 0.5);
    const double spread = (quantile(times, 0.75) - quantile(times, 0.25)) / median;
    const bool is_stable = times.size() >= kMinStableRuns && spread < kStableSpread;
    const bool is_out_of_time = times.size() >= kMinRuns && watch.seconds() > budget_seconds;
    if (is_stable || is_out_of_time || times.size() == kMaxRuns)
      return {median, spread, static_cast<unsigned>(times.size())};
  }
}

Timing time_rig(Rig& rig, double budget_seconds, const std::stop_token& stop) {
  std::vector<double> costs;
  const auto run = [&] {
    const double seconds = rig.run();
    costs.push_back(rig.cpu_seconds());
    return seconds;
  };
  Timing timing = time_until_stable(run, budget_seconds, stop);
  costs.erase(costs.begin(), costs.end() - timing.runs);
  std::ranges::sort(costs);
  timing.cpu_seconds = quantile(costs, 0.5);
  return timing;
}

Timing time_frames(Rig& rig, unsigned frames, const std::stop_token& stop) {
  rig.run();  // The first run loads the kernels, and touches the memory.
  std::vector<double> times;
  while (times.size() < frames) {
    throw_if_stopped(stop);
    times.push_back(std::max(rig.run(), 1e-9));
  }
  std::ranges::sort(times);
  const double median = quantile(times, 0.5);
  return {.median_seconds = median,
          .spread = (quantile(times, 0.75) - quantile(times, 0.25)) / median,
          .runs = frames,
          .p99_seconds = quantile(times, 0.99)};
}

double CeilingBudget::rate(uint64_t amount, const std::function<void()>& work) const {
  const auto run = [&] {
    const Stopwatch watch;
    work();
    return watch.seconds();
  };
  return static_cast<double>(amount) / time_until_stable(run, seconds, stop).median_seconds / 1e9;
}

double measure_host_copy(const CeilingBudget& budget) {
  const size_t pieces = budget.mebibytes();
  const PageBuffer memory(2 * pieces * kMiB);
  const auto piece = [&](size_t number) { return memory.bytes().data() + number * kMiB; };
  ThreadPool pool(usable_cores());
  pool.for_each(pieces, [&](size_t i, unsigned) { std::memset(piece(i), 1, kMiB); });
  return budget.rate(pieces * kMiB, [&] {
    pool.for_each(pieces,
                  [&](size_t i, unsigned) { std::memcpy(piece(pieces + i), piece(i), kMiB); });
  });
}

}  // namespace warpseal::bench
