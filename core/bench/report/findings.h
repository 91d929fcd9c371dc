#pragma once

// What a report's figures amount to.

#include "core/bench/report/report.h"

namespace warpseal::bench {

/// How many times faster `result` is than `variant` at the same work; zero if that is not there.
double speedup_over(const Report& report, const Result& result, std::string_view variant);

struct Limit {
  std::string_view name;
  double gb_per_s;  // Zero if it was not measured.
};

/// The ceiling that a result cannot pass.
Limit limit_of(const Result& result, const Ceilings& ceilings);

/// The smallest size from which `tuned` in `scope` stays ahead of every CPU variant in the sizes
/// study, or only of `rival` if that is given.
std::optional<uint64_t> crossover_bytes(const Report& report, Scope scope,
                                        std::string_view rival = {});

/// One plain sentence on the machine and what limits it. Empty if nothing was measured.
std::string verdict(const Report& report);

/// "NVIDIA H100, Intel Xeon with 16 cores".
std::string describe(const MachineInfo& machine);

}  // namespace warpseal::bench
