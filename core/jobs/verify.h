#pragma once

#include "core/jobs/job.h"

namespace warpseal {

struct VerifyRequest {
  std::filesystem::path input;

  /// If given, the content must equal this file or folder. For a bundle it is the folder that
  /// holds the items.
  std::filesystem::path original{};
  bool wants_sha256 = false;
};

/// Checks every tag and writes nothing.
JobResult verify(const VerifyRequest& request, const JobContext& context);

}  // namespace warpseal
