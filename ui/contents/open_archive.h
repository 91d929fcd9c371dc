#pragma once

#include <QObject>

#include "core/jobs/archive_tree.h"
#include "core/jobs/batch.h"
#include "core/jobs/viewing_folder.h"

namespace warpseal::ui {

/// Holds a .wseal file that the user has unlocked, and its mount. It keeps the file's own key, and
/// no passphrase.
class OpenArchive : public QObject {
  Q_OBJECT

 public:
  /// `opened` is the result of an `OpenRequest`, whose secrets came from `secret_files`.
  OpenArchive(std::filesystem::path file, const JobResult& opened,
              std::vector<std::filesystem::path> secret_files);

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] const std::shared_ptr<const Archive>& archive() const { return archive_; }
  /// Returns what lets a batch open the file.
  [[nodiscard]] const Credentials& credentials() const { return credentials_; }
  /// Returns whether the file on the drive is still the one that was opened.
  [[nodiscard]] bool is_current() const;

  /// Goes on with the version that saving has made. Programs that use the old one keep it until the
  /// lock.
  void take_saved(const JobResult& opened);

  /// Returns false on a system where nothing that the user could install would allow a mount.
  static bool could_mount();
  /// Returns why this computer cannot mount, if it cannot.
  static std::optional<Error> why_no_mount();
  /// Returns the folder where other programs find the members. The first call mounts it, and may
  /// throw.
  const std::filesystem::path& folder();
  std::filesystem::path path_of(MemberId member);
  /// Returns the programs that have something in that folder open.
  [[nodiscard]] std::vector<std::string> users() const;

  void note_use() { since_use_ = {}; }
  /// Returns how long neither the user nor another program has used it.
  double idle_seconds();

 Q_SIGNALS:
  /// It is about to be locked, so whoever shows its content must stop.
  void locking();
  /// Another program could not read a member through the mount.
  void read_failed(const QString& explanation);

 private:
  struct MountedVersion {
    ViewingFolder parent{0};
    std::optional<ArchiveTree> tree{};
    std::optional<Mount> mount{};
  };

  std::filesystem::path file_;
  std::shared_ptr<const Archive> archive_;
  Credentials credentials_;
  Stopwatch since_use_;
  std::unique_ptr<MountedVersion> mounted_;
  std::vector<std::unique_ptr<MountedVersion>> earlier_mounts_;
};

}  // namespace warpseal::ui
