#include "core/archive/unpacker.h"

#include <algorithm>

#include "core/archive/messages.h"
#include "core/platform/bulk_io.h"
#include "core/platform/machine.h"

namespace warpseal {
namespace {

constexpr uint64_t kMaxUnsyncedBytes = 128 * kMiB;
constexpr unsigned kMaxWriters = 8;
constexpr uint64_t kLargestSmallFile = 256 * kKiB;
constexpr ptrdiff_t kDeepestSmallFile = 32;  // Each writer holds a folder open at each level.
constexpr size_t kMaxRunsSubmitted = 15;
constexpr size_t kMaxFilesInRun = 512;
constexpr uint64_t kMaxBytesInRun = kMiB;
constexpr size_t kWriteBytes = 4 * kMiB;  // One direct write of this size keeps a drive busy.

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

/// A direct write waits for the drive, and the reader lends its bytes only until the next call. If
/// it lends few at a time, they are copied, so that several large writes run at once.
void write_in_background(TarReader& reader, BulkWriter& writer) {
  struct Piece {
    ~Piece() { wipe(room.bytes()); }

    PageBuffer room{kWriteBytes};
    uint64_t offset = 0;
    size_t bytes = 0;
    std::future<void> writing{};
  };
  std::array<Piece, 6> pieces;
  ThreadPool pool(pieces.size());
  size_t sent = 0;
  const auto send = [&] {
    Piece& full = pieces[sent++ % pieces.size()];
    full.writing = pool.submit([&writer, &full, bytes = std::exchange(full.bytes, 0)] {
      writer.write_at(full.offset, full.room.bytes().first(bytes));
    });
    if (Piece& next = pieces[sent % pieces.size()]; next.writing.valid()) next.writing.get();
  };
  reader.for_each_extent([&](uint64_t offset, ByteView bytes) {
    while (!bytes.empty()) {
      Piece& piece = pieces[sent % pieces.size()];
      if (piece.bytes == 0) piece.offset = offset;
      const bool adjoins = piece.offset + piece.bytes == offset;
      const size_t count = adjoins ? copy_bytes(bytes, piece.room.bytes().subspan(piece.bytes)) : 0;
      piece.bytes += count;
      offset += count;
      bytes = bytes.subspan(count);
      if (count == 0) send();
    }
  });
  send();
  for (Piece& piece : pieces) {
    if (piece.writing.valid()) piece.writing.get();
  }
}

}  // namespace

Unpacker::Unpacker(const File& top, std::stop_token stop, Bytes download_mark)
    : top_(top),
      stop_(std::move(stop)),
      syncs_each_member_(top.needs_own_sync()),
      restorer_(top, std::move(download_mark)),
      pool_(getenv("X_W") ? size_t(atoi(getenv("X_W"))) : std::min(usable_cores(), kMaxWriters)) {}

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

void Unpacker::write_file(const File& folder, const Member& member,
                          const std::function<void(const File&)>& fill) {
  File file;
  restorer_.create(folder, member.path,
                   [&](const Location& location) { file = location.create_file(); });
  fill(file);
  restorer_.apply_metadata(file, member);
  close(file);
}

void Unpacker::add_large_file(size_t folder, const Member& member, TarReader& reader) {
  try {
    top_.check_capacity(member.size, member.size - member.data_bytes());
  } catch (const Error& error) {
    if (!error.is(std::errc::file_too_large)) throw;
    return restorer_.leave_out(member.path, msg::too_large_for_drive);
  }
  write_file(enter(folder), member, [&](const File& file) {
    const bool lends_enough = reader.piece_bytes() >= kWriteBytes && !member.extents;
    const std::unique_ptr<BulkWriter> writer = BulkWriter::open(
        file, member.data_bytes(),
        member.extents ? BulkWriter::Size::with_holes : BulkWriter::Size::estimated,
        lends_enough ? Caching::unless_large : Caching::unless_huge);
    if (!writer->is_direct())
      unsynced_bytes_ += std::min(member.size, BulkWriter::kMaxBytesInFlight);
    if (writer->is_direct() && !lends_enough) {
      write_in_background(reader, *writer);
    } else {
      reader.for_each_extent([&](uint64_t at, ByteView bytes) { writer->write_at(at, bytes); });
    }
    writer->finish();
    file.resize(member.size);
  });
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
  run.writing = pool_.submit([this, &run, path = path_on_drive(run.folder)] {
    FolderCursor cursor(top_);
    const File& folder = cursor.folder_at(path);
    ByteView contents = run.contents.first(kMaxBytesInRun);
    for (const Member& member : std::exchange(run.files, {})) {
      throw_if_stopped(stop_);
      write_file(folder, member,
                 [&](const File& file) { file.write_at(0, contents.first(member.size)); });
      contents = contents.subspan(member.size);
    }
  });
  await_runs(kMaxRunsSubmitted);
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
