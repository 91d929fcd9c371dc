#include <nlohmann/json.hpp>

#include "core/bench/catalog.h"
#include "kernels/table/variant.h"

namespace warpseal::bench {
namespace {

/// From the table of compute capabilities in NVIDIA's programming guide.
struct MultiprocessorLimits {
  uint64_t threads, thread_blocks, shared_bytes;
};

MultiprocessorLimits limits_of_architecture(int architecture) {
  if (architecture == 75) return {1024, 16, 64 * kKiB};
  if (architecture == 80) return {2048, 32, 164 * kKiB};
  if (architecture == 90 || architecture == 100) return {2048, 32, 228 * kKiB};
  return {1536, architecture == 86 ? 16U : 24U, 100 * kKiB};
}

double occupancy_of(const VariantInfo& variant, unsigned registers, int architecture) {
  const MultiprocessorLimits limits = limits_of_architecture(architecture);
  const uint64_t warps = (variant.threads_per_block + 31) / 32;
  const uint64_t warps_by_registers = 4 * (16384 / ((registers + 7) / 8 * 8 * 32));
  const uint64_t shared_bytes =
      std::max<uint64_t>(variant.shared_bytes + (architecture >= 80 ? kKiB : 0), 1);
  // A card with too little shared memory runs a smaller form, one thread block at a time.
  const uint64_t thread_blocks = std::max<uint64_t>(
      1, std::min({limits.thread_blocks, limits.threads / 32 / warps, warps_by_registers / warps,
                   limits.shared_bytes / shared_bytes}));
  return static_cast<double>(thread_blocks * warps * 32) / static_cast<double>(limits.threads);
}

}  // namespace

InstructionCounts instruction_counts(int wanted) {
  InstructionCounts counts;
  if (kernels::instruction_counts_json().empty()) return counts;
  if (wanted == 0) wanted = 90;
  const auto all = nlohmann::json::parse(kernels::instruction_counts_json());
  for (const auto& row : all["rounds"]) {
    const int built = row["architecture"];
    if (std::abs(built - wanted) < std::abs(counts.architecture - wanted))
      counts.architecture = built;
  }
  for (const VariantInfo& variant : catalog()) {
    for (const auto& row : all["rounds"]) {
      if (row["architecture"] != counts.architecture || row["variant"] != variant.id) continue;
      counts.rounds.push_back({variant.id, row["memory"], row["logic"], row["permute"],
                               row["control"], variant.blocks_in_flight, row["registers"],
                               variant.shared_bytes,
                               occupancy_of(variant, row["registers"], counts.architecture)});
    }
  }
  for (const auto& row : all["steps"]) {
    if (row["architecture"] != counts.architecture) continue;
    const std::string variant = row["variant"];
    const std::string step = row["step"];
    counts.steps.push_back(
        {variant, step, row["ptx"], row["machine"], published_instructions(variant, step)});
  }
  return counts;
}

}  // namespace warpseal::bench
