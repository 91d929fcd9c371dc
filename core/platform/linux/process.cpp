#include "core/platform/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <clocale>
#include <csignal>
#include <fstream>
#include <mutex>
#include <thread>

#include "core/base/progress.h"
#include "core/platform/messages.h"

namespace warpseal {
namespace {

std::atomic<int> first_signal = 0;
std::atomic<bool> first_signal_was_key = false;

void forbid_core_dumps() {
  std::ofstream("/proc/self/coredump_filter") << "0";
  // A crash handler that takes dumps through a pipe ignores a limit of 0, but not one of 1 byte.
  // Being undumpable is only the fallback, since desktop portals refuse such a process.
  const rlimit one_byte{1, 1};
  if (setrlimit(RLIMIT_CORE, &one_byte) != 0) prctl(PR_SET_DUMPABLE, 0);
}

/// A closed standard stream would hand its number to the next file opened, and messages would land
/// in that file. The stand-in fails when it is used, as the closed stream did.
void occupy_closed_standard_streams() {
  for (const int number : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(number, F_GETFD) < 0) open("/dev/null", number == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

/// The soft limit sends SIGXCPU, which leaves time to clean up. The hard one kills.
void keep_cpu_time_in_reserve() {
  rlimit limit{};
  if (getrlimit(RLIMIT_CPU, &limit) != 0 || limit.rlim_max == RLIM_INFINITY) return;
  limit.rlim_cur = std::min(limit.rlim_cur, std::max<rlim_t>(limit.rlim_max * 4 / 5, 1));
  setrlimit(RLIMIT_CPU, &limit);
}

/// Turns the signals that would end the process into a request to stop.
class SignalWatch {
 public:
  SignalWatch() {
    sigemptyset(&signals_);
    sigaddset(&signals_, SIGINT);
    sigaddset(&signals_, SIGTERM);
    for (const int number : {SIGHUP, SIGQUIT, SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2}) {
      struct sigaction action {};
      sigaction(number, nullptr, &action);
      if (action.sa_handler != SIG_IGN) sigaddset(&signals_, number);  // As nohup wants.
    }
    const int arrivals = signalfd(-1, &signals_, SFD_CLOEXEC);
    if (arrivals < 0) return;
    pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
    try {
      std::thread([this, arrivals] { watch(arrivals); }).detach();
    } catch (const std::system_error&) {
      pthread_sigmask(SIG_UNBLOCK, &signals_, nullptr);  // Without the thread, let signals kill us.
    }
  }

  [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

  /// Makes signals go to another process, instead of requesting a stop, or with 0 ends that.
  void relay_to(pid_t process) {
    const std::scoped_lock lock(mutex_);
    relay_to_ = process;
    // One that came while the process was starting is its own too.
    if (process != 0 && first_signal != 0) kill(process, first_signal.exchange(0));
  }

  /// On its return, every signal that has been sent has had its effect.
  void take_pending() {
    // A wrapper such as `timeout` passes on the very signal that we got too.
    constexpr double kMinSecondsBetweenPresses = 0.3;
    const std::scoped_lock lock(mutex_);
    const timespec no_wait{};
    siginfo_t sender{};
    for (int number = 0; (number = sigtimedwait(&signals_, &sender, &no_wait)) > 0;) {
      // The terminal sends its keys to the command too.
      const bool is_key = sender.si_code == SI_KERNEL && number != SIGHUP;
      if (relay_to_ != 0) {
        if (!is_key) kill(relay_to_, number);
      } else if (first_signal == 0) {
        first_signal_was_key = is_key;
        first_signal = number;
        since_first_ = {};
        source_.request_stop();
      } else if (number == SIGINT && since_first_.seconds() > kMinSecondsBetweenPresses) {
        end_process(kSignalExitBase + number);
      }
    }
  }

 private:
  [[noreturn]] void watch(int arrivals) {
    sigset_t all;  // Block all, so that handlers run on the other threads.
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    for (pollfd arrival{arrivals, POLLIN, 0};;) {
      poll(&arrival, 1, -1);
      take_pending();
    }
  }

  sigset_t signals_{};
  std::stop_source source_;
  std::mutex mutex_;
  Stopwatch since_first_;
  pid_t relay_to_ = 0;
};

std::atomic<SignalWatch*> signal_watch = nullptr;

pid_t spawn_command(const std::vector<std::string>& words,
                    const posix_spawn_file_actions_t* files) {
  std::signal(SIGCHLD, SIG_DFL);  // If our parent left it ignored, the exit code would be lost.
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  sigset_t ignored_here;
  sigemptyset(&ignored_here);
  sigaddset(&ignored_here, SIGPIPE);
  sigaddset(&ignored_here, SIGXFSZ);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &ignored_here);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  pid_t child = 0;
  const int failure =
      posix_spawnp(&child, pointers[0], files, &attributes, pointers.data(), environ);
  posix_spawnattr_destroy(&attributes);
  if (failure != 0) throw system_failure(failure, msg::cannot_start, words.front());
  return child;
}

/// Leaves the child unreaped, so that its number cannot be reused while signals are relayed to it.
std::optional<int> exit_code_of(pid_t child, int options) {
  siginfo_t end{};
  while (waitid(P_PID, static_cast<id_t>(child), &end, WEXITED | WNOWAIT | options) != 0 &&
         errno == EINTR) {
  }
  if (end.si_pid == 0) return {};
  return end.si_code == CLD_EXITED ? end.si_status : kSignalExitBase + end.si_status;
}

}  // namespace

std::vector<std::string> program_arguments(int count, char** values) {
  return {values, values + count};
}

void harden_process() {
  occupy_closed_standard_streams();
  forbid_core_dumps();
  keep_cpu_time_in_reserve();
  // A walk holds a folder open at each level of depth.
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 16384));
    setrlimit(RLIMIT_NOFILE, &files);
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

std::stop_token stop_on_signals() {
  static const SignalWatch* const watch = signal_watch = new SignalWatch;
  return watch->token();
}

void await_pipeline_signal() {
  if (signal_watch == nullptr) return;
  std::this_thread::sleep_for(std::chrono::milliseconds(25));
  signal_watch.load()->take_pending();
}

int run_command(const std::vector<std::string>& words) {
  const pid_t child = spawn_command(words, nullptr);
  stop_on_signals();
  signal_watch.load()->relay_to(child);
  const int exit_code = exit_code_of(child, 0).value_or(1);
  signal_watch.load()->relay_to(0);
  waitpid(child, nullptr, 0);
  return exit_code;
}

Producer::Producer(const std::vector<std::string>& words, Input input) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw system_failure(errno, msg::cannot_make_pipe, {});
  output_ = File(ends[0], words.front());
  const File theirs(ends[1], {});
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  const std::shared_ptr<posix_spawn_file_actions_t> owner(&files, posix_spawn_file_actions_destroy);
  posix_spawn_file_actions_adddup2(&files, theirs.handle(), STDOUT_FILENO);
  if (input == Input::none)
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  number_ = spawn_command(words, &files);
}

Producer::~Producer() {
  ask_to_end();
  if (!exit_code_within(kMillisecondsToEnd)) kill(number_, SIGKILL);
  waitpid(number_, nullptr, 0);
}

void Producer::ask_to_end() {
  if (std::exchange(was_asked_to_end_, true) || first_signal_was_key) return;
  kill(number_, first_signal != 0 ? first_signal.load() : SIGTERM);
}

std::optional<int> Producer::exit_code_within(int milliseconds) const {
  for (int waited = 0;; ++waited) {
    const std::optional<int> code = exit_code_of(number_, WNOHANG);
    if (code || waited >= milliseconds) return code;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

void end_process(int exit_code) {
  _exit(exit_code);
}

void use_few_gpu_queues() {
  setenv("CUDA_DEVICE_MAX_CONNECTIONS", "2", 0);
}

int received_signal() {
  return first_signal;
}

std::filesystem::path home_folder() {
  const char* home = getenv("HOME");
  return home != nullptr ? home : "";
}

Owner present_owner() {
  static const Owner owner{geteuid(), getegid()};
  return owner;
}

bool is_administrator() {
  return present_owner().user == 0;
}

PlainLocale::PlainLocale() {
  static locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
  previous_ = uselocale(plain);
}

PlainLocale::~PlainLocale() {
  uselocale(static_cast<locale_t>(previous_));
}

}  // namespace warpseal
