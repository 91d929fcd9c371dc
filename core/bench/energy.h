// The power that a card draws, from its own count of energy.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>

namespace warpseal::bench {

/// The joules that a card has used since its driver was loaded. Empty if it cannot be read.
using EnergyCounter = std::function<std::optional<double>()>;

/// NVML's counter for the card at that PCI address. Null without NVML, or if the card has none.
EnergyCounter open_nvml_counter(const std::string& bus_id);

struct Draw {
  double watts;
  double calls_per_second;
};

/// Calls `work` over and over, lets the draw settle, and then follows the counter for at least
/// `seconds`. Empty if the counter stands still or fails.
std::optional<Draw> measure_draw(const EnergyCounter& counter, const std::function<void()>& work,
                                 double seconds, const std::stop_token& stop);

}  // namespace warpseal::bench
