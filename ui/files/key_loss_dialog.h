#pragma once

#include <QCheckBox>

#include "core/jobs/batch.h"
#include "ui/secrets/secret_panel.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {

/// Says which keys of a file would not open the one that replaces it, and offers to keep them.
class KeyLossDialog : public Dialog {
  Q_OBJECT

 public:
  struct Answer {
    KeyLossChoice choice{ClashChoice::refuse};
    bool is_for_the_rest = false;
  };

  /// Opens the dialog at once, and calls `answered` however it closes.
  KeyLossDialog(QWidget* parent, const std::filesystem::path& file, const KeyLoss& loss,
                bool has_more_files, std::function<void(const Answer&)> answered);

 private:
  void choose(const KeyLossChoice& choice);
  void keep_keys();

  Answer answer_;
  SecretPanel* old_secret_ = nullptr;
  QCheckBox* for_the_rest_;
};

}  // namespace warpseal::ui
