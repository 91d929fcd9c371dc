#pragma once

#include "ui/secrets/recovery_key_dialog.h"

namespace warpseal::ui {

/// Lets the user make a recovery key, type one, or choose its file.
class RecoveryKeyPicker : public QWidget {
  Q_OBJECT

 public:
  explicit RecoveryKeyPicker(const QString& prefix);

  /// Switches between encrypting and opening. Making a key is offered only for encrypting.
  void set_encrypting(bool sealing);
  void set_subject(KeySubject subject) { subject_ = std::move(subject); }

  /// Returns the chosen key. Its secret is empty if none was chosen.
  [[nodiscard]] const Credentials& credentials() const { return credentials_; }
  [[nodiscard]] bool is_reading() const { return is_reading_; }
  void forget();

 Q_SIGNALS:
  void changed();

 private:
  void ask_for_text();
  void show_buttons();
  void read(const std::filesystem::path& path);
  void take(const Credentials& key, const QString& note);

  KeySubject subject_;
  Credentials credentials_;
  bool is_sealing_ = false;
  bool is_reading_ = false;
  QAction* drop_ = nullptr;
  QAction* new_ = nullptr;
  QPushButton* menu_ = nullptr;
  QLabel* state_;
  Worker worker_;
};

}  // namespace warpseal::ui
