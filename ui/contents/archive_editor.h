#pragma once

#include <QPointer>

#include "ui/contents/contents_jobs.h"
#include "ui/contents/member_browser.h"
#include "ui/contents/open_archives.h"

namespace warpseal::ui {

/// Changes the archive of a Contents window. As a widget, it is the bar that says what is unsaved,
/// with Undo and Save. It keeps the browser showing the archive as it will be.
class ArchiveEditor : public QFrame {
  Q_OBJECT

 public:
  ArchiveEditor(PendingChanges& pending, ContentsJobs& jobs, MemberBrowser& browser);

  /// Shows an archive that has been unlocked, or with null stops showing one.
  void set_archive(OpenArchive* archive);
  /// Returns the commands that change the archive, for a menu.
  [[nodiscard]] QList<QAction*> commands() const {
    return {add_files_, add_folder_, new_folder_, rename_, delete_};
  }
  /// Adds files and folders on the disk to one of the archive's folders.
  void add(const Paths& files, const std::string& folder);

 private:
  void make_commands();
  void ask_for_name(const QString& title, const QString& name,
                    const std::function<void(const std::string&)>& named);
  void rename();
  void remove();
  /// Takes the step only if it can be made, and then selects the member `shown`.
  void try_step(const std::vector<MemberChange>& step, const std::string& shown);
  void show_members();
  void save_when_agreed();
  void save(const Credentials& credentials);
  void ask_for_all_keys(const Error& reason);
  [[nodiscard]] QString status_text() const;
  void refresh();

  PendingChanges& pending_;
  ContentsJobs& jobs_;
  MemberBrowser& browser_;
  QPointer<OpenArchive> archive_;
  bool is_stale_ = false;  // The browser does not show the present changes yet.
  bool is_shown_ = false;
  uint64_t bytes_ = 0;  // Of all that it will hold.
  QLabel* status_ = make_note({}, "pendingChanges");
  QAction* add_files_ = nullptr;
  QAction* add_folder_ = nullptr;
  QAction* new_folder_ = nullptr;
  QAction* rename_ = nullptr;
  QAction* delete_ = nullptr;
  QAction* undo_ = nullptr;
  QAction* discard_ = nullptr;
  QAction* save_ = nullptr;
};

}  // namespace warpseal::ui
