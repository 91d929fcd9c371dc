#pragma once

#include "core/jobs/job.h"

namespace warpseal {

struct DecryptRequest {
  std::filesystem::path input;
  std::filesystem::path output;
  bool replace = false;
};

JobResult decrypt(const DecryptRequest& request, const JobContext& context);

}  // namespace warpseal
