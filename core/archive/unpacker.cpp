#include "core/archive/unpacker.h"

#include <algorithm>

#include "core/archive/messages.h"
#include "core/platform/bulk_io.h"
#include "core/platform/machine.h"

namespace warpseal {
namespace {

constexpr uint64_t kMaxUnsyncedBytes = 128 * kMiB;
constexpr unsigned kMaxWriters = 4;  // More only wait for one another in the filesystem.
constexpr uint64_t kLargestSmallFile = 256 * kKiB;
constexpr ptrdiff_t kDeepestSmallFile = 32;  // Each writer holds a folder open at each level.
constexpr size_t kMaxRunsSubmitted = 15;
constexpr size_t kMaxFilesInRun = 512;
constexpr uint64_t kMaxBytesInRun = kMiB;
constexpr size_t kFilesCreatedAtOnce = 16;
constexpr size_t kMaxLargeMembersOpen = 16;

/// Whether the drive does not support this kind of file, or allows no more links to one file.
bool is_refusal_of_kind(const Error& error) {
  return error.is(std::errc::operation_not_permitted) ||
         error.is(std::errc::function_not_supported) || error.is(std::errc::not_supported) ||
         error.is(std::errc::too_many_links) || error.is(std::errc::filename_too_long);
}

void copy_file_content(const File& from, const File& to, const std::stop_token& stop) {
  WipedBuffer buffer;
  const MutableByteView room = buffer.first(kLargestSmallFile);
  for (uint64_t offset = 0, size = from.status().size; offset < size; offset += room.size()) {
    throw_if_stopped(stop);
    to.write_at(offset, room.first(from.read_at(offset, room)));
  }
}

}  // namespace

Unpacker::Unpacker(const File& top, std::stop_token stop, Bytes download_mark)
    : top_(top),
      stop_(std::move(stop)),
      syncs_each_member_(top.needs_own_sync()),
      restorer_(top, std::move(download_mark)),
      pool_(std::min(usable_cores(), kMaxWriters)) {}

void Unpacker::add(const Member& member, TarReader& reader) {
  throw_if_stopped(stop_);
  if (member.is_partly_understood)
    restorer_.remark(Message(msg::attributes_unreadable, member.path));
  if (member.kind == MemberKind::unsupported)
    return restorer_.remark(Message(msg::special_member_skipped, member.path));
  if (member.path.empty()) {
    if (member.kind == MemberKind::folder) return;
    throw Error(msg::member_without_name);
  }
  if (top_names_.size() < 2) top_names_.insert(member.path.substr(0, member.path.find('/')));
  // Regular syncs keep progress honest, and shorten the last sync, which cannot be cancelled.
  unsynced_bytes_ += 4 * kKiB;
  if (unsynced_bytes_ >= kMaxUnsyncedBytes) {
    top_.sync_filesystem();
    unsynced_bytes_ = 0;
  }
  if (member.kind == MemberKind::folder) {
    const size_t made = make_folders(member.path);
    folders_[made].member = member;
    return;
  }
  const size_t folder = make_folders(parent_of(member.path));
  if (member.kind == MemberKind::hard_link) return add_hard_link(folder, member);
  if (member.kind != MemberKind::file) return add_link_or_pipe(folder, member);
  const bool is_small = member.size <= kLargestSmallFile && !member.extents &&
                        std::ranges::count(member.path, '/') <= kDeepestSmallFile;
  if (is_small) {
    add_small_file(folder, member, reader);
  } else {
    add_large_file(folder, member, reader);
  }
}

size_t Unpacker::make_folders(std::string_view path) {
  size_t folder = 0;
  for (const std::string_view part : path_parts(path)) {
    const std::pair key(folder, std::string(part));
    if (!folder_numbers_.contains(key)) {
      try {
        folders_.push_back(
            {folder, restorer_.create(enter(folder), {path.begin(), part.end()},
                                      [](const Location& location) { location.create_folder(); })});
      } catch (const Error& error) {
        throw error.is(std::errc::file_exists) ? Error(msg::member_behind_link, path) : error;
      }
      folder_numbers_[key] = folders_.size() - 1;
    }
    folder = folder_numbers_[key];
  }
  return folder;
}

std::string Unpacker::path_on_drive(size_t folder) const {
  std::vector<std::string_view> parts;
  for (; folder != 0; folder = folders_[folder].parent) parts.emplace_back(folders_[folder].name);
  std::ranges::reverse(parts);
  return joined_path(parts);
}

File Unpacker::create_file(const File& folder, const Member& member) {
  File file;
  restorer_.create(folder, member.path,
                   [&](const Location& location) { file = location.create_file(); });
  return file;
}

void Unpacker::finish_file(File& file, const Member& member) {
  restorer_.apply_metadata(file, member);
  close(file);
}

void Unpacker::write_file(const File& folder, const Member& member,
                          const std::function<void(const File&)>& fill) {
  File file = create_file(folder, member);
  fill(file);
  finish_file(file, member);
}

void Unpacker::add_large_file(size_t folder, const Member& member, TarReader& reader) {
  try {
    top_.check_capacity(member.size, member.size - member.data_bytes());
  } catch (const Error& error) {
    if (!error.is(std::errc::file_too_large)) throw;
    return restorer_.leave_out(member.path, msg::too_large_for_drive);
  }
  LargeMember& large = large_members_.emplace_back(member, create_file(enter(folder), member));
  large.write(reader, large_writers_);
  if (!large.is_direct()) unsynced_bytes_ += std::min(member.size, BulkWriter::kMaxBytesInFlight);
  finish_large_members(large.is_direct() ? kMaxLargeMembersOpen : 0);
}

void Unpacker::finish_large_members(size_t most_left) {
  for (; large_members_.size() > most_left; large_members_.pop_front()) {
    LargeMember& large = large_members_.front();
    large.finish();
    finish_file(large.file, large.member);
  }
}

void Unpacker::add_link_or_pipe(size_t folder, const Member& member) {
  const bool is_pipe = member.kind == MemberKind::pipe;
  const File& parent = enter(folder);
  if (!is_pipe && !kMakesSymlinks) {
    write_file(parent, member,
               [&](const File& file) { file.write_at(0, bytes_of(member.link_target)); });
    return restorer_.remark(Message(msg::link_became_text, member.path, member.link_target));
  }
  std::string name;
  try {
    name = restorer_.create(parent, member.path, [&](const Location& location) {
      if (is_pipe) {
        location.create_pipe();
      } else {
        location.create_symlink(member.link_target);
      }
    });
  } catch (const Error& error) {
    if (!is_refusal_of_kind(error)) throw;
    return restorer_.leave_out(
        member.path, is_pipe ? Message(msg::a_pipe) : Message(msg::a_link_to, member.link_target));
  }
  const Location made(parent, name);
  if (is_pipe) {
    restorer_.apply_metadata(made.open(), member);
  } else {
    restorer_.apply_link_metadata(made, member);
  }
}

void Unpacker::add_hard_link(size_t folder, const Member& member) {
  submit_run();
  await_runs(0);
  finish_large_members(0);
  if (restorer_.was_left_out(member.link_target))
    return restorer_.leave_out(member.path, Message(msg::another_name_of, member.link_target));
  FolderCursor other(top_);
  const Location target(other.folder_at(path_on_drive(make_folders(parent_of(member.link_target)))),
                        restorer_.name_of(member.link_target));
  const std::optional<FileStatus> status = target.own_status();
  if (!status || status->is_folder()) throw Error(msg::hard_link_to_nothing);
  try {
    restorer_.create(enter(folder), member.path,
                     [&](const Location& location) { location.create_hard_link(target); });
  } catch (const Error& error) {
    if (!is_refusal_of_kind(error)) throw;
    if (!status->is_regular())
      return restorer_.leave_out(member.path, Message(msg::another_name_of, member.link_target));
    // A link has no ACL of its own, and its mode may be the mask of its target's.
    std::set<std::string> others;
    Member copy = member;
    copy.attributes = target.open().attributes(others);
    copy.mode = status->mode;
    write_file(enter(folder), copy,
               [&](const File& file) { copy_file_content(target.open(), file, stop_); });
    restorer_.remark(msg::hard_links_copied);
  }
}

void Unpacker::add_small_file(size_t folder, const Member& member, TarReader& reader) {
  Run& run = gathering_;
  if (run.folder != folder || run.files.size() == kMaxFilesInRun ||
      run.content_bytes + run.metadata_bytes + member.size > kMaxBytesInRun)
    submit_run();
  reader.read(run.contents.first(kMaxBytesInRun).subspan(run.content_bytes, member.size));
  unsynced_bytes_ += member.size;
  run.folder = folder;
  run.content_bytes += member.size;
  run.metadata_bytes += member.path.size() + attribute_bytes(member);
  run.files.push_back(member);
}

void Unpacker::submit_run() {
  if (gathering_.files.empty()) return;
  Run& run = submitted_.emplace_back(std::exchange(gathering_, {}));
  run.writing =
      pool_.submit([this, &run, path = path_on_drive(run.folder)] { write_run(run, path); });
  await_runs(kMaxRunsSubmitted);
}

// The kernel creates one file at a time in a folder, and makes other threads spin meanwhile. So
// they sleep on a lock of ours, which is taken for several files at once.
void Unpacker::write_run(Run& run, const std::string& folder_path) {
  FolderCursor cursor(top_);
  const File& folder = cursor.folder_at(folder_path);
  ByteView contents = run.contents.first(kMaxBytesInRun);
  const std::vector<Member> members = std::exchange(run.files, {});
  for (size_t first = 0; first < members.size(); first += kFilesCreatedAtOnce) {
    throw_if_stopped(stop_);
    std::vector<File> files(std::min(kFilesCreatedAtOnce, members.size() - first));
    {
      const std::scoped_lock lock(creating_.at(run.folder % creating_.size()));
      for (size_t i = 0; i < files.size(); ++i) files[i] = create_file(folder, members[first + i]);
    }
    for (size_t i = 0; i < files.size(); ++i) {
      const Member& member = members[first + i];
      files[i].write_at(0, contents.first(member.size));
      finish_file(files[i], member);
      contents = contents.subspan(member.size);
    }
  }
}

void Unpacker::await_runs(size_t most_left) {
  for (; submitted_.size() > most_left; submitted_.pop_front()) {
    submitted_.front().writing.get();
    gathering_.contents = std::move(submitted_.front().contents);
  }
}

void Unpacker::close(File& member) const {
  if (syncs_each_member_) member.sync();
  member.close();
}

void Unpacker::finish() {
  submit_run();
  await_runs(0);
  finish_large_members(0);
  // Children first, and only now: adding to a folder changes its time, and its mode may forbid it.
  for (auto folder = folders_.rbegin(); folder != folders_.rend(); ++folder) {
    throw_if_stopped(stop_);
    if (!folder->member) continue;
    File opened = Location(enter(folder->parent), folder->name).open();
    restorer_.apply_metadata(opened, *folder->member);
    close(opened);
  }
  enter(0);  // Close the cursor's folders: Windows cannot move a folder in which something is open.
  top_.sync_filesystem();
  throw_if_stopped(stop_);
}

std::optional<std::string> Unpacker::lone_name() const {
  if (top_names_.size() != 1 || restorer_.was_left_out(*top_names_.begin())) return {};
  return restorer_.name_of(*top_names_.begin());
}

}  // namespace warpseal
