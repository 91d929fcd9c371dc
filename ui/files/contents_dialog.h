#pragma once

#include <QDialog>

#include "ui/activity/job_runner.h"
#include "ui/widgets/labels.h"

namespace warpseal::ui {

/// Lists an encrypted folder or bundle, and takes single members out of it.
class ContentsDialog : public QDialog {
  Q_OBJECT

 public:
  ContentsDialog(const Workspace& workspace, std::filesystem::path file, Credentials credentials,
                 QWidget* parent);

 private:
  struct Entry {
    std::string path;
    std::optional<uint64_t> bytes;
  };
  class Model;

  /// `conclude` returns the sentence to show.
  void run(const QString& waiting, Request request,
           std::function<QString(const JobResult&)> conclude);
  void list();
  void take_out();

  std::filesystem::path file_;
  std::filesystem::path folder_;
  Credentials credentials_;
  Model* model_;
  QTableView* table_ = make_table(tr("Members"), "members");
  Banner* banner_ = new Banner("contentsBanner");
  QPushButton* take_out_ = make_primary_button(tr("Take Out"), "takeOut");
  JobRunner runner_;
};

}  // namespace warpseal::ui
