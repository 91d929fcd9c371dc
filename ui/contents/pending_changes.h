#pragma once

#include <QTimer>

#include "core/jobs/archive.h"
#include "core/jobs/viewing_folder.h"

namespace warpseal::ui {

/// Holds the changes to one archive that are not saved yet, and the copies that other programs are
/// editing. It needs no key, so it lasts while the archive is locked.
class PendingChanges : public QObject {
  Q_OBJECT

 public:
  PendingChanges();
  /// An edited copy that was neither saved nor discarded stays in memory, for the next launch to
  /// find.
  ~PendingChanges() override;

  [[nodiscard]] const std::vector<MemberChange>& changes() const { return changes_; }
  [[nodiscard]] bool has_drafts() const { return !drafts_.empty(); }

  /// Adds one step of the user's, which may be several changes. `undo` takes back the latest step.
  void add(const std::vector<MemberChange>& step);
  void undo();
  /// Drops every change, and erases the copies.
  void discard();

  /// Watches `copy`, and adds a change to `member` each time that a program saves it.
  void add_draft(std::shared_ptr<ViewingFolder> folder, std::filesystem::path copy,
                 std::string member);
  /// Returns the copy of this member that is being edited, or an empty path.
  [[nodiscard]] std::filesystem::path draft_of(const std::string& member) const;
  /// Looks at the copies now, instead of within a second.
  void check_drafts();

  /// Identifies the version of the archive that the changes and copies were made on.
  StreamStart base{};

  /// Between these two calls nothing changes. What a program saves meanwhile is noticed afterwards.
  void begin_saving();
  void end_saving(bool has_succeeded);
  [[nodiscard]] bool is_saving() const { return is_saving_; }

 Q_SIGNALS:
  void changed();
  void draft_saved();

 private:
  struct Draft {
    std::shared_ptr<ViewingFolder> folder;
    std::filesystem::path copy;
    std::string member;
    FileStatus seen;
    /// Once its member is deleted, replaced or reverted, the copy no longer stands for that. If a
    /// program still saves it, it becomes a new member.
    bool is_detached = false;
    std::optional<size_t> detached_by{};  // The change whose undoing attaches it again.
  };

  void follow_move(const std::string& from, const std::string& to);

  std::vector<MemberChange> changes_;
  std::vector<size_t> step_starts_;
  std::vector<Draft> drafts_;
  bool is_saving_ = false;
  QTimer ticker_;
};

}  // namespace warpseal::ui
