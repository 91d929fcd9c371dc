// This file wraps open files. Calls finish short transfers, and their errors carry the file's name.
#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <utility>

#include "core/base/bytes.h"
#include "core/base/error.h"
#include "core/base/text.h"

namespace warpseal {

enum class FileKind { regular, folder, symlink, pipe, character_device, block_device, socket };

struct FileId {
  uint64_t device = 0;
  uint64_t number = 0;

  auto operator<=>(const FileId&) const = default;
};

struct FileTime {
  int64_t seconds = 0;
  int64_t nanoseconds = 0;

  auto operator<=>(const FileTime&) const = default;

  static FileTime now(std::chrono::nanoseconds offset = {}) {
    const std::chrono::nanoseconds time =
        std::chrono::system_clock::now().time_since_epoch() + offset;
    return {time / std::chrono::seconds(1), (time % std::chrono::seconds(1)).count()};
  }
};

/// FAT keeps times only to this precision, so sync programs treat closer times as equal.
constexpr int64_t kCoarsestTimeSeconds = 2;

/// These are the bits of a mode, as POSIX and tar number them.
constexpr uint32_t kOwnerWrite = 0200;
constexpr uint32_t kOwnerReadWrite = 0600;
constexpr uint32_t kOwnerBits = 0700;
constexpr uint32_t kAccessBits = 0777;
constexpr uint32_t kStickyBit = 01000;
constexpr uint32_t kSetIdBits = 06000;

struct Owner {
  uint32_t user = 0;
  uint32_t group = 0;

  bool operator==(const Owner&) const = default;
};

struct FileStatus {
  FileId id;
  FileKind kind = FileKind::regular;
  uint32_t mode = 0;
  Owner owner;
  uint64_t size = 0;
  uint64_t links = 0;
  FileTime modified;
  FileTime changed;
  uint64_t allocated_bytes = 0;  // Holes and generated files take none.
  bool is_mount_point = false;
  std::optional<FileTime> created{};  // Not every filesystem keeps it.

  [[nodiscard]] bool is_regular() const { return kind == FileKind::regular; }
  [[nodiscard]] bool is_folder() const { return kind == FileKind::folder; }
  [[nodiscard]] bool is_same_version(const FileStatus& other) const {
    return size == other.size && modified == other.modified;
  }
};

/// `Attributes` holds extended attributes, and ACLs in Linux's form under these two names.
using Attributes = std::map<std::string, Bytes>;
constexpr std::string_view kAccessAclAttribute = "system.posix_acl_access";
constexpr std::string_view kDefaultAclAttribute = "system.posix_acl_default";
/// Returns whether an attribute is stored and restored. The others carry privileges or belong to
/// one system.
inline bool is_portable_attribute(std::string_view name) {
  return name.starts_with("user.") || name == kAccessAclAttribute || name == kDefaultAclAttribute;
}

/// `Writers` says whether any program is writing to a file. The system cannot tell that for another
/// user's file, or on a network drive.
enum class Writers { none, some, unknown_of_other_user, unknown_on_drive };

/// A `File` owns an open handle, and knows the name that its errors show.
class File {
 public:
  /// An `Extent` is a range of a file's bytes.
  struct Extent {
    uint64_t start;
    uint64_t bytes;

    bool operator==(const Extent&) const = default;
  };

  File() = default;
  /// Takes over one of the system's handles.
  File(int handle, std::string name) : handle_(handle), name_(std::move(name)) {}
  File(File&& other) noexcept { *this = std::move(other); }
  File& operator=(File&& other) noexcept {
    std::swap(handle_, other.handle_);
    std::swap(name_, other.name_);
    std::swap(lock_, other.lock_);
    std::swap(reads_whole_sectors_, other.reads_whole_sectors_);
    return *this;
  }
  ~File();

