#pragma once

#include <QDialog>
#include <QPointer>

#include "ui/activity/activity_panel.h"
#include "ui/contents/member_browser.h"
#include "ui/contents/open_archives.h"

namespace warpseal::ui {

/// This is the window of one .wseal file. It shows the members, gives them to other programs, and
/// takes them out. Closing it leaves the archive unlocked.
class ContentsDialog : public QDialog {
  Q_OBJECT

 public:
  ContentsDialog(Workspace& workspace, OpenArchives& archives, std::filesystem::path file,
                 QWidget* parent);
  ~ContentsDialog() override;

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] bool is_busy() const { return runner_.is_running(); }
  void cancel() { runner_.cancel(); }

  /// Call one of these two. `unlock` adds the file to the open archives.
  void unlock(Credentials credentials);
  void show_archive(OpenArchive& archive);

 Q_SIGNALS:
  void work_ended(const QString& summary, double seconds);
  void unlocked();
  /// It has closed, since the secret does not open the file.
  void refused();

 protected:
  bool eventFilter(QObject* receiver, QEvent* event) override;

 private:
  using Work = std::function<JobResult(const PassContext&)>;

  void add_actions();
  void lay_out();
  /// `conclude` runs if there is a result. After a repair the work is tried again.
  void run(const Work& work, const std::function<void(const JobResult&)>& conclude);
  void attach(OpenArchive& archive, std::shared_ptr<MemberTree> tree);
  void on_locking();
  /// Returns a request for these members, or for everything if there are none.
  [[nodiscard]] DecryptRequest request_for(const std::vector<const MemberNode*>& members) const;
  void open_member();
  void open_copy(const MemberNode& member);
  void hand_to_desktop(const std::filesystem::path& path);
  void take_out(const std::vector<const MemberNode*>& members);
  void refresh();

  Workspace& workspace_;
  OpenArchives& archives_;
  std::filesystem::path file_;
  QPointer<OpenArchive> archive_;  // Null before it is unlocked, and after it is locked.
  bool was_locked_ = false;
  bool can_view_;  // Whether this system has a folder in memory.
  std::filesystem::path taken_;
  std::vector<std::shared_ptr<ViewingFolder>> viewed_;
  MemberBrowser* browser_ = new MemberBrowser;
  QLabel* count_ = make_label({}, "memberCount");
  Banner* banner_ = new Banner("contentsBanner");
  ActivityPanel* activity_ = new ActivityPanel;
  QAction* open_ = nullptr;
  QAction* take_out_ = nullptr;
  QAction* decrypt_all_ = nullptr;
  QAction* as_folder_ = nullptr;
  QAction* lock_ = nullptr;
  QPushButton* show_ = make_flat_button(tr("Show in &Folder"), "showTaken");
  JobRunner runner_;
};

}  // namespace warpseal::ui
