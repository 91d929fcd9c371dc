#pragma once

// What every job takes and gives. A job runs on the calling thread, starts its own workers, and
// throws `Error`, having changed nothing. A path of "-" is standard input or output.

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/container/keyring.h"
#include "core/engine/gpu_service.h"
#include "core/jobs/spared_files.h"

namespace warpseal {

struct JobContext {
  Keyring& keys;
  GpuService& gpu;
  EngineChoice engine;
  ProgressSink& progress;
  std::stop_token stop;
  SparedFiles* spared = nullptr;  // A batch's; each job adds its result.
};

struct JobResult {
  std::filesystem::path output{};
  Tally tally{};
  bool compared = false;  // The encrypted file was decrypted and found equal to its original.
  std::vector<std::string> remarks{};
  bool removed_original = false;
  std::string sha256{};

  /// The output exists, but the job did not do all that was asked.
  std::optional<Error> shortfall{};
};

/// Runs `job`, and gives `input`'s name to any failure that has none.
template <class Job>
auto naming_failures(const std::filesystem::path& input, Job job) {
  try {
    return job();
  } catch (...) {
    throw current_error().about(input.native() == "-" ? "standard input" : input.native());
  }
}

}  // namespace warpseal
