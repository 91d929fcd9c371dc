#pragma once

#include "core/jobs/job.h"

namespace warpseal {

struct VerifyRequest {
  std::filesystem::path input;
  std::filesystem::path original{};  // If given, the content must equal it.
};

/// Checks every tag and writes nothing.
JobResult verify(const VerifyRequest& request, const JobContext& context);

}  // namespace warpseal
