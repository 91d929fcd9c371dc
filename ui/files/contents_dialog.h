#pragma once

#include <QDialog>

#include "ui/activity/job_runner.h"
#include "ui/widgets/banner.h"

namespace warpseal::ui {

/// Lists an encrypted folder or bundle, and takes single members out of it.
class ContentsDialog : public QDialog {
  Q_OBJECT

 public:
  ContentsDialog(const Workspace& workspace, std::filesystem::path file, Secret secret,
                 QWidget* parent);

 private:
  struct Entry {
    std::string path;
    std::optional<uint64_t> bytes;
  };
  class Model;

  /// `work` returns the sentence to show.
  void run(const QString& waiting, std::function<QString(const JobContext&)> work);
  void list();
  void take_out();

  std::filesystem::path file_;
  std::filesystem::path folder_;
  Keyring keys_;
  Model* model_;
  QTableView* table_ = make_table(tr("Members"), "members");
  Banner* banner_ = new Banner("contentsBanner");
  QPushButton* take_out_ = make_primary_button(tr("Take Out"), "takeOut");
  JobRunner runner_;
};

}  // namespace warpseal::ui
