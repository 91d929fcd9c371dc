#pragma once

#include "core/jobs/batch.h"
#include "ui/common/worker.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {

/// Names the items that a new key is going to open, and where their results go.
struct KeySubject {
  Paths items{};
  std::filesystem::path output_folder{};  // If empty, results go beside their items.

  /// Returns the items and the output folder, if there is one. A key should be kept away from
  /// these.
  [[nodiscard]] Paths places() const;
  /// Returns whether a result will be written to the folder that holds `file`.
  [[nodiscard]] bool has_result_beside(const std::filesystem::path& file) const;
};

/// Makes a recovery key, and gives it out only once it has been saved or printed.
class RecoveryKeyDialog : public Dialog {
  Q_OBJECT

 public:
  RecoveryKeyDialog(QWidget* parent, KeySubject subject);

 Q_SIGNALS:
  /// Signals that the user has accepted the key. `key.files` lists the copies that were saved.
  void kept(const warpseal::Credentials& key);

 private:
  void choose_location(bool as_sheet);
  void check_location(const std::filesystem::path& path, bool as_sheet);
  void save(const std::filesystem::path& path, bool as_sheet);
  void print();
  void confirm(const QString& news);

  KeySubject subject_;
  RecoveryKey key_ = RecoveryKey::generate();
  Paths copies_;
  QLabel* message_ = make_message("recoveryMessage", 3);
  QPushButton* use_ = make_primary_button(tr("Use This Key"), "recoveryUse");
  Worker worker_;
};

}  // namespace warpseal::ui
