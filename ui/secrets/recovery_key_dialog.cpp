#include "ui/secrets/recovery_key_dialog.h"

#include <algorithm>

#include <QDate>
#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>

#include "core/jobs/credentials.h"
#include "core/jobs/inspect.h"
#include "ui/common/messages.h"
#include "ui/secrets/recovery_sheet.h"

namespace warpseal::ui {

Paths KeySubject::places() const {
  Paths all = items;
  if (!output_folder.empty()) all.push_back(output_folder);
  return all;
}

bool KeySubject::has_result_beside(const std::filesystem::path& file) const {
  return std::ranges::any_of(items, [&](const std::filesystem::path& item) {
    std::error_code ignored;
    return equivalent(output_folder.empty() ? item.parent_path() : output_folder,
                      file.parent_path(), ignored);
  });
}

RecoveryKeyDialog::RecoveryKeyDialog(QWidget* parent, KeySubject subject)
    : Dialog(parent, "recovery", tr("A new recovery key"),
             tr("It opens your files if you forget the passphrase, and so it does for anyone who "
                "finds it. Keep it apart from the files: on paper, or on another drive.")),
      subject_(std::move(subject)) {
  QPushButton* print = make_button(tr("&Print a Sheet…"), "recoveryPrint");
  QPushButton* pdf = make_button(tr("Save the Sheet as P&DF…"), "recoveryPdf");
  QPushButton* file = make_button(tr("Save a Key &File…"), "recoveryFile");
  add(as_widget(make_row({print, pdf, file})));
  add(message_);
  add_buttons({nullptr, make_closer(tr("Cancel")), use_});
  set_note(message_, tr("Print or save it to go on. You can do more than one."));
  use_->setEnabled(false);
  connect(print, &QPushButton::clicked, this, &RecoveryKeyDialog::print);
  connect(pdf, &QPushButton::clicked, this, [this] { choose_location(true); });
  connect(file, &QPushButton::clicked, this, [this] { choose_location(false); });
  connect(use_, &QPushButton::clicked, this, [this] {
    Q_EMIT kept({.secret = {.keys = {key_}}, .files = copies_});
    accept();
  });
}

void RecoveryKeyDialog::choose_location(bool as_sheet) {
  choose_new_file(
      this, tr("Save the Recovery Key"),
      "warpseal-recovery-" + QDate::currentDate().toString(Qt::ISODate) +
          (as_sheet ? ".pdf" : ".key"),
      [this, as_sheet](const auto& path) { check_location(path, as_sheet); },
      folder_apart_from(subject_.places()));
}

void RecoveryKeyDialog::check_location(const std::filesystem::path& path, bool as_sheet) {
  if (std::ranges::any_of(subject_.items, std::bind_front(lies_inside, path))) {
    return set_note(message_,
                    tr("Not saved: there it would be encrypted inside the very file that it opens. "
                       "Choose another place."),
                    Tone::bad);
  }
  if (!subject_.has_result_beside(path)) return save(path, as_sheet);
  ask(this, tr("Keep the key beside the file that it opens?"),
      tr("Whoever gets a copy of this folder could open the file, and if the folder is lost the "
         "key goes with it."),
      {{tr("Save It Here"), "saveBeside", [=, this] { save(path, as_sheet); }},
       {tr("Choose Another Place"), "saveElsewhere", [=, this] { choose_location(as_sheet); }}});
}

void RecoveryKeyDialog::save(const std::filesystem::path& path, bool as_sheet) {
  worker_.attempt(
      [path, content = as_sheet ? recovery_sheet_pdf(key_, subject_.items) : key_file_text(key_)](
          const std::stop_token& stop) { save_file(path, content, /*replace=*/false, stop); },
      [this, path](const std::optional<Error>& failure) {
        if (!failure) {
          copies_.push_back(path);
          return confirm(tr("Saved as %1").arg(shown_path(path)));
        }
        set_note(message_,
                 failure->is_clash() ? shown(msg::key_never_replaced) : explanation(*failure),
                 Tone::bad);
      });
}

void RecoveryKeyDialog::print() {
  if (QPrinterInfo::availablePrinterNames().isEmpty())
    return set_note(message_, tr("No printer was found. Save the sheet as PDF instead."),
                    Tone::bad);
  const auto printer = std::make_shared<QPrinter>();
  auto* dialog = new QPrintDialog(printer.get(), this);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setOption(QPrintDialog::PrintToFile, false);  // That file would not be private.
  connect(dialog, &QDialog::accepted, this, [this, printer] {
    print_recovery_sheet(key_, subject_.items, *printer);
    if (printer->printerState() == QPrinter::Error)
      return set_note(message_, tr("It could not be printed."), Tone::bad);
    confirm(tr("Sent to the printer. Go on only when you can read the key on the sheet."));
  });
  dialog->open();
}

void RecoveryKeyDialog::confirm(const QString& news) {
  set_note(message_, news, Tone::good);
  use_->setEnabled(true);
  use_->setFocus();
}

}  // namespace warpseal::ui