  [[nodiscard]] bool is_open() const { return handle_ >= 0; }
  [[nodiscard]] int handle() const { return handle_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  void show_as(DisplayName name) { name_ = std::move(name.text); }
  [[nodiscard]] File duplicate() const;
  /// Closes the file. Unlike the destructor, it throws any error that the filesystem held back.
  void close();

  [[nodiscard]] FileStatus status() const;
  /// Prepares for reading, and returns the extent that is left: standard input may have been read
  /// before. It returns nothing for a file that can be read only once, such as a pipe.
  [[nodiscard]] std::optional<Extent> begin_reading() const;
  /// Returns the extents of data in the first `size` bytes. After `most` extents, holes count as
  /// data.
  [[nodiscard]] std::vector<Extent> data_extents(uint64_t size, size_t most) const;
  /// Fills `target`, and returns a smaller count only at the end of the file.
  [[nodiscard]] size_t read_at(uint64_t offset, MutableByteView target) const;
  void write_at(uint64_t offset, ByteView bytes) const;
  void resize(uint64_t bytes) const;
  /// Returns whether this new, empty file must be written from start to end, and can be read only
  /// once it has been closed. That is true of cloud mounts without a cache.
  [[nodiscard]] bool is_sequential_only() const;
  /// Returns false where its time may move although it has not changed, as on a cloud mount with a
  /// cache.
  [[nodiscard]] bool has_steady_time() const;
  /// Throws if it is known in advance that it cannot grow to `bytes`.
  void check_capacity(uint64_t bytes, uint64_t hole_bytes = 0) const;
  /// Throws if its filesystem is known to have less than `bytes` free.
  void check_free_space(uint64_t bytes) const;

  /// These two read and write pipes and terminals in order, and notice a stop while they wait.
  [[nodiscard]] size_t read_next(MutableByteView target, const std::stop_token& stop) const;
  void write_next(ByteView bytes, const std::stop_token& stop) const;
  /// Waits up to `milliseconds` for input, and reads what there is. Returns nothing at the end.
  [[nodiscard]] std::optional<size_t> read_available(MutableByteView target, int milliseconds,
                                                     const std::stop_token& stop) const;
  [[nodiscard]] bool has_input_within(int milliseconds) const;
  /// Lets a pipe hold more, and does nothing to other kinds.
  void widen_pipe() const;

  void sync() const;
  void sync_filesystem() const;
  /// Returns whether each file needs its own `sync`, because `sync_filesystem` does not cover it
  /// here.
  [[nodiscard]] bool needs_own_sync() const;
  /// Returns another handle, which reads what has been synced from the drive and not from the
  /// cache.
  [[nodiscard]] File reopen_uncached() const;

  /// Returns the portable attributes. The names of the others go into `left_out`.
  [[nodiscard]] Attributes attributes(std::set<std::string>& left_out) const;
  /// Each of these setters returns false if the filesystem or the user's rights do not allow it.
  [[nodiscard]] bool set_attribute(const std::string& name, ByteView value) const;
  bool set_owner(Owner owner) const;
  bool set_mode(uint32_t mode) const;
  bool set_modified(FileTime time) const;

  /// Takes an advisory lock until the file is closed. Returns false only if another program has it.
  bool try_lock() const;
  /// Returns whether a program has this file open or mapped for writing. This handle must be
  /// read-only.
  [[nodiscard]] Writers writers() const;

  /// Returns Windows's record that a file was downloaded, the "mark of the web", or no bytes.
  [[nodiscard]] Bytes download_mark() const;
  void set_download_mark(ByteView mark) const;

 private:
  int handle_ = -1;
  std::string name_;
  mutable std::unique_ptr<File> lock_;  // Windows locks no folder, so a file in it stands in.
  bool reads_whole_sectors_ = false;
};

constexpr uint64_t kLargestFatFile = 4 * kGiB - 1;

Error not_enough_free_space(uint64_t bytes, uint64_t free_bytes, const DisplayName& file);

/// Returns whether `path` is "-", which stands for standard input or output.
inline bool is_standard_stream(const std::filesystem::path& path) {
  return path.native().size() == 1 && path.native().front() == '-';
}
/// Returns whether `path` is "-", or another name or a link for that stream.
bool is_standard_input(const std::filesystem::path& path);
bool is_standard_output(const std::filesystem::path& path);
/// Returns whether `path` is "-", a pipe, a character device, or leads to a file that we were given
/// open.
bool is_stream_output(const std::filesystem::path& path);

/// Opens any file, or standard input for "-".
File open_input(const std::filesystem::path& path);
/// Opens a path that `is_stream_output` accepts. For a named pipe it waits for a reader.
File open_stream_output(const std::filesystem::path& path, const std::stop_token& stop);
/// These two return the file that a path or "-" stands for, with every link resolved.
std::filesystem::path real_input_path(const std::filesystem::path& path);
std::filesystem::path real_output_path(const std::filesystem::path& path);

}  // namespace warpseal
