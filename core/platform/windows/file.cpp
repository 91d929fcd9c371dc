#include "core/platform/file.h"

#include <utility>

#include "core/base/text.h"
#include "core/platform/messages.h"
#include "core/platform/windows/calls.h"

namespace warpseal {
namespace {

constexpr const wchar_t* kZoneStream = L":Zone.Identifier";
constexpr int64_t kTicksInSecond = 10'000'000;
constexpr int64_t kSecondsFrom1601To1970 = 11'644'473'600;

template <typename Record>
std::optional<Record> record_of(const File& file, FILE_INFO_BY_HANDLE_CLASS kind) {
  Record record{};
  if (GetFileInformationByHandleEx(handle_of(file), kind, &record, sizeof record) == 0) return {};
  return record;
}

FileTime time_of(LARGE_INTEGER ticks) {
  return {ticks.QuadPart / kTicksInSecond - kSecondsFrom1601To1970,
          ticks.QuadPart % kTicksInSecond * 100};
}

// ReFS needs 128 bits, which FAT does not offer. Some shares give every file the same number.
FileId id_of(const File& file) {
  FileId id;
  if (const auto wide = record_of<FILE_ID_INFO>(file, FileIdInfo)) {
    const auto halves = std::bit_cast<std::array<uint64_t, 2>>(wide->FileId);
    id = {wide->VolumeSerialNumber, halves[0]};
    if (halves[1] != 0) id.number = std::hash<std::string_view>()(text_of(wide->FileId.Identifier));
  } else {
    BY_HANDLE_FILE_INFORMATION found{};
    require(GetFileInformationByHandle(handle_of(file), &found) != 0, msg::cannot_examine,
            file.name());
    id = {found.dwVolumeSerialNumber, uint64_t{found.nFileIndexHigh} << 32 | found.nFileIndexLow};
  }
  if (id.number == 0 || id.number == UINT64_MAX)
    id.number = std::hash<std::string>()(folded(final_path(file)));
  return id;
}

/// Other reparse points, such as OneDrive's and those of compression, stand for their own content.
FileKind kind_of(const File& file, DWORD attributes) {
  if ((attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0) {
    const auto found = record_of<FILE_ATTRIBUTE_TAG_INFO>(file, FileAttributeTagInfo);
    require(found.has_value(), msg::cannot_examine, file.name());
    const DWORD tag = found->ReparseTag;
    if (tag == IO_REPARSE_TAG_SYMLINK || tag == IO_REPARSE_TAG_MOUNT_POINT)
      return FileKind::symlink;
    if (IsReparseTagNameSurrogate(tag) != 0) return FileKind::socket;
  }
  return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileKind::folder : FileKind::regular;
}

/// Past the cache, the offset, the length and the memory must all be aligned to sectors.
std::optional<size_t> read_some_by_sectors(const File& file, uint64_t offset,
                                           MutableByteView target) {
  struct alignas(4 * kKiB) Sector {
    std::array<uint8_t, 4 * kKiB> bytes;
  };
  const size_t lead = offset % sizeof(Sector);
  std::vector<Sector> sectors((lead + std::min<size_t>(target.size(), kMiB) - 1) / sizeof(Sector) +
                              1);
  const MutableByteView room(reinterpret_cast<uint8_t*>(sectors.data()),
                             sectors.size() * sizeof(Sector));
  const std::optional<size_t> count = read_some(file, offset - lead, room);
  if (!count) return {};
  return copy_bytes(room.first(*count).subspan(std::min(lead, *count)), target);
}

/// A field of 0 is left as it is.
bool change_record(const File& file, FILE_BASIC_INFO record) {
  const auto change = [&](const File& opened) {
    return opened.is_open() && SetFileInformationByHandle(handle_of(opened), FileBasicInfo, &record,
                                                          sizeof record) != 0;
  };
  return change(file) || change(reopen(file, {FILE_WRITE_ATTRIBUTES, FILE_OPEN_REPARSE_POINT}));
}

}  // namespace

File::~File() {
  if (!is_open()) return;
  const DWORD pending = GetLastError();
  CloseHandle(handle_of(*this));
  SetLastError(pending);
}

File File::duplicate() const {
  HANDLE copy = nullptr;
  require(DuplicateHandle(GetCurrentProcess(), handle_of(*this), GetCurrentProcess(), &copy, 0,
                          FALSE, DUPLICATE_SAME_ACCESS) != 0,
          msg::cannot_open, name_);
  File twin = file_of(copy, name_);
  twin.reads_whole_sectors_ = reads_whole_sectors_;
  return twin;
}

// Windows reports no delayed errors on closing. Only `sync` learns of them.
void File::close() {
  CloseHandle(LongToHandle(std::exchange(handle_, -1)));
}

FileStatus File::status() const {
  FileStatus status;
  if (const DWORD type = GetFileType(handle_of(*this)); type != FILE_TYPE_DISK) {
    status.kind = type == FILE_TYPE_CHAR ? FileKind::character_device : FileKind::pipe;
    return status;
  }
  const auto basic = record_of<FILE_BASIC_INFO>(*this, FileBasicInfo);
  const auto standard = record_of<FILE_STANDARD_INFO>(*this, FileStandardInfo);
  require(basic && standard, msg::cannot_examine, name_);
  status.id = id_of(*this);
  status.kind = kind_of(*this, basic->FileAttributes);
  // On a folder, "read-only" means only that Explorer shows it in a way of its own.
  const bool is_read_only = (basic->FileAttributes & FILE_ATTRIBUTE_READONLY) != 0;
  status.mode =
      status.is_regular() ? kOwnerReadWrite & ~(is_read_only ? kOwnerWrite : 0) : kOwnerBits;
  status.size = static_cast<uint64_t>(standard->EndOfFile.QuadPart);
  status.links = standard->NumberOfLinks;
  status.modified = time_of(basic->LastWriteTime);
  status.changed = time_of(basic->ChangeTime);
  status.created = time_of(basic->CreationTime);
  // A file whose content is in the cloud would look like one long hole, so no holes are reported.
  status.allocated_bytes = status.size;
  return status;
}

std::optional<File::Extent> File::begin_reading() const {
  const FileStatus found = status();
  if (!found.is_regular()) return {};
  const uint64_t start = name_ == kStandardInputName ? standard_input_start() : 0;
  return Extent{start, found.size - std::min(start, found.size)};
}

std::vector<File::Extent> File::data_extents(uint64_t size, size_t /*most*/) const {
  return {{0, size}};
}

size_t File::read_at(uint64_t offset, MutableByteView target) const {
  size_t done = 0;
  while (done < target.size()) {
    const MutableByteView rest = target.subspan(done);
    const std::optional<size_t> count = reads_whole_sectors_
                                            ? read_some_by_sectors(*this, offset + done, rest)
                                            : read_some(*this, offset + done, rest);
    require(count || GetLastError() == ERROR_HANDLE_EOF, msg::cannot_read, name_);
    if (count.value_or(0) == 0) break;
    done += *count;
  }
  return done;
}

void File::write_at(uint64_t offset, ByteView bytes) const {
  for (size_t done = 0; done < bytes.size();) {
    const std::optional<size_t> count = write_some(*this, offset + done, bytes.subspan(done));
    require(count.has_value(), msg::cannot_write, name_);
    if (*count == 0) throw windows_failure(ERROR_DISK_FULL, msg::cannot_write, name_);
    done += *count;
  }
}

void File::resize(uint64_t bytes) const {
  FILE_END_OF_FILE_INFO end{{.QuadPart = static_cast<int64_t>(bytes)}};
  require(SetFileInformationByHandle(handle_of(*this), FileEndOfFileInfo, &end, sizeof end) != 0,
          msg::cannot_write, name_);
}

void File::check_capacity(uint64_t bytes, uint64_t hole_bytes) const {
  std::array<wchar_t, MAX_PATH + 1> filesystem{};
  DWORD features = 0;
  GetVolumeInformationByHandleW(handle_of(*this), nullptr, 0, nullptr, nullptr, &features,
                                filesystem.data(), filesystem.size());
  if (bytes > kLargestFatFile && std::wstring_view(filesystem.data()).starts_with(L"FAT"))
    throw system_failure(EFBIG, {msg::cannot_write_size, format_size(bytes)}, name_);
  check_free_space((features & FILE_SUPPORTS_SPARSE_FILES) != 0 ? bytes - hole_bytes : bytes);
}

void File::check_free_space(uint64_t bytes) const {
  FILE_FS_SIZE_INFORMATION room{};
  IO_STATUS_BLOCK outcome{};
  const auto basic = record_of<FILE_BASIC_INFO>(*this, FileBasicInfo);
  if (!basic || (basic->FileAttributes & FILE_ATTRIBUTE_COMPRESSED) != 0 ||
      !succeeds(NtQueryVolumeInformationFile(handle_of(*this), &outcome, &room, sizeof room,
                                             FileFsSizeInformation)))
    return;
  const uint64_t free_bytes = static_cast<uint64_t>(room.AvailableAllocationUnits.QuadPart) *
                              room.SectorsPerAllocationUnit * room.BytesPerSector;
  if (room.TotalAllocationUnits.QuadPart > 0 && bytes > free_bytes)
    throw not_enough_free_space(bytes, free_bytes, name_);
}

// Flushing needs the right to write. What we may not write to has nothing of ours to flush.
void File::sync() const {
  const auto flush = [this](const File& file) {
    if (!file.is_open() || FlushFileBuffers(handle_of(file)) != 0) return true;
    const DWORD code = GetLastError();
    if (code == ERROR_ACCESS_DENIED) return false;
    if (!is_unsupported(code)) throw windows_failure(code, msg::cannot_sync, name_);
    return true;
  };
  if (!flush(*this)) flush(reopen(*this, {FILE_APPEND_DATA}));
}

// Only an administrator may flush a whole volume.
void File::sync_filesystem() const {
  sync();
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static)
bool File::is_sequential_only() const {
  return false;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static)
bool File::has_steady_time() const {
  return true;
}

bool File::needs_own_sync() const {
  return true;
}

File File::reopen_uncached() const {
  File uncached = reopen(*this, {FILE_READ_DATA, FILE_NO_INTERMEDIATE_BUFFERING});
  if (!uncached.is_open()) return duplicate();
  uncached.reads_whole_sectors_ = true;
  return uncached;
}

Attributes File::attributes(std::set<std::string>& left_out) const {
  std::vector<FILE_STREAM_INFO> room(64);
  while (GetFileInformationByHandleEx(handle_of(*this), FileStreamInfo, room.data(),
                                      static_cast<DWORD>(std::span(room).size_bytes())) == 0) {
    const DWORD code = GetLastError();
    if (code == ERROR_HANDLE_EOF || is_unsupported(code)) return {};
    require(code == ERROR_MORE_DATA, msg::cannot_read_attributes, name_);
    room.resize(room.size() * 4);
  }
  for (const FILE_STREAM_INFO* stream = room.data(); stream != nullptr; stream = next_of(stream)) {
    // Names read ":name:$DATA". The main content has no name, and the download mark is no loss.
    std::string name = to_utf8({stream->StreamName, stream->StreamNameLength / sizeof(wchar_t)});
    name.resize(std::min(name.rfind(':'), name.size()));
    if (!name.empty() && name != ":Zone.Identifier") left_out.insert(name + " (an NTFS stream)");
  }
  return {};
}

bool File::set_attribute(const std::string& /*name*/, ByteView /*value*/) const {
  return false;
}

bool File::set_owner(Owner /*owner*/) const {
  return false;
}

bool File::set_mode(uint32_t mode) const {
  const auto basic = record_of<FILE_BASIC_INFO>(*this, FileBasicInfo);
  if (!basic) return false;
  const DWORD present = basic->FileAttributes;
  const bool is_read_only = (mode & kOwnerWrite) == 0 && (present & FILE_ATTRIBUTE_DIRECTORY) == 0;
  if (is_read_only == ((present & FILE_ATTRIBUTE_READONLY) != 0)) return true;
  FILE_BASIC_INFO record{};
  record.FileAttributes = (present ^ FILE_ATTRIBUTE_READONLY) | FILE_ATTRIBUTE_NORMAL;
  return change_record(*this, record);
}

bool File::set_modified(FileTime time) const {
  if (time.seconds <= -kSecondsFrom1601To1970 ||
      time.seconds >= INT64_MAX / kTicksInSecond - kSecondsFrom1601To1970)
    return false;
  FILE_BASIC_INFO record{};
  record.LastWriteTime.QuadPart =
      (time.seconds + kSecondsFrom1601To1970) * kTicksInSecond + time.nanoseconds / 100;
  return change_record(*this, record);
}

bool File::try_lock() const {
  if (status().is_folder()) {
    lock_ = std::make_unique<File>(
        open_location(Location(*this, "lock"), {DELETE, FILE_DELETE_ON_CLOSE, FILE_OPEN_IF, 0}));
    return lock_->is_open() || GetLastError() != ERROR_SHARING_VIOLATION;
  }
  // A lock keeps readers out too, so this one is on a byte that no file reaches.
  OVERLAPPED location{};
  location.OffsetHigh = 1U << 30;
  return LockFileEx(handle_of(*this), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                    &location) != 0 ||
         GetLastError() != ERROR_LOCK_VIOLATION;
}

Writers File::writers() const {
  const File alone =
      reopen(*this, {FILE_READ_DATA, 0, FILE_OPEN, kShareAll & ~ULONG{FILE_SHARE_WRITE}});
  return !alone.is_open() && GetLastError() == ERROR_SHARING_VIOLATION ? Writers::some
                                                                       : Writers::none;
}

Bytes File::download_mark() const {
  Bytes mark(4 * kKiB);
  const File stream = open_stream(*this, kZoneStream, {FILE_READ_DATA});
  mark.resize(stream.is_open() ? read_some(stream, 0, mark).value_or(0) : 0);
  return mark;
}

// FAT has no streams, and there Windows itself keeps no mark.
void File::set_download_mark(ByteView mark) const {
  if (mark.empty()) return;
  const File stream = open_stream(*this, kZoneStream, {FILE_WRITE_DATA, 0, FILE_OVERWRITE_IF});
  if (stream.is_open()) stream.write_at(0, mark);
}

}  // namespace warpseal
