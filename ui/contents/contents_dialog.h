#pragma once

#include <QDialog>

#include "ui/contents/archive_editor.h"

namespace warpseal::ui {

/// This is the window of one .wseal file. It shows the members, gives them to other programs, and
/// takes them out. Closing it leaves the archive unlocked, and its changes unsaved.
class ContentsDialog : public QDialog {
  Q_OBJECT

 public:
  ContentsDialog(Workspace& workspace, OpenArchives& archives, std::filesystem::path file,
                 QWidget* parent);
  ~ContentsDialog() override;

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] bool is_busy() const { return jobs_->is_running(); }
  void cancel() { jobs_->cancel(); }

  /// Call one of these two. `unlock` adds the file to the open archives.
  void unlock(Credentials credentials);
  void show_archive(OpenArchive& archive);

  void reject() override;

 Q_SIGNALS:
  void work_ended(const QString& summary, double seconds);
  void unlocked();
  /// It has closed, since the secret does not open the file.
  void refused();

 protected:
  bool eventFilter(QObject* receiver, QEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dragMoveEvent(QDragMoveEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  enum class Purpose { viewing, editing };

  void add_actions();
  void lay_out();
  void on_locking();
  /// Returns a request for these members, or for everything if there are none.
  [[nodiscard]] DecryptRequest request_for(const std::vector<const MemberNode*>& members) const;
  void open_member(Purpose purpose);
  void open_copy(const MemberNode& member, Purpose purpose);
  void hand_to_desktop(const std::filesystem::path& path);
  void take_out(const std::vector<const MemberNode*>& members);
  void refresh();

  Workspace& workspace_;
  OpenArchives& archives_;
  std::filesystem::path file_;
  PendingChanges& pending_;
  QPointer<OpenArchive> archive_;  // Null before it is unlocked, and after it is locked.
  bool can_view_;                  // Whether this system has a folder in memory.
  bool is_taking_out_ = false;
  std::filesystem::path taken_;
  std::vector<std::shared_ptr<ViewingFolder>> viewed_;
  MemberBrowser* browser_ = new MemberBrowser;
  ContentsJobs* jobs_ = new ContentsJobs(workspace_, file_);
  ArchiveEditor* editor_ = new ArchiveEditor(pending_, *jobs_, *browser_);
  QLabel* count_ = make_label({}, "memberCount");
  QAction* open_ = nullptr;
  QAction* edit_ = nullptr;
  QAction* take_out_ = nullptr;
  QAction* decrypt_all_ = nullptr;
  QAction* as_folder_ = nullptr;
  QAction* lock_ = nullptr;
  QPushButton* show_ = make_small_button(tr("Show in &Folder"), "showTaken");
};

}  // namespace warpseal::ui
