#include "core/archive/folder_cursor.h"

#include <fcntl.h>

#include <cerrno>

#include "core/archive/member.h"
#include "core/error.h"

namespace warpseal {

FolderCursor::Place FolderCursor::place_of(std::string_view path, Missing missing) {
  const std::vector<std::string_view> parts = path_parts(path);
  if (parts.empty()) return {top_.number(), "."};
  size_t kept = 0;
  while (kept < chain_.size() && kept + 1 < parts.size() && chain_[kept].name() == parts[kept])
    ++kept;
  chain_.resize(kept);
  const auto deepest = [&] { return (chain_.empty() ? top_ : chain_.back()).number(); };
  while (chain_.size() + 1 < parts.size()) {
    std::string name(parts[chain_.size()]);
    const auto open_next = [&] {
      return openat(deepest(), name.c_str(), O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    };
    int number = open_next();
    if (number < 0 && errno == ENOENT && missing == Missing::create &&
        (mkdirat(deepest(), name.c_str(), S_IRWXU) == 0 || errno == EEXIST)) {
      number = open_next();
    }
    const int error_number = errno;
    if (number < 0 && (error_number == ENOTDIR || error_number == ELOOP)) {
      throw Error(ErrorKind::damaged,
                  "its member " + std::string(path) + " lies behind a link or a file");
    }
    if (number < 0) throw system_failure(error_number, "reach it", shown(path));
    chain_.emplace_back(number, std::move(name));
  }
  return {deepest(), std::string(parts.back())};
}

Descriptor FolderCursor::open(std::string_view path, int flags, Missing missing) {
  std::string name = shown(path);
  const Place place = place_of(path, missing);
  const int number = openat(place.folder, place.name.c_str(),
                            flags | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (number < 0)
    throw system_failure(errno, (flags & O_CREAT) != 0 ? "create it" : "open it", name);
  return {number, std::move(name)};
}

std::string FolderCursor::shown(std::string_view path) const {
  return std::filesystem::path(top_.name()) / path;
}

}  // namespace warpseal
