#include "ui/files/more_options_dialog.h"

#include "core/base/text.h"
#include "ui/activity/parity_dialog.h"

namespace warpseal::ui {
namespace {

QString in_largest_whole_unit(uint64_t bytes, uint64_t step, QStringList units) {
  for (; bytes % step == 0 && units.size() > 1; bytes /= step) units.removeFirst();
  return QString::number(bytes) + ' ' + units.first();
}

/// Formats a size without rounding, so that `parse_size` reads back the same number.
QString exact_size(uint64_t bytes) {
  const QString binary = in_largest_whole_unit(bytes, kKiB, {"B", "KiB", "MiB", "GiB"});
  const QString decimal = in_largest_whole_unit(bytes, 1000, {"B", "kB", "MB", "GB"});
  const auto digits = [](const QString& size) { return size.indexOf(' '); };
  return digits(decimal) < digits(binary) ? decimal : binary;
}

}  // namespace

MoreOptionsDialog::MoreOptionsDialog(QWidget* parent, const EncryptRequest& choices)
    : Dialog(parent, "options", tr("More options"),
             tr("All but verifying apply to this job only.")),
      percent_(make_parity_choice("percent")) {
  for (const auto& [text, level] :
       {std::pair(tr("Fastest"), 1), std::pair(tr("Normal"), kDefaultCompressionLevel),
        std::pair(tr("Smaller"), 9), std::pair(tr("Smallest"), kMaxCompressionLevel)})
    level_->addItem(tr("%1 (level %2)").arg(text).arg(level), level);
  level_->setCurrentIndex(
      level_->findData(choices.compression_level.value_or(kDefaultCompressionLevel)));
  percent_->setCurrentIndex(
      percent_->findData(choices.parity_percent.value_or(kDefaultParityPercent)));
  volume_size_->setText(exact_size(choices.volume_bytes.value_or(kVolumeBytesForFat32)));
  compress_ = add_option(tr("&Compress"), "compress",
                         tr("For documents and disk images. The size then hints at the content."),
                         choices.compression_level.has_value(), level_);
  protect_ = add_option(tr("Add &repair data (parity)"), "protect",
                        tr("A .parity file beside the result, which can mend later damage."),
                        choices.parity_percent.has_value(), percent_);
  split_ =
      add_option(tr("&Split into volumes"), "split",
                 tr("Several smaller files; 4000 MiB fits any USB stick. Opening needs them all."),
                 choices.volume_bytes.has_value(), volume_size_);
  hide_names_ = add_option(tr("&Hide names"), "hideNames",
                           tr("The name is stored inside, and the result gets a random one."),
                           choices.hides_name);
  verify_ = add_option(tr("&Verify after encrypting"), "verifyAfter",
                       tr("Reads the result back from the drive and compares it."), choices.verify);
  skip_ = add_option(tr("Skip what cannot &be read"), "skipUnreadable",
                     tr("Instead of stopping. What is left out is listed, and never removed."),
                     choices.walk.skips_unreadable);
  follow_ = add_option(tr("&Follow links"), "followLinks",
                       tr("Stores what links lead to, instead of the links."),
                       choices.walk.follows_links);
  QLabel* leave_out = make_label(tr("&Leave out these names, one on each line"));
  leave_out->setBuddy(patterns_);
  patterns_->setReadOnly(false);
  patterns_->setPlaceholderText(tr("For example *.tmp or node_modules"));
  patterns_->setPlainText(shown_lines(choices.walk.excluded.patterns()).join('\n'));
  patterns_->setFixedHeight(3 * fontMetrics().lineSpacing() + kGap);
  add(make_column({leave_out, make_card(make_row({patterns_}), 2)}, 4));
  QPushButton* done = make_primary_button(tr("Done"), "optionsDone");
  add_buttons({message_, nullptr, make_closer(tr("Cancel")), done});
  connect(done, &QPushButton::clicked, this, &MoreOptionsDialog::submit);
}

QCheckBox* MoreOptionsDialog::add_option(const QString& text, const QString& name,
                                         const QString& help, bool is_on, QWidget* setting) {
  QCheckBox* box = make_check_box(text, name, {});
  box->setAccessibleDescription(help);
  box->setChecked(is_on);
  QLabel* note = make_note(help);
  note->setWordWrap(false);
  note->setIndent(24);
  QHBoxLayout* row = make_row({box, nullptr});
  if (setting != nullptr) {
    setting->setMinimumWidth(24 * fontMetrics().horizontalAdvance('0'));
    setting->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setting->setEnabled(is_on);
    row->addWidget(setting);
    connect(box, &QCheckBox::toggled, setting, &QWidget::setEnabled);
  }
  add(make_column({as_widget(row), note}, 0));
  return box;
}

void MoreOptionsDialog::submit() {
  EncryptRequest choices{
      .input = {},
      .verify = verify_->isChecked(),
      .hides_name = hide_names_->isChecked(),
      .walk = {.skips_unreadable = skip_->isChecked(), .follows_links = follow_->isChecked()}};
  if (compress_->isChecked()) choices.compression_level = level_->currentData().toInt();
  if (protect_->isChecked()) choices.parity_percent = percent_->currentData().toDouble();
  if (split_->isChecked()) {
    choices.volume_bytes = parse_size(volume_size_->text().trimmed().toStdString());
    if (choices.volume_bytes < kMinVolumeBytes) {
      volume_size_->setFocus();
      return set_note(message_, tr("Give a size such as 20 MiB, from 4 KiB up."), Tone::bad);
    }
  }
  std::vector<std::string> patterns;
  for (const QString& line : patterns_->toPlainText().split('\n')) {
    if (!line.trimmed().isEmpty()) patterns.push_back(line.trimmed().toStdString());
  }
  choices.walk.excluded = Exclusions(patterns);
  Q_EMIT chosen(choices);
  accept();
}

QString MoreOptionsDialog::summary(const EncryptRequest& choices) {
  QStringList parts;
  if (choices.compression_level) parts << tr("compressed");
  if (choices.parity_percent) parts << tr("%1% repair data").arg(*choices.parity_percent);
  if (choices.volume_bytes) parts << tr("volumes of %1").arg(exact_size(*choices.volume_bytes));
  if (choices.hides_name) parts << tr("names hidden");
  if (!choices.verify) parts << tr("not verified");
  if (choices.walk.skips_unreadable) parts << tr("unreadable files skipped");
  if (choices.walk.follows_links) parts << tr("links followed");
  QString text = sentence(listed(parts));
  if (!choices.walk.excluded.empty())
    text += ' ' + tr("Leaves out %1").arg(listed(shown_lines(choices.walk.excluded.patterns())));
  return text.trimmed();
}

}  // namespace warpseal::ui
