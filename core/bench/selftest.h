#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>

#include "core/engine/gpu_service.h"

namespace warpseal {

struct CheckResult {
  enum class Outcome { passed, failed, skipped };

  /// A `Count` says how many vectors of one kind were tried, and how many came out right.
  struct Count {
    std::string kind;
    size_t right = 0;
    size_t asked = 0;
    size_t skipped = 0;  // Their length is not a whole number of bytes.
  };

  std::string variant;  // The name of a variant, or of one of its paths.
  Outcome outcome = Outcome::passed;
  std::vector<Count> counts{};
  std::string detail{};           // The first failure, or the reason for a skip.
  std::string_view error_code{};  // Of the reason for a skip.
};

struct SelftestRequest {
  int device = 0;
  std::filesystem::path vectors{};      // A folder of NIST's files.
  std::vector<std::string> variants{};  // Empty for all.
  /// This is enough that every warp of a large card takes several turns.
  size_t largest_random_bytes = size_t{40} << 20;
  size_t file_batch_chunks = 256;
};

/// Puts known answers through every path of every variant. Those that may touch a file also meet
/// the file engine's edge cases. Without a card the GPU variants are reported as skipped.
void selftest(const SelftestRequest& request, const GpuService::DeviceOpener& open_device,
              const std::function<void(const CheckResult&)>& report, const std::stop_token& stop);

}  // namespace warpseal
