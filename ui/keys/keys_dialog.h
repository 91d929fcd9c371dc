#pragma once

#include <map>

#include <QComboBox>
#include <QStandardItemModel>
#include <QTableView>

#include "core/jobs/inspect.h"
#include "ui/activity/activity_panel.h"
#include "ui/activity/job_runner.h"
#include "ui/people/people_picker.h"
#include "ui/secrets/secret_panel.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"

namespace warpseal::ui {

/// Changes, adds and removes the passphrases, recovery keys and recipients of encrypted files.
class KeysDialog : public Dialog {
  Q_OBJECT

 public:
  /// Opens the dialog for these .wseal files.
  KeysDialog(Workspace& workspace, QWidget* parent, const Paths& files);

  [[nodiscard]] bool is_busy() const { return runner_.is_running(); }
  void cancel() { runner_.cancel(); }
  void reject() override;

 Q_SIGNALS:
  void work_ended(const QString& summary, double seconds);

 private:
  enum Action { kChange, kAddPassphrase, kAddKey, kAddPeople, kRemoveSlot };

  std::optional<Credentials> new_secret();
  void lay_out();
  void start();
  void ask_whether_leaked(const Batch& edits);
  void run(const Batch& batch);
  void finish(const std::vector<JobResult>& results);
  void list_files(const Paths& added);
  void show_files(const QStringList& descriptions, const QStringList& slot_names);
  void refresh();

  Workspace& workspace_;
  bool is_editing_ = false;
  Paths files_;
  std::set<SlotType> slot_types_;  // Of all the files.
  std::map<std::filesystem::path, QString> results_;
  QStandardItemModel rows_;
  QTableView* table_ = make_table(tr("Files and what opens them"), "keysTable");
  Banner* warning_ = new Banner("revocationWarning");
  Banner* banner_ = new Banner("keysBanner");
  SecretPanel* present_ = new SecretPanel(tr("&Present passphrase"), "keys");
  QComboBox* action_ = make_choice(tr("What to do"), "keysAction");
  SecretPanel* new_passphrase_ = new SecretPanel(tr("Ne&w passphrase"), "new");
  RecoveryKeyPicker* new_key_ = new RecoveryKeyPicker("added");
  QComboBox* slot_ = make_choice(tr("Number to remove"), "keysSlot");
  PeoplePicker* people_;
  QPushButton* start_ = make_primary_button({}, "keysStart");
  ActivityPanel* activity_ = new ActivityPanel;
  QStringList notices_;
  JobRunner runner_;
};

}  // namespace warpseal::ui
