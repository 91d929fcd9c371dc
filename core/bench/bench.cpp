#include "core/bench/bench.h"

#include <fmt/chrono.h>

#include <bit>
#include <thread>

#include "core/base/text.h"
#include "core/bench/catalog.h"
#include "core/bench/messages.h"
#include "core/bench/rig.h"
#include "core/engine/trace_range.h"
#include "core/platform/machine.h"

namespace warpseal::bench {
namespace {

constexpr double kFramesPerBudgetSecond = 500;

/// A trial holds the input, OpenSSL's output and its own. Transfers add two pinned copies.
uint64_t host_bytes_needed(const Trial& trial, uint64_t bytes) {
  return bytes * (trial.scope == Scope::kernel ? 3 : 5);
}

/// A ceiling that cannot be measured stays zero; the trials that it bounds will say why.
void try_to(const std::function<void()>& measure) {
  try {
    measure();
  } catch (...) {
    if (current_error().kind() == ErrorKind::cancelled) throw;
  }
}

}  // namespace

Bench::Bench(BenchOptions options, GpuService::DeviceOpener open_device, std::stop_token stop)
    : options_(std::move(options)), open_device_(std::move(open_device)), stop_(std::move(stop)) {
  try {
    device_ = open_device_(options_.device);
    energy_ = options_.open_counter(device_->info().bus_id);
  } catch (const Error& error) {
    why_no_device_ = error.with_kind(ErrorKind::gpu);
  }
}

Bench::~Bench() = default;

MachineInfo Bench::machine() const {
  const DeviceInfo card = device_ ? device_->info() : DeviceInfo();
  return {card.name,
          card.architecture,
          card.driver,
          processor_name(),
          usable_cores(),
          openssl_version(),
          std::string(product_version()),
          fmt::format("{:%F}", fmt::gmtime(std::chrono::system_clock::now()))};
}

Ceilings Bench::measure_ceilings(const std::vector<Trial>& trials) {
  const TraceRange range("ceilings");
  Ceilings ceilings;
  uint64_t largest = 0;
  const Trial* on_files = nullptr;
  for (const Trial& trial : trials) {
    largest = std::max(largest, trial.bytes);
    if (trial.scope == Scope::file) on_files = &trial;
  }
  const uint64_t roomy_bytes = std::min(options_.budget_seconds >= 0.1 ? 512 * kMiB : largest,
                                        available_memory_bytes().value_or(kGiB) / 8);
  const CeilingBudget budget{roomy_bytes, options_.budget_seconds / 2, stop_};
  // Measure the idle draw first, while the card is at rest.
  const auto idle = draw_during([] { std::this_thread::sleep_for(std::chrono::milliseconds(10)); });
  if (idle) ceilings.idle_watts = idle->watts;
  if (device_) try_to([&] { measure_card(*device_, budget, ceilings); });
  try_to([&] { ceilings.host_copy = measure_host_copy(budget); });
  if (on_files != nullptr) {
    try_to([&] {
      ceilings.drive =
          measure_drive(options_.folder, {affordable_bytes(*on_files), budget.seconds, stop_});
    });
  }
  if (const auto cost = std::ranges::find(trials, Study::cost, &Trial::study);
      cost != trials.end()) {
    try_to([&] {
      measure_file_copy(options_.folder, {affordable_bytes(*cost), options_.budget_seconds, stop_},
                        ceilings);
    });
  }
  return ceilings;
}

Result Bench::measure(const Trial& trial) {
  const TraceRange range(trial.variant.c_str());
  Result result{trial, find_variant(trial.variant)->on_gpu};
  result.revision = find_variant(trial.variant)->revision;
  try {
    if (result.on_gpu && !device_) throw Error(why_no_device_.value());
    result.bytes = affordable_bytes(trial);
    time_and_check(result);
  } catch (...) {
    const Error error = current_error();
    if (error.kind() == ErrorKind::cancelled) throw;
    result.reason = error.cause();
    result.error_code = error.code();
  }
  return result;
}

void Bench::time_and_check(Result& result) {
  if (workload_ && !workload_->suits(result.trial, result.bytes)) workload_.reset();
  const uint64_t needed =
      host_bytes_needed(result.trial, result.bytes) - (workload_ ? 2 * result.bytes : 0);
  if (needed > available_memory_bytes().value_or(UINT64_MAX) / 4 * 3) {
    throw Error(msg::trial_needs_memory, format_binary_size(needed));
  }
  if (!workload_) workload_ = std::make_unique<Workload>(result.trial, result.bytes);
  const std::unique_ptr<Rig> rig = make_rig(result.trial, *workload_);
  const auto frames =
      static_cast<unsigned>(std::max(kFramesPerBudgetSecond * options_.budget_seconds, 3.0));
  const Timing timing = result.trial.study == Study::frames
                            ? time_frames(*rig, frames, stop_)
                            : time_rig(*rig, options_.budget_seconds, stop_);
  if (const TraceRange range("compare with OpenSSL"); !rig->is_correct()) {
    result.outcome = Result::Outcome::wrong;
    result.reason = msg::differs_from_openssl;
    return;
  }
  result.outcome = Result::Outcome::measured;
  result.seconds = timing.median_seconds;
  result.spread = timing.spread;
  result.runs = timing.runs;
  result.p99_seconds = timing.p99_seconds;
  result.cycles_per_byte =
      cycles_per_second(result) * result.seconds / static_cast<double>(result.bytes);
  const double gigabytes = static_cast<double>(result.bytes) / 1e9;
  result.cpu_seconds_per_gb = timing.cpu_seconds / gigabytes;

  // Energy is not measured for files or frames, where the card mostly waits, or for the curves,
  // which have too many points.
  const Trial& trial = result.trial;
  if (!result.on_gpu || trial.scope == Scope::file || trial.study == Study::sizes ||
      trial.study == Study::sweep || trial.study == Study::frames)
    return;
  if (const std::optional<Draw> draw = draw_during([&] { rig->run_warm(); }))
    result.joules_per_gb = draw->watts / (draw->calls_per_second * gigabytes);
}

std::optional<Draw> Bench::draw_during(const std::function<void()>& work) const {
  if (!energy_) return {};
  const TraceRange range("energy");
  return measure_draw(energy_, work, std::clamp(options_.budget_seconds / 2, 0.25, 1.0), stop_);
}

std::unique_ptr<Rig> Bench::make_rig(const Trial& trial, const Workload& workload) {
  const TraceRange range("set up");
  const bool on_gpu = find_variant(trial.variant)->on_gpu;
  if (trial.scope == Scope::file) {
    auto gpu = on_gpu ? std::make_unique<GpuService>(GpuOptions{options_.device, trial.variant},
                                                     open_device_)
                      : nullptr;
    return make_file_rig(trial, workload, options_.folder, std::move(gpu), stop_);
  }
  if (on_gpu && trial.study == Study::frames) return make_frame_rig(trial, workload, *device_);
  return on_gpu ? make_gpu_rig(trial, workload, *device_) : make_cpu_rig(trial, workload);
}

/// Times ever larger samples until it is clear how much one run can take on.
uint64_t Bench::affordable_bytes(const Trial& trial) {
  if (trial.study == Study::frames) return trial.bytes;  // Part of a frame would say nothing.
  constexpr uint64_t kGrowth = 16;
  const bool on_files = trial.scope == Scope::file;
  const double run_seconds = options_.budget_seconds * (on_files ? 1.5 : 0.25);
  const uint64_t wanted =
      std::min({trial.bytes, find_variant(trial.variant)->max_bytes,
                trial.is_one_message ? find_mode(trial.mode)->longest_message : UINT64_MAX});
  // The drive sets the pace of files, so all variants get the size that OpenSSL can afford.
  Trial sampled = trial;
  if (on_files) sampled.variant = "openssl-all";
  const bool needs_every_core = find_variant(sampled.variant)->uses_all_cores;
  for (uint64_t sample = needs_every_core ? std::max(usable_cores(), 4U) * 256 * kKiB : kChunkBytes;
       sample < wanted; sample *= kGrowth) {
    throw_if_stopped(stop_);
    const Workload workload(sampled, sample);
    const std::unique_ptr<Rig> rig = make_rig(sampled, workload);
    const double seconds = std::min(rig->run(), rig->run());
    const auto samples_that_fit = static_cast<uint64_t>(run_seconds / std::max(seconds, 1e-9));
    if (samples_that_fit >= wanted / sample) break;
    if (samples_that_fit < kGrowth / 2)
      return sample * std::bit_floor(std::max<uint64_t>(samples_that_fit, 1));
  }
  return wanted;
}

double Bench::cycles_per_second(const Result& result) const {
  if (result.on_gpu) return device_->info().clock_hertz * device_->info().multiprocessors;
  const bool uses_all_cores = find_variant(result.trial.variant)->uses_all_cores;
  return processor_hertz() * (uses_all_cores ? usable_cores() : 1);
}

}  // namespace warpseal::bench
