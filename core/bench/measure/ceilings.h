#pragma once

// What the machine can do with no cipher at all. Each measurement moves about `bytes` at a time.

#include <filesystem>
#include <stop_token>

#include "core/bench/report/report.h"
#include "core/engine/device.h"

namespace warpseal::bench {

struct CeilingBudget {
  uint64_t bytes;
  double seconds;
  std::stop_token stop;
};

/// The link, the card's memory and its look-ups.
void measure_card(Device& device, const CeilingBudget& budget, Ceilings& ceilings);

/// memcpy on every core.
double measure_host_copy(const CeilingBudget& budget);

/// Writing one file, synced, as the product writes.
double measure_drive(const std::filesystem::path& folder, const CeilingBudget& budget);

}  // namespace warpseal::bench
