#pragma once

// Which trials to run.

#include "core/bench/report/report.h"

namespace warpseal::bench {

constexpr uint64_t kUsualTrialBytes = kGiB;

/// Lists to combine in every way that a variant supports. An empty list stands for the usual.
struct Selection {
  std::vector<std::string> variants{};
  std::vector<Mode> modes{};
  std::vector<unsigned> key_bits{};
  std::vector<Direction> directions{};
  std::vector<Scope> scopes{};
  std::vector<uint64_t> sizes{};
  std::vector<unsigned> threads_per_block{};
  std::vector<unsigned> blocks_per_thread{};
  bool is_one_message = false;
  Study study = Study::variants;
};

/// Throws a usage error for an unknown variant, a value out of range, or if nothing is left.
std::vector<Trial> plan(const Selection& selection);

/// The trials behind one of the tab's charts, on `bytes` of data where the size is not the subject.
std::vector<Trial> plan(Study study, uint64_t bytes);

}  // namespace warpseal::bench
