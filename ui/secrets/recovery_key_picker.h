#pragma once

#include <filesystem>
#include <optional>

#include "core/container/recovery_key.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {

/// Makes and saves a recovery key, or takes one from its file.
class RecoveryKeyPicker : public QWidget {
  Q_OBJECT

 public:
  RecoveryKeyPicker(const QString& title, const QString& prefix);

  /// A new key is of no use for opening.
  void offer_new(bool offered) { new_->setVisible(offered); }

  [[nodiscard]] const std::optional<RecoveryKey>& key() const { return key_; }
  [[nodiscard]] const std::filesystem::path& key_file() const { return key_file_; }
  void forget();

 private:
  void take(const std::filesystem::path& path, bool is_new);

  std::optional<RecoveryKey> key_;
  std::filesystem::path key_file_;
  QPushButton* new_;
  QPushButton* open_;
  QPushButton* drop_;
  QLabel* state_;
};

}  // namespace warpseal::ui
