#include "ui/files/options_panel.h"

#include <QRegularExpressionValidator>

#include "ui/files/more_options_dialog.h"
#include "ui/platform/desktop.h"

namespace warpseal::ui {

OptionsPanel::OptionsPanel(Workspace& workspace)
    : workspace_(workspace),
      remove_(make_check_box(tr("Move originals &to the %1").arg(Desktop::trash_name()),
                             "removeOriginals", {})),
      bundle_(make_check_box(tr("B&undle as"), "bundle",
                             tr("Everything goes into a single .wseal file."))) {
  destination_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  bundle_name_->setValidator(
      new QRegularExpressionValidator(QRegularExpression(file_name_pattern()), this));
  summary_->setMinimumWidth(1);
  QPushButton* more = make_button(tr("&More Options…"), "moreOptions");
  QLabel* heading = make_heading(tr("Sa&ve"));
  heading->setBuddy(destination_);
  sealing_part_ =
      make_column({remove_, as_widget(make_row({bundle_, bundle_name_})), more, summary_}, 8);
  stack_in(this, {heading, destination_, sealing_part_}, 8);

  connect(&workspace, &Workspace::preferences_changed, this, &OptionsPanel::refresh);
  connect(remove_, &QCheckBox::toggled, this, &OptionsPanel::refresh);
  connect(bundle_, &QCheckBox::toggled, this, &OptionsPanel::refresh);
  connect(destination_, &QComboBox::activated, this, &OptionsPanel::choose_destination);
  connect(more, &QPushButton::clicked, this, &OptionsPanel::choose_more);
  refresh();
}

void OptionsPanel::set_encrypting(bool sealing) {
  sealing_part_->setVisible(sealing);
  if (std::exchange(is_sealing_, sealing) != sealing) refresh();
}

const std::filesystem::path& OptionsPanel::folder() const {
  return is_sealing_ ? workspace_.preferences().output_folder : plaintext_folder_;
}

void OptionsPanel::set_items(const Paths& to_encrypt) {
  bundle_->setEnabled(to_encrypt.size() > 1);
  bundle_name_->setPlaceholderText(
      to_encrypt.size() > 1 ? tr("%1 and %2 more")
                                  .arg(shown(path_bytes(to_encrypt.front().stem())).left(40),
                                       QString::number(to_encrypt.size() - 1))
                            : tr("one file"));
  refresh();
}

void OptionsPanel::allow_trash(bool allowed) {
  if (!allowed) remove_->setChecked(false);
  remove_->setEnabled(allowed);
  set_tooltip(remove_,
              allowed
                  ? tr("Only after the result has been read back from the drive and found equal.")
                  : tr("This needs a recovery key, to prove that the result can be opened."));
}

RunOptions OptionsPanel::options() const {
  RunOptions options{more_, kdf_preset_named(workspace_.preferences().kdf).cost};
  options.choices.folder = folder();
  options.choices.removes_originals = remove_->isChecked();
  options.choices.verify = workspace_.preferences().verify || remove_->isChecked();
  const QString typed = bundle_name_->text().trimmed();
  if (bundle_->isEnabledTo(this) && bundle_->isChecked())
    options.bundle_name = to_path(typed.isEmpty() ? bundle_name_->placeholderText() : typed);
  return options;
}

void OptionsPanel::reset() {
  more_ = {};
  plaintext_folder_.clear();
  remove_->setChecked(false);
  bundle_->setChecked(false);
  bundle_name_->clear();
  refresh();
}

void OptionsPanel::choose_more() {
  more_.verify = workspace_.preferences().verify;
  auto* dialog = new MoreOptionsDialog(this, more_);
  connect(dialog, &MoreOptionsDialog::chosen, this, [this](const EncryptRequest& choices) {
    more_ = choices;
    Preferences preferences = workspace_.preferences();
    preferences.verify = choices.verify;
    workspace_.set_preferences(preferences);
    refresh();
  });
  dialog->open();
}

void OptionsPanel::refresh() {
  bundle_name_->setEnabled(bundle_->isEnabledTo(this) && bundle_->isChecked() && !more_.hides_name);
  QString summary = MoreOptionsDialog::summary(options().choices);
  if (remove_->isChecked()) {
    //: %1 is "Trash" or "Recycle Bin".
    summary.prepend(tr("The originals stay in the %1, not encrypted, until you empty it. Even then "
                       "they may be recoverable.")
                        .arg(Desktop::trash_name()) +
                    '\n');
  }
  summary_->setText(summary.trimmed());
  summary_->setHidden(summary.isEmpty());
  destination_->clear();
  destination_->addItem(tr("Beside each original"));
  if (!folder().empty()) {
    destination_->addItem(tr("In %1").arg(shown_name(folder())));
    destination_->setCurrentIndex(1);
  }
  destination_->addItem(tr("In another folder…"));
  destination_->setToolTip(plain_tooltip(shown(path_bytes(folder()))));
}

void OptionsPanel::choose_destination(int index) {
  const auto use = [this](const std::filesystem::path& folder) {
    if (!is_sealing_) {
      plaintext_folder_ = folder;
      return refresh();
    }
    Preferences preferences = workspace_.preferences();
    preferences.output_folder = folder;
    workspace_.set_preferences(preferences);
  };
  if (index == 0) use({});
  if (index == 0 || index + 1 < destination_->count()) return;
  destination_->setCurrentIndex(destination_->count() - 2);
  choose_folder(this, tr("Output Folder"), use);
}

}  // namespace warpseal::ui
