// Running a batch in front of a terminal or a script.
#pragma once

#include <thread>

#include "app/cli/arguments.h"
#include "core/jobs/batch.h"

namespace warpseal::cli {

/// The secrets of the files that the arguments name, and a prompt for those that they do not.
Credentials credentials_for_opening(const Arguments& arguments, const std::stop_token& stop);
Credentials credentials_for_sealing(const Arguments& arguments, const std::stop_token& stop);
Credentials credentials_for_passwd(const Arguments& arguments, const std::stop_token& stop);

void check_standard_input_is_read_once(const Arguments& arguments);

PassContext pass_context(const Arguments& arguments, ProgressSink& progress,
                         const std::stop_token& stop);

/// Returns the line that reports an item that has succeeded.
using Summariser = std::string (*)(const std::string& input, const JobResult& result);

/// Shows progress and a report of each item, and returns the first failure's exit code.
int run_batch(Batch batch, Summariser summarise, const Arguments& arguments,
              const std::stop_token& stop);

/// For a failure that ends the whole command.
void report_failure(const Error& error, const Arguments& arguments);

/// While it lives, prints a job's notices, and keeps a bar on standard error if that is a terminal.
class ProgressLine {
 public:
  ProgressLine(ProgressMeter& meter, bool quiet);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

 private:
  void follow(const std::stop_token& stop);
  void print_notices();

  ProgressMeter& meter_;
  bool quiet_;
  std::jthread follower_;
};

}  // namespace warpseal::cli
