#pragma once

#include <functional>
#include <stop_token>
#include <string>

#include "core/engine/gpu_service.h"

namespace warpseal {

struct CheckResult {
  enum class Outcome { passed, failed, skipped };

  std::string subject;
  Outcome outcome;
  std::string detail;
};

using CheckListener = std::function<void(const CheckResult&)>;

/// Checks OpenSSL and, on `device`, every kernel path that may touch a file. With no device they
/// are reported as skipped, for `why_no_device`.
void check_file_engines(Device* device, const std::string& why_no_device,
                        const CheckListener& report, const std::stop_token& stop);

}  // namespace warpseal
