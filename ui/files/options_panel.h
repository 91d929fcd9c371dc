#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include "ui/common/workspace.h"
#include "ui/files/queue_runner.h"

namespace warpseal::ui {

/// Holds the options for the next run.
class OptionsPanel : public QWidget {
  Q_OBJECT

 public:
  explicit OptionsPanel(Workspace& workspace);

  /// Shows all the options if `sealing`, and otherwise only where results go.
  void set_encrypting(bool sealing);
  /// Enables bundling if there are several items, and suggests a name for the bundle.
  void set_items(const Paths& to_encrypt);
  /// Enables or disables moving originals to the trash, which needs a secret with which this
  /// computer can prove that the result opens.
  void allow_trash(bool allowed);

  [[nodiscard]] RunOptions options() const;
  /// Clears the options that apply to one job, so that they do not carry over to the next.
  void reset();

 private:
  void choose_more();
  void choose_destination(int index);
  [[nodiscard]] const std::filesystem::path& folder() const;
  void refresh();

  Workspace& workspace_;
  EncryptRequest more_;
  bool is_sealing_ = true;
  /// Decrypted files go here. It is not saved, and is separate from the folder for encrypted files,
  /// which may be synced or shared.
  std::filesystem::path plaintext_folder_;
  QComboBox* destination_ = make_choice(tr("Output folder"), "outputFolder");
  QCheckBox* remove_;
  QCheckBox* bundle_;
  QLineEdit* bundle_name_ = make_field(tr("Name of the bundle"), "bundleName");
  QLabel* summary_ = make_note({}, "optionsSummary");
  QWidget* sealing_part_;
};

}  // namespace warpseal::ui
