#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

#include "ui/common/workspace.h"
#include "ui/files/queue_runner.h"

namespace warpseal::ui {

/// The choices that apply to the next run.
class OptionsPanel : public QWidget {
  Q_OBJECT

 public:
  explicit OptionsPanel(Workspace& workspace);

  /// Shows the choices of encrypting, or only where results go.
  void set_sealing(bool sealing);
  void set_items(const Paths& to_encrypt);
  /// Originals go only if this computer can prove that the result opens.
  void allow_trash(bool allowed);

  [[nodiscard]] RunOptions options() const;
  /// So that one job's choices do not surprise the next.
  void reset();

 private:
  void choose_more();
  void choose_destination(int index);
  [[nodiscard]] const std::filesystem::path& folder() const;
  void refresh();

  Workspace& workspace_;
  EncryptRequest more_;
  bool is_sealing_ = true;
  /// Not remembered: a folder for encrypted files may be one that is synced or shared.
  std::filesystem::path plaintext_folder_;
  QComboBox* destination_ = make_choice(tr("Output folder"), "outputFolder");
  QCheckBox* remove_;
  QCheckBox* bundle_;
  QLineEdit* bundle_name_ = make_field(tr("Name of the bundle"), "bundleName");
  QLabel* summary_ = make_note({}, "optionsSummary");
  QWidget* sealing_part_;
};

}  // namespace warpseal::ui
