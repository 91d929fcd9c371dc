#pragma once

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>

#include "ui/common/workspace.h"

namespace warpseal::ui {

/// Edits the preferences. Each change takes effect, and is saved, at once.
class SettingsDialog : public QDialog {
  Q_OBJECT

 public:
  SettingsDialog(Workspace& workspace, QWidget* parent);

 private:
  using Option = std::pair<QString, QVariant>;

  QComboBox* add_choice(const QString& label, const QString& name,
                        const std::vector<Option>& options, const QVariant& current,
                        void (*store)(Preferences&, const QVariant&));
  void add_note(const QString& text);
  void add_language_choice();
  void add_archive_choices();
  void add_gpu_choices();
  void list_cards(QComboBox* cards);

  Workspace& workspace_;
  QFormLayout* form_ = new QFormLayout;
};

}  // namespace warpseal::ui
