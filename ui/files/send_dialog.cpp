#include "ui/files/send_dialog.h"

#include <utility>

#include <QButtonGroup>
#include <QClipboard>
#include <QGuiApplication>

#include "core/jobs/batch.h"
#include "core/jobs/inspect.h"
#include "ui/platform/desktop.h"

namespace warpseal::ui {
namespace {

struct SendInstructions {
  std::filesystem::path file;
  QString advice;
  QString instructions;
};

/// Saves `content` unless `path` holds it already, under a numbered name if `path` is taken.
std::filesystem::path save_copy_once(std::filesystem::path path, const QByteArray& content) {
  const auto holds_it = [&] {
    const std::optional<FileStatus> status = status_of(path);
    return status && status->is_regular() && std::cmp_equal(status->size, content.size()) &&
           read_small_file(path, status->size) == content;
  };
  if (holds_it()) return path;
  if (name_is_taken(path)) path = numbered_name(path);
  save_file(path, bytes_of(content.toStdString()), /*replace=*/false);
  return path;
}

QString name_with_volumes(const std::filesystem::path& file, const SealedInfo& info) {
  if (info.volumes <= 1) return shown_name(file);
  return SendDialog::tr("all %1 volumes of %2")
      .arg(QString::number(info.volumes), shown_name(whole_name_of(file)));
}

QString numbered(const QStringList& steps) {
  QString text;
  for (qsizetype i = 0; i < steps.size(); ++i)
    text += QString::number(i + 1) + ". " + steps[i] + '\n';
  return text;
}

QString passphrase_step() {
  return SendDialog::tr(
      "Type the passphrase, which I will give you separately, and save the result.");
}

QString passphrase_advice() {
  return SendDialog::tr("Give the passphrase another way, such as by phone.");
}

SendInstructions for_public_keys(const std::filesystem::path& file, const QString& name) {
  return {file,
          SendDialog::tr("Send %1. It is encrypted for people's public keys, so they need "
                         "Warpseal: a browser cannot open it.")
              .arg(name),
          numbered({SendDialog::tr("Save %1.").arg(name), SendDialog::tr("Drop it on Warpseal."),
                    SendDialog::tr("Type the passphrase of your key pair, and press Decrypt.")})};
}

SendInstructions for_attachment(const std::filesystem::path& attachment) {
  const QString name = shown_name(attachment);
  return {
      attachment,
      SendDialog::tr("Attach %1 to your message.").arg(name) + ' ' + passphrase_advice(),
      numbered({SendDialog::tr("Save %1, and open it in a browser. Nothing is uploaded.").arg(name),
                passphrase_step()})};
}

SendInstructions save_attachment(const std::filesystem::path& file, const std::stop_token& stop) {
  const std::string attachment =
      attachment_of(file, read_small_file(browser_page_path()).toStdString(), stop);
  const std::filesystem::path usual_name = with_suffix(whole_name_of(file), ".html");
  SendInstructions result =
      for_attachment(save_copy_once(usual_name, QByteArray::fromStdString(attachment)));
  if (result.file != usual_name) {
    result.advice += ' ' + SendDialog::tr("Do not send %1, which may have older content or keys.")
                               .arg(shown_name(usual_name));
  }
  return result;
}

SendInstructions save_page_beside(const std::filesystem::path& file, const QString& name) {
  const QString page = shown_name(
      save_copy_once(file.parent_path() / "open-wseal.html", read_small_file(browser_page_path())));
  const QString instructions =
      numbered({SendDialog::tr("Save %1 and %2.").arg(name, page),
                SendDialog::tr("Open %2 in a browser, and drop %1 on it. Nothing is uploaded.")
                    .arg(name, page),
                passphrase_step()});
  save_copy_once(whole_name_of(file).replace_extension(".how-to-open.txt"), instructions.toUtf8());
  return {
      file,
      SendDialog::tr("Send %1 together with %2, which is now beside it, as are these instructions.")
              .arg(name, page) +
          ' ' + passphrase_advice(),
      instructions};
}

}  // namespace

SendDialog::SendDialog(QWidget* parent, std::filesystem::path file)
    : Dialog(parent, "send", tr("Send it"), {}), file_(std::move(file)) {
  const auto way = [](QRadioButton* button, const QString& name, const QString& help) {
    button->setObjectName(name);
    button->setAccessibleDescription(help);
    QLabel* note = make_note(help);
    note->setIndent(24);
    return make_column({button, note}, 2);
  };
  ways_ = make_column(
      {way(as_one_, "sendAsOne",
           tr("A web page with the encrypted file inside, a third larger than that file. The "
              "receiver only opens it.")),
       way(as_two_, "sendAsTwo",
           tr("The .wseal file, and the page that opens it. Some mail filters refuse a page, but "
              "the receiver can then get it another way, or use Warpseal."))},
      kGap);
  auto* group = new QButtonGroup(this);
  for (QRadioButton* button : {as_one_, as_two_}) group->addButton(button);
  as_one_->setChecked(true);
  instructions_->setFixedHeight(7 * fontMetrics().lineSpacing());
  add(ways_);
  add(card_);
  add_buttons({copy_, nullptr, make_closer(tr("Close")), show_, prepare_});
  for (QWidget* part : std::initializer_list<QWidget*>{ways_, card_, copy_, show_, prepare_})
    part->hide();
  connect(copy_, &QPushButton::clicked, this,
          [this] { QGuiApplication::clipboard()->setText(instructions_->toPlainText()); });
  connect(show_, &QPushButton::clicked, this, [this] { Desktop::show_in_folder(to_send_); });
  connect(prepare_, &QPushButton::clicked, this, [this] { prepare(as_one_->isChecked()); });

  const auto has_choice = std::make_shared<bool>(false);
  worker_.attempt(
      [has_choice, file = file_](const std::stop_token& stop) {
        *has_choice = fits_an_attachment(file) && !inspect(file, stop).is_for_recipients_only();
      },
      [this, has_choice](const std::optional<Error>& /*failure*/) {
        if (!*has_choice) return prepare(/*as_one=*/false);  // That reports any failure.
        explain(tr("The receiver needs only a browser and the passphrase."));
        ways_->show();
        prepare_->show();
        open();
        prepare_->setFocus();
      });
}

void SendDialog::prepare(bool as_one) {
  prepare_->setEnabled(false);
  const auto prepared = std::make_shared<SendInstructions>();
  worker_.attempt(
      [prepared, as_one, file = file_](const std::stop_token& stop) {
        const SealedInfo info = inspect(file, stop);
        if (info.is_attachment) {
          *prepared = for_attachment(file);
        } else if (info.is_for_recipients_only()) {
          *prepared = for_public_keys(file, name_with_volumes(file, info));
        } else if (as_one) {
          *prepared = save_attachment(file, stop);
        } else {
          *prepared = save_page_beside(file, name_with_volumes(file, info));
          if (!fits_an_attachment(file))
            prepared->advice.prepend(
                tr("It is over 100 MB, which is too large for one attachment.") + ' ');
        }
      },
      [this, prepared](const std::optional<Error>& failure) {
        to_send_ = prepared->file;
        instructions_->setPlainText(prepared->instructions.trimmed());
        ways_->hide();
        prepare_->hide();
        for (QWidget* part : std::initializer_list<QWidget*>{card_, copy_, show_})
          part->setHidden(failure.has_value());
        show_->setFocus();
        explain(failure ? explanation(*failure, file_) : prepared->advice);
        open();
      });
}

}  // namespace warpseal::ui
