#pragma once

#include <QDialog>
#include <QLineEdit>
#include <QTreeView>

#include "core/jobs/viewing_folder.h"
#include "ui/activity/activity_panel.h"
#include "ui/contents/member_tree.h"

namespace warpseal::ui {

/// Browses an encrypted folder or bundle, opens its members from memory, and takes some out.
class ContentsDialog : public QDialog {
  Q_OBJECT

 public:
  ContentsDialog(const Workspace& workspace, std::filesystem::path file, Credentials credentials,
                 QWidget* parent);

 Q_SIGNALS:
  void listed();
  /// It has closed, since the secret does not open the file.
  void refused();

 private:
  using Work = std::function<JobResult(const PassContext&)>;

  void lay_out();
  /// `conclude` runs if there is a result. After a repair the work is tried again.
  void run(const Work& work, const std::function<void(const JobResult&)>& conclude);
  [[nodiscard]] JobResult run_request(const Request& request, const PassContext& pass) const;
  void list();
  void open_member();
  void take_out(const std::filesystem::path& folder);
  /// Without those that lie in another of them.
  [[nodiscard]] std::vector<const MemberNode*> selection() const;
  void refresh();

  const Workspace& workspace_;
  std::filesystem::path file_;
  Credentials credentials_;
  std::shared_ptr<const Archive> archive_;  // Null until it has been listed.
  bool can_view_;                           // Whether this system has a folder in memory.
  std::filesystem::path taken_;
  std::vector<std::unique_ptr<ViewingFolder>> viewed_;
  MemberModel* model_ = new MemberModel(this);
  QLineEdit* search_ = make_field(tr("Search"), "memberSearch", tr("Search by name (Ctrl+F)"));
  QTreeView* tree_ = new QTreeView;
  QLabel* count_ = make_label({}, "memberCount");
  Banner* banner_ = new Banner("contentsBanner");
  ActivityPanel* activity_ = new ActivityPanel;
  QAction* open_ = nullptr;
  QAction* take_out_ = nullptr;
  QPushButton* show_ = make_flat_button(tr("Show in &Folder"), "showTaken");
  JobRunner runner_;
};

}  // namespace warpseal::ui
