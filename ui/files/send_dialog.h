#pragma once

#include "ui/common/worker.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {

/// Puts the browser page and instructions beside an encrypted file, and says what to send.
class SendDialog : public Dialog {
  Q_OBJECT

 public:
  SendDialog(QWidget* parent, const std::filesystem::path& file);

 private:
  Worker worker_;
};

}  // namespace warpseal::ui
