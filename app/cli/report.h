// These functions run a batch, and report on it to a terminal or a script.
#pragma once

#include <thread>

#include "app/cli/arguments.h"
#include "core/jobs/archive.h"
#include "core/jobs/batch.h"

namespace warpseal::cli {

/// Each of these reads the secret files that the arguments name. If a needed secret is missing, the
/// result's `ask` prompts for it on the terminal.
Credentials credentials_for_opening(const Arguments& arguments, const std::stop_token& stop);
Credentials credentials_for_sealing(const Arguments& arguments, const std::stop_token& stop);
Credentials credentials_for_passwd(const Arguments& arguments, const std::stop_token& stop);

/// Throws if more than one input, secret or list is to be read from standard input.
void check_standard_input_is_read_once(const Arguments& arguments);

/// Returns the path of a command that takes one .wseal file, which may be given as all its volumes.
const std::string& only_file(const Arguments& arguments, const std::stop_token& stop);

PassContext pass_context(const Arguments& arguments, ProgressSink& progress,
                         const std::stop_token& stop);

/// Opens the one file that the arguments name, asking for its secret if need be, and prints any
/// warning about it.
std::shared_ptr<const Archive> open_archive(const Arguments& arguments,
                                            const std::stop_token& stop);

/// Returns the line that reports an item that has succeeded.
using Summariser = std::string (*)(const std::string& input, const JobResult& result);

/// Shows progress and a report of each item, and returns the first failure's exit code.
int run_batch(Batch batch, Summariser summarise, const Arguments& arguments,
              const std::stop_token& stop);

/// Reports a failure that ends the whole command, as text or JSON as the arguments ask.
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
