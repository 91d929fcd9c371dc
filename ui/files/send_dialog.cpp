#include "ui/files/send_dialog.h"

#include <utility>

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

#include "core/jobs/batch.h"
#include "core/jobs/inspect.h"
#include "ui/platform/desktop.h"

namespace warpseal::ui {
namespace {

struct SendInstructions {
  QString advice;
  QString instructions;
};

/// Saves `content` unless `path` holds it already, under a numbered name if `path` is taken.
std::filesystem::path save_copy_once(std::filesystem::path path, const QByteArray& content) {
  const auto holds_it = [&] {
    const std::optional<FileStatus> status = status_of(path);
    return status && status->is_regular() && std::cmp_equal(status->size, content.size()) &&
           read_small_file(path) == content;
  };
  if (holds_it()) return path;
  if (name_is_taken(path)) path = numbered_name(path);
  save_file(path, bytes_of(content.toStdString()), /*replace=*/false);
  return path;
}

SendInstructions prepare_sending(const std::filesystem::path& file, const std::stop_token& stop) {
  const SealedInfo info = inspect(file, stop);
  const std::filesystem::path whole = whole_name_of(file);
  const QString name = info.volumes > 1 ? SendDialog::tr("all %1 volumes of %2")
                                              .arg(QString::number(info.volumes), shown_name(whole))
                                        : shown_name(file);
  if (info.is_for_recipients_only()) {
    return {SendDialog::tr("Send %1. It is encrypted for people's public keys, so they need "
                           "Warpseal: a browser cannot open it.")
                .arg(name),
            SendDialog::tr("1. Save %1.\n2. Drop it on Warpseal.\n3. Type the passphrase of your "
                           "key pair, and press Decrypt.\n")
                .arg(name)};
  }
  const std::filesystem::path page =
      save_copy_once(file.parent_path() / "open-wseal.html", read_small_file(browser_page_path()));
  const QString instructions = SendDialog::tr(
                                   "1. Save %1 and %2.\n2. Open %2 in a browser, and drop %1 on "
                                   "it. Nothing is uploaded.\n3. Type the passphrase, which I will "
                                   "give you separately, and save the result.\n")
                                   .arg(name, shown_name(page));
  save_copy_once(std::filesystem::path(whole).replace_extension(".how-to-open.txt"),
                 instructions.toUtf8());
  return {SendDialog::tr("Send %1 together with %2, which is now beside it, as are these "
                         "instructions. Give the passphrase another way, such as by phone.")
              .arg(name, shown_name(page)),
          instructions};
}

}  // namespace

SendDialog::SendDialog(QWidget* parent, const std::filesystem::path& file)
    : Dialog(parent, "send", tr("Send it"), {}) {
  QPlainTextEdit* instructions = make_text_view(tr("Instructions for the receiver"), "sendText");
  instructions->setFixedHeight(7 * fontMetrics().lineSpacing());
  QPushButton* copy = make_button(tr("&Copy the Instructions"), "sendCopy");
  QPushButton* show = make_primary_button(tr("Show in Folder"), "sendShow");
  QFrame* card = make_card(make_row({instructions}), 4);
  add(card);
  add_buttons({copy, nullptr, make_closer(tr("Close")), show});
  show->setFocus();
  connect(copy, &QPushButton::clicked, this,
          [instructions] { QGuiApplication::clipboard()->setText(instructions->toPlainText()); });
  connect(show, &QPushButton::clicked, this, [file] { Desktop::show_in_folder(file); });
  const auto prepared = std::make_shared<SendInstructions>();
  worker_.attempt([=](const std::stop_token& stop) { *prepared = prepare_sending(file, stop); },
                  [=, this](const std::optional<Error>& failure) {
                    explain(failure ? explanation(*failure, file) : prepared->advice);
                    instructions->setPlainText(prepared->instructions.trimmed());
                    card->setVisible(!failure);
                    copy->setVisible(!failure);
                    open();
                  });
}

}  // namespace warpseal::ui
