#pragma once

#include <QPlainTextEdit>
#include <QRadioButton>

#include "ui/common/worker.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {

/// Puts an encrypted file inside the web page, or the page beside it, and says what to send.
class SendDialog : public Dialog {
  Q_OBJECT

 public:
  SendDialog(QWidget* parent, std::filesystem::path file);

 private:
  void prepare(bool as_one);

  std::filesystem::path file_;
  std::filesystem::path to_send_;
  QRadioButton* as_one_ = new QRadioButton(tr("As &one attachment"));
  QRadioButton* as_two_ = new QRadioButton(tr("As &two files"));
  QWidget* ways_ = nullptr;
  QPlainTextEdit* instructions_ = make_text_view(tr("Instructions for the receiver"), "sendText");
  QFrame* card_ = make_card(make_row({instructions_}), 4);
  QPushButton* copy_ = make_button(tr("&Copy the Instructions"), "sendCopy");
  QPushButton* show_ = make_primary_button(tr("Show in Folder"), "sendShow");
  QPushButton* prepare_ = make_primary_button(tr("Continue"), "sendPrepare");
  Worker worker_;
};

}  // namespace warpseal::ui
