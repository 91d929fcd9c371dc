#include "core/platform/mount.h"

#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/wait.h>

#include <condition_variable>
#include <csignal>
#include <fstream>
#include <thread>

#include "core/platform/child.h"
#include "core/platform/folder.h"
#include "core/platform/linux/calls.h"
#include "core/platform/linux/fuse_replies.h"
#include "core/platform/machine.h"
#include "core/platform/messages.h"

namespace warpseal {
namespace {

constexpr const char* kFuseDevice = "/dev/fuse";
constexpr unsigned kMaxServers = 8;

std::filesystem::path fusermount() {
  const std::optional<std::filesystem::path> program = find_program("fusermount3");
  if (!program) throw Error(msg::fuse_missing);
  return *program;
}

/// Unmounts a folder if this process dies. libfuse's own `auto_unmount` does that only for root
/// before version 3.15.
class MountWatchdog {
 public:
  explicit MountWatchdog(const std::filesystem::path& folder) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw system_failure(errno, msg::cannot_make_pipe, {});
    kept_ = File(ends[1], {});
    const std::filesystem::path program = fusermount();
    const std::array words{"/bin/sh",
                           "-c",
                           R"(trap '' HUP INT TERM; read -r _; exec "$0" -u -q -z -- "$1")",
                           program.c_str(),
                           folder.c_str(),
                           static_cast<const char*>(nullptr)};
    process_ = start_helper(words, File(ends[0], {}));
  }
  MountWatchdog(const MountWatchdog&) = delete;
  MountWatchdog& operator=(const MountWatchdog&) = delete;
  ~MountWatchdog() {
    if (process_ == 0) return;
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
  }

 private:
  File kept_;
  pid_t process_ = 0;
};

/// The folder of a mount. One that had to be made is removed again.
class MountPoint {
 public:
  explicit MountPoint(const std::filesystem::path& folder) : was_made_(!name_is_taken(folder)) {
    if (was_made_) Location(folder).create_folder();
    path_ = real_input_path(folder);
  }
  MountPoint(const MountPoint&) = delete;
  MountPoint& operator=(const MountPoint&) = delete;
  ~MountPoint() {
    if (was_made_) rmdir(path_.c_str());
  }

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  bool was_made_;
  std::filesystem::path path_;
};

using FuseSession = std::unique_ptr<fuse_session, void (*)(fuse_session*)>;

FuseSession mount_session(ServedTree& tree, const std::filesystem::path& folder,
                          Mount::Programs programs) {
  // Without `allow_other`, the kernel lets in only this user.
  std::string options = "-oro,nosuid,nodev,default_permissions,fsname=warpseal,subtype=warpseal";
  if (programs == Mount::Programs::may_not_run) options += ",noexec";
  std::string name = "warpseal";
  std::array words{name.data(), options.data()};
  fuse_args arguments = FUSE_ARGS_INIT(words.size(), words.data());
  FuseSession session(
      fuse_session_new(&arguments, &tree_operations(), sizeof(fuse_lowlevel_ops), &tree),
      [](fuse_session* ended) {
        fuse_session_unmount(ended);
        fuse_session_destroy(ended);
      });
  fuse_opt_free_args(&arguments);
  if (!session || fuse_session_mount(session.get(), folder.c_str()) != 0)
    throw Error(msg::mount_refused).about(folder);
  fcntl(fuse_session_fd(session.get()), F_SETFL, O_NONBLOCK);
  return session;
}

/// Returns whether the process, given by its folder in /proc, has anything open below `folder`.
bool has_open_below(const std::filesystem::path& process, const std::string& folder) {
  std::error_code ignored;
  std::vector<std::filesystem::path> links{process / "cwd"};
  for (std::filesystem::directory_iterator each(process / "fd", ignored), end; each != end;
       each.increment(ignored))
    links.push_back(each->path());
  for (const std::filesystem::path& link : links) {
    if ((read_symlink(link, ignored).string() + '/').starts_with(folder + '/')) return true;
  }
  std::ifstream mappings(process / "maps");
  for (std::string line; std::getline(mappings, line);) {
    if (line.find(' ' + folder + '/') != std::string::npos) return true;
  }
  return false;
}

}  // namespace

