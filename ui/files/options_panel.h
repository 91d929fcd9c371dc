#pragma once

#include <QCheckBox>
#include <QComboBox>

#include "ui/common/workspace.h"
#include "ui/files/queue_runner.h"

namespace warpseal::ui {

/// The choices that apply to the next run.
class OptionsPanel : public QWidget {
  Q_OBJECT

 public:
  explicit OptionsPanel(Workspace& workspace);

  /// Shows only the choices that matter to what is waiting.
  void show_for(int items_to_encrypt, int items_to_decrypt);

  [[nodiscard]] RunOptions options() const;

 private:
  void show_preferences();
  void choose_destination(int index);

  Workspace& workspace_;
  QComboBox* destination_;
  QCheckBox* verify_;
  QCheckBox* bundle_;
  QCheckBox* hide_names_;
  QCheckBox* remove_;
  QLabel* trash_note_;
};

}  // namespace warpseal::ui
