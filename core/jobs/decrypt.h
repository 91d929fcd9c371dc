#pragma once

#include <functional>

#include "core/archive/member.h"
#include "core/jobs/job.h"

namespace warpseal {

struct DecryptRequest {
  std::filesystem::path input;
  std::filesystem::path output{};  // Empty takes the name from the input, or from its archive.
  bool replace = false;
  std::filesystem::path folder{};  // For such a name, instead of the input's own folder.
  std::string only{};              // One member of an archive, with all below it.

  /// Keep the chunks that are still authentic, with zeros in the gaps, under a name that ends in
  /// ".partial". The result's shortfall lists what is lost.
  bool salvage = false;
};

JobResult decrypt(const DecryptRequest& request, const JobContext& context);

/// Gives `listed` each member as it is met, on another thread, and checks the whole file.
JobResult list_members(const std::filesystem::path& input,
                       const std::function<void(const Member&)>& listed, const JobContext& context);

}  // namespace warpseal
