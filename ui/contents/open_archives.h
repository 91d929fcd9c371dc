#pragma once

#include <map>

#include <QTimer>

#include "ui/common/workspace.h"
#include "ui/contents/open_archive.h"
#include "ui/contents/pending_changes.h"
#include "ui/platform/session_watcher.h"

namespace warpseal::ui {

/// Keeps the archives that are unlocked, remembers the recent ones, and locks them when they are
/// idle or the user leaves the computer.
class OpenArchives : public QObject {
  Q_OBJECT

 public:
  explicit OpenArchives(Workspace& workspace);

  [[nodiscard]] const std::vector<std::unique_ptr<OpenArchive>>& all() const { return archives_; }
  /// Returns the open archive of this file, or null.
  [[nodiscard]] OpenArchive* find(const std::filesystem::path& file) const;

  /// Returns the unsaved changes to a file, which last through any locking.
  PendingChanges& pending(const std::filesystem::path& file);
  /// Returns the files that have unsaved changes, or copies that are being edited.
  Paths unsaved();

  /// Adds an archive, and locks an earlier version of the same file.
  OpenArchive& add(std::unique_ptr<OpenArchive> archive);
  void lock(OpenArchive& archive);
  void lock_all();
  /// Locks those that have been idle for longer than this.
  void lock_idle(double seconds);
  /// Takes a file off the list of recent archives.
  void forget(const std::filesystem::path& file);

 Q_SIGNALS:
  void changed();

 private:
  Workspace& workspace_;
  std::vector<std::unique_ptr<OpenArchive>> archives_;
  std::map<std::filesystem::path, PendingChanges> pending_;
  std::optional<SessionWatcher> session_;  // Started with the first archive.
  QTimer ticker_;
};

}  // namespace warpseal::ui
