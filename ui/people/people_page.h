#pragma once

#include <QStandardItemModel>
#include <QTableView>

#include "ui/activity/job_runner.h"
#include "ui/page.h"
#include "ui/widgets/labels.h"

namespace warpseal::ui {

/// Implements the People tab, which manages the user's own key pair and their contacts.
class PeoplePage : public Page {
  Q_OBJECT

 public:
  explicit PeoplePage(Workspace& workspace);

  [[nodiscard]] bool is_busy() const override;
  void cancel() override;
  void add_paths(const Paths& /*paths*/) override {}
  [[nodiscard]] QString help_page() const override { return "send-a-file.md"; }

 private:
  void showEvent(QShowEvent* event) override;
  QWidget* make_contacts();
  QFrame* make_own_key();
  /// Restores the key pair from `backup`, or makes a new one if that is empty.
  void set_up_key_pair(const std::filesystem::path& backup);
  void back_up();
  void remove_contact();
  void report(const std::optional<Error>& failure, const QString& success);
  void refresh();

  Workspace& workspace_;
  AddressBook& book_;
  QStandardItemModel rows_;
  QTableView* table_ = make_table(tr("Contacts"), "contacts");
  Banner* banner_ = new Banner("peopleBanner");
  QLabel* about_ = make_note();
  QPlainTextEdit* public_key_ = make_text_view(tr("Your public key"), "ownKey");
  QLabel* backup_state_ = make_message("backupState", 1);
  QWidget* with_key_ = nullptr;
  QPushButton* restore_ = make_button(tr("&Restore a Backup…"), "restoreKey");
  QPushButton* primary_ = make_primary_button({}, "peoplePrimary");
  JobRunner runner_;
  Worker file_access_;
};

}  // namespace warpseal::ui
