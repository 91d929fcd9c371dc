// These functions concern the process as a whole.
#pragma once

#include <stop_token>
#include <thread>

#include "core/platform/file.h"

namespace warpseal {

/// Returns the arguments of `main`, as UTF-8.
std::vector<std::string> program_arguments(int count, char** values);

/// Returns the files that a command's argument names. Windows's shells leave `*` and `?` to the
/// program.
std::vector<std::string> paths_meant_by(const std::string& argument);

/// Keeps keys out of core dumps, turns a closed pipe and a file-size limit into errors, and makes
/// room for deep folders.
void harden_process();

/// Makes the signals that would end the process request a stop instead, so that jobs can clean up.
/// A second Ctrl-C ends the process at once. Call it before any other thread starts.
std::stop_token stop_on_signals();
/// A signal to a whole pipeline may end the program that feeds us just before it reaches us. This
/// waits briefly, so that the stop has been requested on its return if such a signal came.
void await_pipeline_signal();

/// Runs a command on this process's standard streams, without a shell, and returns its exit code as
/// a shell would. Until it ends, signals go to it and request no stop.
int run_command(const std::vector<std::string>& words);

/// A `Producer` is a command, run without a shell, whose standard output this process reads. Of our
/// open files it gets only standard error, and standard input if it may.
class Producer {
 public:
  enum class Input { inherited, none };

  Producer(const std::vector<std::string>& words, Input input);
  Producer(const Producer&) = delete;
  Producer& operator=(const Producer&) = delete;
  /// Asks the command to end if it has not, and kills it after a few seconds.
  ~Producer();

  File take_output() { return std::move(output_); }
  /// Passes on the signal that stopped this process, unless the terminal sent it to both. That is
  /// done only once, since many programs take a second one as an order to abort.
  void ask_to_end();
  /// Returns its exit code as a shell would, or nothing if a stop comes first.
  [[nodiscard]] std::optional<int> await_exit(const std::stop_token& stop) const;

 private:
  static constexpr int kMillisecondsToEnd = 3000;

  [[nodiscard]] std::optional<int> exit_code_within(int milliseconds) const;

  File output_;
  bool was_asked_to_end_ = false;
  int number_ = 0;  // Linux knows the process by this,
  File process_;    // and Windows by this.
};

inline std::optional<int> Producer::await_exit(const std::stop_token& stop) const {
  std::optional<int> code;
  while (!code && !stop.stop_requested()) code = exit_code_within(50);
  return code;
}

/// Returns the first signal that requested a stop, or 0.
int received_signal();
/// A process that a signal has stopped exits with this plus the signal's number.
constexpr int kSignalExitBase = 128;

/// This is SIGPIPE, which ends other programs when their reader has gone.
constexpr int kBrokenPipeSignal = 13;

/// Ends the process without running exit handlers, which would wait for CUDA, or race with a thread
/// that still works.
[[noreturn]] void end_process(int exit_code);

/// Limits CUDA to the two queues that a job on files needs, since each of its usual eight takes
/// time and memory to set up. Call it before CUDA starts.
void use_few_gpu_queues();

/// Returns a thread that asks the computer not to sleep. The request begins within a second, and
/// ends with the thread.
[[nodiscard]] std::jthread keep_awake();

/// Returns the user's home folder, or an empty path if there is none.
std::filesystem::path home_folder();

/// Returns the owner that new files get.
Owner present_owner();
/// Returns whether this user may read anything, and give files to others.
bool is_administrator();

/// While a `PlainLocale` lives, this thread is in the "C" locale, where libarchive leaves a name's
/// bytes alone.
class PlainLocale {
 public:
  PlainLocale();
  PlainLocale(const PlainLocale&) = delete;
  PlainLocale& operator=(const PlainLocale&) = delete;
  ~PlainLocale();

 private:
  void* previous_ = nullptr;
};

}  // namespace warpseal
