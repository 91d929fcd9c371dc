// This process as a whole.
#pragma once

#include <stop_token>
#include <thread>

#include "core/platform/file.h"

namespace warpseal {

/// The arguments of `main`, as UTF-8.
std::vector<std::string> program_arguments(int count, char** values);

/// The files that a command's argument names. Windows's shells leave `*` and `?` to the program.
std::vector<std::string> paths_meant_by(const std::string& argument);

/// Keeps keys out of core dumps, turns a closed pipe and a file-size limit into errors, and makes
/// room for deep folders.
void harden_process();

/// From now on the signals that would end the process request a stop, so that jobs can clean up.
/// A second Ctrl-C ends the process at once. Call it before any other thread starts.
std::stop_token stop_on_signals();
/// A signal for a whole pipeline may end the program before us a moment before it reaches us. This
/// waits that moment out, and on its return the stop has been requested if such a signal came.
void await_pipeline_signal();

/// The first of those signals to arrive, or 0.
int received_signal();
/// A process that a signal has stopped exits with this plus the signal's number.
constexpr int kSignalExitBase = 128;

/// The signal that ends other programs when their reader has gone.
constexpr int kBrokenPipeSignal = 13;

/// Runs no exit handlers, which would wait for CUDA, or race with a thread that still works.
[[noreturn]] void end_process(int exit_code);

/// Before CUDA starts. Each of its usual eight queues takes time and memory to set up, and a job on
/// files needs two.
void use_few_gpu_queues();

/// From its first second on, and for as long as it lives, the computer is asked not to sleep.
[[nodiscard]] std::jthread keep_awake();

/// Empty if the user has none.
std::filesystem::path home_folder();

/// Whom new files belong to.
Owner present_owner();
/// Whether this user may read anything, and give files to others.
bool is_administrator();

/// While it lives, this thread is in the "C" locale, where libarchive leaves a name's bytes alone.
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
