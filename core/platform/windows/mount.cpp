#include "core/platform/mount.h"

#include "core/platform/messages.h"

namespace warpseal {

// Windows has no FUSE, so a `Mount` cannot be made.
class Mount::State {
 public:
  std::filesystem::path folder;
};

void Mount::check_available() {
  throw Error(msg::no_mount_on_windows);
}

void Mount::check_folder(const std::filesystem::path& /*folder*/) {}

Mount::Mount(MountedTree& /*tree*/, const std::filesystem::path& /*folder*/,
             Programs /*programs*/) {
  check_available();
}

Mount::~Mount() = default;

const std::filesystem::path& Mount::folder() const {
  return state_->folder;
}

void Mount::wait(const std::stop_token& /*stop*/) const {}

std::vector<std::string> Mount::users() const {
  return {};
}

}  // namespace warpseal
