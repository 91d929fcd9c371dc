#pragma once

#include <map>

#include <QComboBox>
#include <QStandardItemModel>

#include "ui/activity/activity_panel.h"
#include "ui/activity/job_runner.h"
#include "ui/page.h"
#include "ui/secrets/secret_panel.h"
#include "ui/widgets/labels.h"

namespace warpseal::ui {

/// Changes, adds and removes the passphrases and recovery keys of encrypted files.
class KeysPage : public Page {
  Q_OBJECT

 public:
  explicit KeysPage(const Workspace& workspace);

  [[nodiscard]] bool is_busy() const override { return runner_.is_running(); }
  void cancel() override { runner_.cancel(); }
  void add_paths(const Paths& paths) override;

 private:
  enum Action { kChange, kAddPassphrase, kAddKey, kRemoveSlot };

  std::optional<Credentials> new_secret();
  void start();
  void finish(int changed, const std::optional<Error>& first_failure);
  void list_files();
  void show_files(const QStringList& descriptions, size_t most_slots);
  void refresh();

  Paths files_;
  std::map<std::filesystem::path, QString> results_;
  QStandardItemModel rows_;
  Banner* banner_ = new Banner("keysBanner");
  SecretPanel* present_ = new SecretPanel(tr("Present passphrase"), "keys");
  QComboBox* action_ = make_choice(tr("What to do"), "keysAction");
  SecretPanel* new_passphrase_ = new SecretPanel(tr("New passphrase"), "new");
  RecoveryKeyPicker* new_key_ = new RecoveryKeyPicker(tr("Key to add"), "added");
  QComboBox* slot_ = make_choice(tr("Slot to remove"), "keysSlot");
  QPushButton* clear_ = make_flat_button(tr("Clear"), "keysClear");
  QPushButton* start_ = make_primary_button({}, "keysStart");
  ActivityPanel* activity_ = new ActivityPanel;
  QStringList notices_;
  JobRunner runner_;
};

}  // namespace warpseal::ui
