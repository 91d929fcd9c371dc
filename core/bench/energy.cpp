#include "core/bench/energy.h"

#include <future>
#include <memory>
#include <thread>

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/platform/machine.h"

namespace warpseal::bench {
namespace {

constexpr double kSettlingSeconds = 0.25;
constexpr double kPatienceSeconds = 1.5;

template <class... Arguments>
bool call_nvml(const char* name, Arguments... arguments) {
  void* function = library_function(kNvmlLibrary, name);
  return function != nullptr &&
         reinterpret_cast<int (*)(Arguments...)>(function)(arguments...) == 0;
}

/// The counter moves in steps, about ten a second, so the span runs from one step to another.
std::optional<double> watts_between_steps(const EnergyCounter& counter, double seconds) {
  const Stopwatch watch;
  std::optional<double> last = counter();
  std::optional<std::pair<double, double>> first;
  while (last && watch.seconds() < kSettlingSeconds + seconds + kPatienceSeconds) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    const std::optional<double> joules = counter();
    const double now = watch.seconds();
    if (std::exchange(last, joules) >= joules || now < kSettlingSeconds) continue;
    if (!first) first = {now, *joules};
    if (now - first->first >= seconds) return (*joules - first->second) / (now - first->first);
  }
  return {};
}

}  // namespace

EnergyCounter open_nvml_counter(const std::string& bus_id) {
  if (bus_id.empty() || !call_nvml("nvmlInit_v2")) return {};
  // NVML holds the card awake until it is shut down.
  const std::shared_ptr<void> session(nullptr, [](void*) { call_nvml("nvmlShutdown"); });
  void* card = nullptr;
  if (!call_nvml("nvmlDeviceGetHandleByPciBusId_v2", bus_id.c_str(), &card)) return {};
  const EnergyCounter counter = [session, card]() -> std::optional<double> {
    unsigned long long millijoules = 0;
    if (!call_nvml("nvmlDeviceGetTotalEnergyConsumption", card, &millijoules)) return {};
    return static_cast<double>(millijoules) / 1000;
  };
  return counter() ? counter : nullptr;
}

std::optional<Draw> measure_draw(const EnergyCounter& counter, const std::function<void()>& work,
                                 double seconds, const std::stop_token& stop) {
  // A reading takes milliseconds, so it runs on another thread to keep the card busy.
  auto reading = std::async(std::launch::async, watts_between_steps, counter, seconds);
  const Stopwatch watch;
  double calls = 0;
  do {
    throw_if_stopped(stop);
    work();
    ++calls;
  } while (reading.wait_for(std::chrono::seconds(0)) != std::future_status::ready);
  const double calls_per_second = calls / watch.seconds();
  const std::optional<double> watts = reading.get();
  return watts ? std::optional(Draw{*watts, calls_per_second}) : std::nullopt;
}

}  // namespace warpseal::bench
