#include "core/archive/unpacker.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

#include "core/archive/attributes.h"
#include "core/files/temporary.h"
#include "core/io/write_behind.h"
#include "core/platform/file.h"

namespace warpseal {
namespace {

constexpr auto kCreate = FolderCursor::Missing::create;
constexpr uint64_t kMostUnsyncedBytes = 128 * kMiB;

}  // namespace

Unpacker::Unpacker(const std::filesystem::path& parent, std::stop_token stop)
    : stop_(std::move(stop)), stage_(parent) {}

void Unpacker::add(const Member& member, const std::string& path, TarReader& reader) {
  throw_if_stopped(stop_);
  if (member.kind == MemberKind::unsupported) return void(++skipped_);
  if (path.empty()) {
    if (member.kind == MemberKind::folder) return;
    throw Error(ErrorKind::damaged, "its archive has a member with no name");
  }
  note_top_name(path);
  keep_pace_with_drive(member);
  Member placed = member;
  placed.path = path;
  if (SmallFileWriters::takes(placed)) return writers_.add(std::move(placed), reader);
  if (member.kind == MemberKind::file) return write_file(placed, reader);
  if (member.kind == MemberKind::hard_link) writers_.finish();
  add_without_content(placed);
  if (member.kind == MemberKind::folder) folders_.push_back(std::move(placed));
}

void Unpacker::write_file(const Member& member, TarReader& reader) {
  Descriptor file = cursor_.open(member.path, O_WRONLY | O_CREAT | O_EXCL, kCreate);
  check_capacity(file, member.size);
  WriteBehind write_behind;
  reader.for_each_stretch([&](uint64_t offset, ByteView bytes) {
    file.write_at(offset, bytes);
    write_behind.written(file, offset, bytes.size());
  });
  if (ftruncate(file.number(), static_cast<off_t>(member.size)) != 0)
    throw system_failure(errno, "write it", file.name());
  lost_metadata_ = !apply_metadata(file, member) || lost_metadata_;
  stage_.finish(file);
}

void Unpacker::add_without_content(const Member& member) {
  const FolderCursor::Place place = cursor_.place_of(member.path, kCreate);
  const char* name = place.name.c_str();
  int status = 0;
  if (member.kind == MemberKind::folder) {
    // It may exist from an earlier member. If that was no folder, applying the metadata will tell.
    status = mkdirat(place.folder, name, S_IRWXU) == 0 || errno == EEXIST ? 0 : -1;
  } else if (member.kind == MemberKind::symlink) {
    status = symlinkat(member.link_target.c_str(), place.folder, name);
  } else if (member.kind == MemberKind::pipe) {
    status = mkfifoat(place.folder, name, S_IRUSR | S_IWUSR);
  } else {
    FolderCursor target_cursor(stage_.content());
    const FolderCursor::Place target =
        target_cursor.place_of(member.link_target, FolderCursor::Missing::fail);
    status = linkat(target.folder, target.name.c_str(), place.folder, name, 0);
  }
  if (status != 0) {
    const int error_number = errno;
    const bool is_link = member.kind == MemberKind::symlink || member.kind == MemberKind::hard_link;
    const Error failure = system_failure(error_number, is_link ? "create the link" : "create it",
                                         cursor_.shown(member.path));
    if (error_number != EPERM && error_number != ENOSYS && error_number != ENOTSUP)
      throw Error(failure);
    throw Error(ErrorKind::failure, failure.cause(),
                "This drive cannot hold links or pipes. Decrypt to another.")
        .about(failure.file());
  }
  if (member.kind == MemberKind::pipe) {
    lost_metadata_ =
        !apply_metadata(cursor_.open(member.path, O_RDONLY, kCreate), member) || lost_metadata_;
  } else if (member.kind == MemberKind::symlink) {
    const std::array<timespec, 2> times{timespec{0, UTIME_OMIT}, member.modified};
    lost_metadata_ =
        (geteuid() == 0 &&
         fchownat(place.folder, name, member.owner, member.group, AT_SYMLINK_NOFOLLOW) != 0) ||
        utimensat(place.folder, name, times.data(), AT_SYMLINK_NOFOLLOW) != 0 || lost_metadata_;
  }
}

// Progress then follows the drive, and the last sync, which no stop can cut short, is brief.
void Unpacker::keep_pace_with_drive(const Member& member) {
  unsynced_bytes_ += 4 * kKiB + std::min(member.size, WriteBehind::kMaxBytesInFlight);
  if (unsynced_bytes_ < kMostUnsyncedBytes) return;
  stage_.sync();
  unsynced_bytes_ = 0;
}

void Unpacker::note_top_name(std::string_view path) {
  if (top_names_.size() < 2) top_names_.emplace(path.substr(0, path.find('/')));
}

std::optional<std::string> Unpacker::lone_name() const {
  return top_names_.size() == 1 ? std::optional(*top_names_.begin()) : std::nullopt;
}

void Unpacker::publish(const std::filesystem::path& result, bool replace) {
  writers_.finish();
  // Children first, and only now: adding to a folder changes its time, and its mode may forbid it.
  std::ranges::stable_sort(folders_, std::greater(), &Member::path);
  const std::string moved = lone_name().value_or("");
  Descriptor locked_top;
  mode_t top_mode = 0;
  for (Member& folder : folders_) {
    throw_if_stopped(stop_);
    Descriptor opened =
        cursor_.open(folder.path, O_RDONLY | O_DIRECTORY, FolderCursor::Missing::fail);
    // Moving a folder needs the right to write to it.
    const bool is_locked_top = folder.path == moved && (folder.mode & S_IWUSR) == 0;
    if (is_locked_top) top_mode = std::exchange(folder.mode, folder.mode | S_IWUSR);
    lost_metadata_ = !apply_metadata(opened, folder) || lost_metadata_;
    if (is_locked_top) {
      locked_top = std::move(opened);
    } else {
      stage_.finish(opened);
    }
  }
  stage_.sync();
  throw_if_stopped(stop_);
  stage_.publish(moved, result, replace);
  if (locked_top.is_open()) fchmod(locked_top.number(), top_mode & (ACCESSPERMS | S_ISVTX));
}

std::vector<std::string> Unpacker::remarks() const {
  std::vector<std::string> remarks;
  if (skipped_ > 0)
    remarks.push_back(
        "Devices and other special members were skipped: " + std::to_string(skipped_) + ".");
  if (lost_metadata_ || writers_.lost_metadata()) {
    remarks.emplace_back("This drive did not take all of the permissions, times or attributes.");
  }
  return remarks;
}

}  // namespace warpseal
