#pragma once

#include "core/jobs/job.h"

namespace warpseal {

struct EncryptRequest {
  std::filesystem::path input;
  std::filesystem::path output;
  bool replace = false;

  /// Before the output takes its name: read it back from the drive, decrypt it with OpenSSL, and
  /// compare it with the input.
  bool verify = false;
};

JobResult encrypt(const EncryptRequest& request, const JobContext& context);

}  // namespace warpseal
