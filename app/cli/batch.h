#pragma once

#include <functional>

#include "app/cli/arguments.h"
#include "core/jobs/job.h"

namespace warpseal::cli {

struct BatchItem {
  std::string input;
  std::function<JobResult(const JobContext&)> job;
};

/// Runs the jobs in turn with progress and a report of each. One failure does not stop the others;
/// the exit code is the first one's. `verb` opens each summary: "Encrypted".
int run_batch(const std::vector<BatchItem>& items, const std::string& verb, Keyring& keys,
              const Arguments& arguments, const std::stop_token& stop);

}  // namespace warpseal::cli
