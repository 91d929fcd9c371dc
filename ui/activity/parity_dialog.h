#pragma once

#include <QComboBox>

#include "ui/activity/activity_panel.h"
#include "ui/secrets/secret_panel.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {

/// Offers to repair files from their parity, or to make it. It asks for a secret only where
/// nothing else can show that the result would be right.
class ParityDialog : public Dialog {
  Q_OBJECT

 public:
  enum class Task { protect, repair, repair_damage };

  /// Opens the dialog at once. If the work was done, `ended` runs when the dialog closes, and is
  /// told whether all of it succeeded.
  ParityDialog(const Workspace& workspace, QWidget* parent, Task task, Paths files,
               std::function<void(bool succeeded)> ended);

 private:
  void start();
  void finish(const std::vector<JobResult>& results);

  Task task_;
  Paths files_;
  std::optional<bool> succeeded_;
  QComboBox* percent_;
  QPlainTextEdit* report_ = make_text_view(tr("Files"), "parityReport");
  SecretPanel* secret_ = new SecretPanel(tr("&Passphrase"), "parity");
  ActivityPanel* activity_ = new ActivityPanel;
  QPushButton* close_ = make_closer(tr("Not Now"));
  QPushButton* start_ = make_primary_button({}, "parityStart");
  JobRunner runner_;
};

/// Makes a combo box for the amount of parity. Each item's data is its percentage.
QComboBox* make_parity_choice(const QString& name);

}  // namespace warpseal::ui
