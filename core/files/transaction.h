// A `Transaction` is the only way to create, replace or change a stored file.
#pragma once

#include "core/files/joined_source.h"
#include "core/files/overwrite_guard.h"
#include "core/files/parity_file.h"
#include "core/files/set_version.h"
#include "core/files/temporary.h"
#include "core/files/volume_sink.h"
#include "core/platform/name_lock.h"

namespace warpseal {

/// A `Transaction` is one change to a set: a file, its volumes, its parity and a header backup.
///
/// While it lives, other Warpseal jobs are refused the name. It also notes what the names stand for
/// at its start, and checks that again just before each change, so it is safe where a drive has no
/// locks. Killed at any step, it leaves the old set or the new one; the next transaction on the
/// name, or `remove_leftover`, completes whichever that is.
class Transaction {
 public:
  enum class Subject { plain_file, sealed_file, sealed_volumes };

  /// Begins a change to a name that is to get a new file. Throws `in_use` if another job has it.
  Transaction(std::filesystem::path name, Subject subject, const OverwriteGuard& guard);
  /// Begins a change to an existing file. A link to it is followed.
  Transaction(const VolumeSet& volumes, const OverwriteGuard& guard);

  [[nodiscard]] const std::filesystem::path& name() const { return name_; }
  [[nodiscard]] VolumeSet volumes() const;
  [[nodiscard]] std::filesystem::path parity_path() const;

  [[nodiscard]] const SetVersion& version() const { return version_; }
  /// Throws if a file has appeared or changed since an earlier transaction saw `planned`.
  void check_not_changed_since(const SetVersion& planned) const;
  /// Throws unless every name stands for what it did at the start, or after the last change here.
  void check_unchanged() const;

  // The next functions replace the set. Nothing is visible before `commit`.

  /// Returns a sink for the new file, or with `volume_bytes` for its volumes. The caller writes to
  /// it, but must not commit it.
  Sink& create(FileSinkOptions options, std::optional<uint64_t> volume_bytes = {});
  /// Works as `create`, for volumes that keep their content. They may therefore replace an input or
  /// the only copy.
  Sink& recreate_volumes(uint64_t volume_bytes);
  /// Works as `create`, for the next version of the existing file, whose owner, mode and attributes
  /// it keeps.
  Sink& create_successor(std::optional<uint64_t> volume_bytes, std::optional<FileTime> modified);
  /// Syncs what has been written, and returns a source that reads it from the drive.
  [[nodiscard]] std::unique_ptr<Source> read_back(const std::stop_token& stop);
  /// Returns whether the new file was read back while it was written.
  [[nodiscard]] bool has_read_back() const { return file_ && file_->has_read_back(); }

  /// Returns the label of the old file's parity, if it has any.
  [[nodiscard]] std::optional<ParityLabel> replaced_parity() const;
  /// Returns a sink for the parity of the new file, or of the existing file if none was created.
  Sink& create_parity(bool replace);
  void discard_parity() { parity_.reset(); }

  /// This says whether the same keys open the old file and the new one. It is called only if a
  /// mirror could confuse the two. With the same keys, the mirror need not copy the new file.
  std::function<bool()> has_same_keys = [] { return false; };

  /// Puts what was created in place, and takes away what belonged to the old file.
  void commit(const std::stop_token& stop);
  /// Commits the new file under the first free name like `other`. Returns that, or its first
  /// volume.
  std::filesystem::path commit_as(const std::filesystem::path& other);
  /// Gives the name to one member of an unpacked archive, or to all of it if `member` is empty.
  void commit_unpacked(StagingFolder& staging, const std::string& member, bool replace);
  /// Replaces what has the name with `staged`. `place` is the name, as reached through no link.
  void commit_member(const Location& staged, const Location& place, bool replace) const;

  /// Gives the name, which must be free, to an empty file at once, and returns that for writing.
  File create_growing();
  void remove_growing();
  /// Returns whether the new file, of any of these kinds, is long enough to hold a whole chunk.
  [[nodiscard]] bool has_written_a_chunk();

  // The next functions change the set in place. Each `part` is one of its paths.

  /// Returns a source for `parts`, which uses the descriptors that `hold` has opened.
  [[nodiscard]] JoinedSource read(std::vector<Volume> parts, JoinedSource::Faults faults) const;
  /// Opens `part` for writing, and changes nothing yet.
  const File& hold(const std::filesystem::path& part);
  /// Returns the held descriptor of `part` for writing. It creates a missing volume like the
  /// others.
  const File& change(const std::filesystem::path& part);
  /// Syncs the changed files, and throws if other files have taken their names meanwhile.
  void sync_changes() const;

  /// Replaces one file whole by what `write` gives. It keeps its owner, mode and attributes.
  void rewrite(const std::filesystem::path& part, const std::function<void(Sink&)>& write,
               const std::stop_token& stop);
  /// Saves the header as it is, so that a torn write over it can do no harm.
  void back_up_header(ByteView header);
  void remove_header_backup() const;
  /// Moves a file's time forward, so that a mirror which compares times copies it again.
  void advance_time(const std::filesystem::path& part);

 private:
  struct Held {
    File file;
    bool is_changed = false;
  };

  [[nodiscard]] SetVersion current_version() const;
  [[nodiscard]] std::string suffix_of(const std::filesystem::path& part) const;
  [[nodiscard]] FileSinkOptions like_the_file() const;
  void check_part(const std::string& suffix, const SetVersion& now) const;
  void check_names() const;
  [[nodiscard]] std::vector<std::string> suffixes_to_move_aside() const;
  SetVersion finish_created(const std::stop_token& stop);

  std::filesystem::path name_;
  Subject subject_;
  const OverwriteGuard& guard_;
  NameLock lock_;
  SetVersion version_;
  std::map<std::string, Held> held_;

  FileSinkOptions options_;
  bool replaces_parity_ = false;
  bool keeps_content_ = false;
  uint64_t volume_bytes_ = 0;
  std::optional<StagingFolder> staging_;
  std::optional<FileSink> file_;
  std::optional<VolumeSink> volumes_;
  std::optional<FileSink> parity_;
  File growing_;
};

/// Returns whether the file is a header and nothing else. Only such a file is taken for a backup.
bool is_header_backup(const std::filesystem::path& path);

}  // namespace warpseal
