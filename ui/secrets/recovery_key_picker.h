#pragma once

#include "core/jobs/batch.h"
#include "ui/common/worker.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {

/// Makes and saves a recovery key, or takes one from its file.
class RecoveryKeyPicker : public QWidget {
  Q_OBJECT

 public:
  RecoveryKeyPicker(const QString& title, const QString& prefix);

  /// A new key is of no use for opening.
  void offer_new(bool offered) { new_->setVisible(offered); }

  /// Empty if no key was chosen.
  [[nodiscard]] const Credentials& credentials() const { return credentials_; }
  [[nodiscard]] bool is_reading() const { return is_reading_; }
  void forget();

 private:
  void take(const std::filesystem::path& path, bool is_new);

  Credentials credentials_;
  bool is_reading_ = false;
  QPushButton* new_;
  QPushButton* open_;
  QPushButton* drop_;
  QLabel* state_;
  Worker worker_;
};

}  // namespace warpseal::ui
