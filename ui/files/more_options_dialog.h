#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "core/jobs/batch.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {

/// Offers the options of encrypting that most jobs do without.
class MoreOptionsDialog : public Dialog {
  Q_OBJECT

 public:
  MoreOptionsDialog(QWidget* parent, const EncryptRequest& choices);

  /// Returns a few words on the options that are not at their defaults, or an empty string.
  static QString summary(const EncryptRequest& choices);

 Q_SIGNALS:
  void chosen(const warpseal::EncryptRequest& choices);

 private:
  /// Adds a check box, with the setting that it enables at its right and its help below.
  QCheckBox* add_option(const QString& text, const QString& name, const QString& help, bool is_on,
                        QWidget* setting = nullptr);
  void submit();

  QComboBox* level_ = make_choice(tr("Compression level"), "level");
  QComboBox* percent_;
  QLineEdit* volume_size_ = make_field(tr("Size of a volume"), "volumeSize");
  QPlainTextEdit* patterns_ = make_text_view(tr("Patterns to leave out"), "patterns");
  QLabel* message_ = make_label({}, "optionsMessage");
  QCheckBox* compress_;
  QCheckBox* protect_;
  QCheckBox* split_;
  QCheckBox* hide_names_;
  QCheckBox* verify_;
  QCheckBox* skip_;
  QCheckBox* follow_;
};

}  // namespace warpseal::ui
