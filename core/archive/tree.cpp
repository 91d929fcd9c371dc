#include "core/archive/tree.h"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>

#include "core/archive/member.h"
#include "core/base/error.h"

namespace warpseal {

Error TreeEntry::failure(const char* action) const {
  const int error_number = errno;
  return system_failure(error_number, action, shown_path());
}

int TreeEntry::folder() const {
  return parent ? parent->number() : AT_FDCWD;
}

std::string TreeEntry::shown_path() const {
  if (!parent) return name;
  return parent->name() + (parent->name().ends_with('/') ? "" : "/") + name;
}

MemberKind TreeEntry::kind() const {
  if (S_ISREG(status.st_mode)) return MemberKind::file;
  if (S_ISDIR(status.st_mode)) return MemberKind::folder;
  if (S_ISLNK(status.st_mode)) return MemberKind::symlink;
  return S_ISFIFO(status.st_mode) ? MemberKind::pipe : MemberKind::unsupported;
}

Descriptor TreeEntry::open() const {
  // Without O_NONBLOCK, a pipe that had just taken a file's place would hang the walk.
  const int flags = O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK | (parent ? O_NOFOLLOW : 0);
  std::string shown = shown_path();
  const int number = openat(folder(), name.c_str(), flags);
  if (number < 0) throw failure("read it");
  return {number, std::move(shown)};
}

std::string TreeEntry::link_target() const {
  std::string target(PATH_MAX, '\0');
  const ssize_t length = readlinkat(folder(), name.c_str(), target.data(), target.size());
  if (length < 0) throw failure("read the link");
  return target.substr(0, static_cast<size_t>(length));
}

void TreeEntry::remove() const {
  if (unlinkat(folder(), name.c_str(), S_ISDIR(status.st_mode) ? AT_REMOVEDIR : 0) != 0)
    throw failure("remove it");
}

TreeWalk::TreeWalk(std::vector<Root> roots, std::stop_token stop)
    : roots_(std::move(roots)), stop_(std::move(stop)) {}

const TreeEntry* TreeWalk::next() {
  throw_if_stopped(stop_);
  if (entry_ && S_ISDIR(entry_->status.st_mode)) enter_folder();
  entry_.reset();
  while (!levels_.empty() && levels_.back().names_left.empty()) {
    const TreeEntry left = std::move(levels_.back().entry);
    levels_.pop_back();
    if (on_leaving_folder) on_leaving_folder(left);
  }
  if (levels_.empty()) {
    if (roots_begun_ == roots_.size()) return nullptr;
    const Root& root = roots_[roots_begun_++];
    return visit({nullptr, root.path, root.name});
  }
  Level& level = levels_.back();
  TreeEntry entry{level.folder, std::move(level.names_left.back())};
  level.names_left.pop_back();
  entry.path = level.entry.path.empty() ? entry.name : level.entry.path + '/' + entry.name;
  return visit(std::move(entry));
}

const TreeEntry* TreeWalk::visit(TreeEntry entry) {
  const int flags = entry.parent ? AT_SYMLINK_NOFOLLOW : 0;
  if (fstatat(entry.folder(), entry.name.c_str(), &entry.status, flags) != 0)
    throw entry.failure("read it");
  return &entry_.emplace(std::move(entry));
}

void TreeWalk::enter_folder() {
  auto folder = std::make_shared<const Descriptor>(entry_->open());
  std::vector<std::string> names = names_in(*folder);
  std::ranges::sort(names, std::greater());
  levels_.push_back({std::move(*entry_), std::move(folder), std::move(names)});
}

std::vector<std::string> names_in(const Descriptor& folder) {
  std::vector<std::string> names;
  alignas(dirent64) std::array<char, 32 * kKiB> buffer;
  while (const ssize_t count = getdents64(folder.number(), buffer.data(), buffer.size())) {
    if (count < 0) throw system_failure(errno, "list it", folder.name());
    for (size_t offset = 0; offset < static_cast<size_t>(count);) {
      const std::string_view name = &buffer[offset + offsetof(dirent64, d_name)];
      if (name != "." && name != "..") names.emplace_back(name);
      offset += reinterpret_cast<const dirent64*>(&buffer[offset])->d_reclen;
    }
  }
  return names;
}

TreeSize measure_tree(const std::vector<Root>& roots, const std::stop_token& stop) {
  TreeSize size;
  TreeWalk walk(roots, stop);
  while (const TreeEntry* entry = walk.next()) {
    ++size.members;
    if (S_ISREG(entry->status.st_mode))
      size.file_bytes += static_cast<uint64_t>(entry->status.st_size);
  }
  return size;
}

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
