// The one way to create, replace or change a stored file.
#pragma once

#include "core/files/joined_source.h"
#include "core/files/overwrite_guard.h"
#include "core/files/parity_file.h"
#include "core/files/set_version.h"
#include "core/files/temporary.h"
#include "core/files/volume_sink.h"
#include "core/platform/name_lock.h"

namespace warpseal {

/// One change to a file and all that belongs with it: its volumes, its parity and a header backup.
///
/// While it lives, other Warpseal jobs are refused the name. It also notes what the names stand for
/// at its start, and checks that again just before each change, so it is safe where a drive has no
/// locks. Killed at any step, it leaves the old set or the new one; the next transaction on the
/// name, or `remove_leftover`, completes whichever that is.
class Transaction {
 public:
  enum class Subject { plain_file, sealed_file, sealed_volumes };

  /// For a name that is to get a new file. Throws `in_use` if another job has it.
  Transaction(std::filesystem::path name, Subject subject, const OverwriteGuard& guard);
  /// For a file that exists, and is to be changed. A link to it is followed.
  Transaction(const VolumeSet& volumes, const OverwriteGuard& guard);

  [[nodiscard]] const std::filesystem::path& name() const { return name_; }
  [[nodiscard]] VolumeSet volumes() const;
  [[nodiscard]] std::filesystem::path parity_path() const;

  [[nodiscard]] const SetVersion& version() const { return version_; }
  /// Throws if a file has come or changed since an earlier transaction saw `planned`.
  void expect(const SetVersion& planned) const;
  /// Throws unless every name stands for what it did at the start, or after the last change here.
  void check_unchanged() const;

  // Replacing the set. Nothing shows before `commit`.

  /// The new file, or with `volume_bytes` its volumes. The caller writes it, and does not commit
  /// it.
  Sink& create(FileSinkOptions options, std::optional<uint64_t> volume_bytes = {});
  /// The same for volumes that keep their content, and so may be an input or the only copy.
  Sink& recreate_volumes(uint64_t volume_bytes);
  /// Syncs what has been written, and reads it from the drive.
  [[nodiscard]] std::unique_ptr<Source> read_back(const std::stop_token& stop);
  /// Whether the new file was read back while it was written.
  [[nodiscard]] bool has_read_back() const { return file_ && file_->has_read_back(); }

  /// Of the parity that goes with the old file, if there is any.
  [[nodiscard]] std::optional<ParityLabel> replaced_parity() const;
  /// Parity for the new file, or if none was created, for the one that is there.
  Sink& create_parity(bool replace);
  void discard_parity() { parity_.reset(); }

  /// Asked only if a new file could pass for the old one. A mirror need not take it if so.
  std::function<bool()> has_same_keys = [] { return false; };

  /// Puts what was created in place, and takes away what belonged to the old file.
  void commit(const std::stop_token& stop);
  /// Instead of `commit`: gives a new file in one piece the first free name like `other`.
  std::filesystem::path commit_as(const std::filesystem::path& other);
  /// Gives a member of an unpacked archive, or with "" all of it, the name.
  void commit_unpacked(StagingFolder& staging, const std::string& member, bool replace);

  // Changing the set in place. Each `part` is one of its paths.

  /// Reads through the descriptors that are held here, if there are any.
  [[nodiscard]] JoinedSource read(std::vector<Volume> parts, JoinedSource::Faults faults) const;
  /// Opens it for writing, and changes nothing yet.
  const File& hold(const std::filesystem::path& part);
  /// The same descriptor, to write through. A missing volume is made, like the others.
  const File& change(const std::filesystem::path& part);
  /// Syncs those files, and throws if their names have passed to others meanwhile.
  void sync_changes() const;

  /// Replaces one file whole by what `write` gives. It keeps its owner, mode and attributes.
  void rewrite(const std::filesystem::path& part, const std::function<void(Sink&)>& write,
               const std::stop_token& stop);
  /// Saves the header as it is, so that a torn write over it can do no harm.
  void back_up_header(ByteView header);
  void remove_header_backup() const;
  /// Moves a file's time on from what it was, so that a mirror that goes by times takes it again.
  void advance_time(const std::filesystem::path& part);

 private:
  struct Held {
    File file;
    bool is_changed = false;
  };

  [[nodiscard]] SetVersion look() const;
  [[nodiscard]] std::string suffix_of(const std::filesystem::path& part) const;
  [[nodiscard]] FileSinkOptions like_the_file() const;
  void check_part(const std::string& suffix, const SetVersion& now) const;
  void check_names() const;
  [[nodiscard]] std::vector<std::string> leaving() const;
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
};

/// A plain file whose `commit` is that of a transaction of its own.
std::unique_ptr<Sink> create_file(const std::filesystem::path& output, FileSinkOptions options,
                                  const OverwriteGuard& guard);
/// The same, or a stream if that is what `output` is.
std::unique_ptr<Sink> open_output(const std::filesystem::path& output, FileSinkOptions options,
                                  const OverwriteGuard& guard, const std::stop_token& stop);

/// Whether the file is a header and nothing else. Only such a file is taken for a backup.
bool is_header_backup(const std::filesystem::path& path);

}  // namespace warpseal