class Mount::State {
 public:
  State(MountedTree& tree, const std::filesystem::path& folder, Programs programs)
      : point(folder), served_(tree), session_(mount_session(served_, point.path(), programs)) {
    watchdog_.emplace(point.path());
    // Reads wait for the drive, so even one core gains from several threads.
    for (unsigned count = std::clamp(usable_cores(), 4U, kMaxServers); count > 0; --count)
      servers_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
  }
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  // Unmounting while the watchdog is still there leaves no moment in which a kill would miss both.
  ~State() {
    served_.withdraw(session_.get());
    servers_.clear();
    session_.reset();
  }

  void wait(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    unmounted_.wait(lock, stop, [this] { return is_unmounted_; });
  }

  MountPoint point;

 private:
  /// libfuse's own loop is not used, since only a signal can stop it while the mount is busy.
  void serve(const std::stop_token& stop) {
    const File stopped(eventfd(0, EFD_CLOEXEC), {});
    const std::stop_callback on_stop(stop, [&] { eventfd_write(stopped.handle(), 1); });
    const File waiter(epoll_create1(EPOLL_CLOEXEC), {});
    epoll_event event{EPOLLIN | EPOLLEXCLUSIVE, {}};  // A request wakes just one thread.
    epoll_ctl(waiter.handle(), EPOLL_CTL_ADD, fuse_session_fd(session_.get()), &event);
    epoll_ctl(waiter.handle(), EPOLL_CTL_ADD, stopped.handle(), &event);
    fuse_buf request{};
    while (!stop.stop_requested()) {
      const int bytes = fuse_session_receive_buf(session_.get(), &request);
      if (bytes > 0) {
        fuse_session_process_buf(session_.get(), &request);
      } else if (bytes == -EAGAIN || bytes == -EINTR) {
        epoll_wait(waiter.handle(), &event, 1, -1);
      } else {
        break;
      }
    }
    free(request.mem);
    const std::scoped_lock lock(mutex_);
    is_unmounted_ = true;
    unmounted_.notify_all();
  }

  ServedTree served_;
  FuseSession session_;
  std::optional<MountWatchdog> watchdog_;
  std::mutex mutex_;
  std::condition_variable_any unmounted_;
  bool is_unmounted_ = false;
  std::vector<std::jthread> servers_;
};

void Mount::check_available() {
  fusermount();
  if (access(kFuseDevice, R_OK | W_OK) != 0)
    throw Error(msg::fuse_unusable, std::generic_category().message(errno));
}

void Mount::check_folder(const std::filesystem::path& folder) {
  // Unlike `stat`, this call is never answered from the kernel's cache.
  if (struct statfs ignored{}; statfs(folder.c_str(), &ignored) != 0 && errno == ENOTCONN)
    run_program(fusermount(), {"-u", "-q", "-z", "--", folder.string()}, {}, {}, {});
  if (!name_is_taken(folder))
    return Location(folder_of(folder.has_filename() ? folder : folder.parent_path()))
        .check_can_create_inside();
  const FileStatus status = Location(folder).status();
  if (status.is_mount_point) throw Error(msg::mounted_already).about(folder);
  if (!status.is_folder() || !names_in(Location(folder).open()).empty())
    throw Error(msg::mount_folder_not_empty).about(folder);
  Location(folder).check_can_create_inside();
}

Mount::Mount(MountedTree& tree, const std::filesystem::path& folder, Programs programs) {
  check_available();
  check_folder(folder);
  state_ = std::make_unique<State>(tree, folder, programs);
}

Mount::~Mount() = default;

const std::filesystem::path& Mount::folder() const {
  return state_->point.path();
}

void Mount::wait(const std::stop_token& stop) const {
  state_->wait(stop);
}

std::vector<std::string> Mount::users() const {
  std::vector<std::string> users;
  for (const std::string& number : names_in(Location("/proc").open())) {
    const std::filesystem::path process = "/proc/" + number;
    const bool is_other_process =
        std::isdigit(number.front()) != 0 && std::stoi(number) != getpid();
    if (!is_other_process || !has_open_below(process, folder())) continue;
    std::string name;
    std::getline(std::ifstream(process / "comm"), name);
    users.push_back(fmt::format("{} ({})", name, number));
  }
  return users;
}

}  // namespace warpseal
