#pragma once

#include <chrono>

#include <QLineEdit>
#include <QString>

#include "core/jobs/credentials.h"

namespace warpseal::ui {

/// Copies a secret, asks clipboard managers not to keep it, and clears it after a while or at exit,
/// unless something else has been copied since.
void copy_secret(const QString& text,
                 std::chrono::milliseconds lifetime = std::chrono::seconds(30));

/// Clears it now, if the clipboard still holds it.
void withdraw_copied_secret();

/// A passphrase field with a reveal button. A screen reader never gets its text, even when shown.
class SecretField : public QLineEdit {
  Q_OBJECT

 public:
  SecretField(const QString& spoken_name, const QString& name);

  [[nodiscard]] SecretBytes utf8() const;
  void set_revealed(bool revealed);
  [[nodiscard]] bool is_revealed() const { return echoMode() == Normal; }

  /// Empties and conceals it, and drops its undo history.
  void forget();

 Q_SIGNALS:
  void revealed_changed(bool revealed);

  void caps_lock_changed(bool is_on);

 protected:
  bool event(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;

 private:
  QAction* reveal_;
};

}  // namespace warpseal::ui
