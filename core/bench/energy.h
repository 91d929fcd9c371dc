// This file measures the power that a card draws, from its own count of energy.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>

namespace warpseal::bench {

/// An `EnergyCounter` returns the joules that a card has used since its driver was loaded, or
/// nothing if that cannot be read.
using EnergyCounter = std::function<std::optional<double>()>;

/// Returns NVML's counter for the card at that PCI address, or null if there is none or no NVML.
EnergyCounter open_nvml_counter(const std::string& bus_id);

struct Draw {
  double watts;
  double calls_per_second;
};

/// Calls `work` over and over, lets the draw settle, and then follows the counter for at least
/// `seconds`. Returns nothing if the counter stands still or fails.
std::optional<Draw> measure_draw(const EnergyCounter& counter, const std::function<void()>& work,
                                 double seconds, const std::stop_token& stop);

}  // namespace warpseal::bench
