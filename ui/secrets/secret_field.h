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

/// Clears the clipboard now, if it still holds a secret from `copy_secret`.
void withdraw_copied_secret();

/// Takes a passphrase, and has a button to reveal it. A screen reader never gets its text, even
/// when it is revealed.
class SecretField : public QLineEdit {
  Q_OBJECT

 public:
  SecretField(const QString& spoken_name, const QString& name);

  [[nodiscard]] SecretBytes utf8() const;
  void set_revealed(bool revealed);
  [[nodiscard]] bool is_revealed() const { return echoMode() == Normal; }

  /// Empties and conceals the field, and drops its undo history.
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
