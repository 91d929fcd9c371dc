#include "ui/files/options_panel.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {

OptionsPanel::OptionsPanel(Workspace& workspace)
    : workspace_(workspace),
      destination_(make_choice(tr("Output folder"), "outputFolder")),
      verify_(make_check_box(tr("&Verify after encrypting"), "verifyAfter",
                             tr("Reads the result back from the drive, decrypts it with OpenSSL "
                                "and compares it with the original."))),
      bundle_(make_check_box(tr("B&undle into one file"), "bundle",
                             tr("All the plain items go into a single .wseal file."))),
      hide_names_(
          make_check_box(tr("Hide &names"), "hideNames",
                         tr("The name is stored inside, and the result gets a random one."))),
      remove_(make_check_box(
          tr("Move originals to the &Trash"), "removeOriginals",
          tr("Only after the result has been read back from the drive and found equal."))),
      trash_note_(make_note(tr("The plaintext stays in the Trash until you empty it, and may be "
                               "recoverable even then."))) {
  destination_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(make_heading(tr("Output")));
  column->addWidget(destination_);
  for (QWidget* option :
       std::initializer_list<QWidget*>{verify_, bundle_, hide_names_, remove_, trash_note_})
    column->addWidget(option);
  connect(remove_, &QCheckBox::toggled, this, &OptionsPanel::show_preferences);

  show_preferences();
  connect(&workspace, &Workspace::preferences_changed, this, &OptionsPanel::show_preferences);
  connect(destination_, &QComboBox::activated, this, &OptionsPanel::choose_destination);
  connect(verify_, &QCheckBox::clicked, this, [this](bool checked) {
    Preferences preferences = workspace_.preferences();
    preferences.verify = checked;
    workspace_.set_preferences(preferences);
  });
}

void OptionsPanel::show_for(int items_to_encrypt, int items_to_decrypt) {
  for (QWidget* option : {verify_, hide_names_, remove_})
    option->setVisible(items_to_encrypt > 0 || items_to_decrypt == 0);
  bundle_->setVisible(items_to_encrypt > 1);
  trash_note_->setVisible(remove_->isChecked() && !remove_->isHidden());
}

RunOptions OptionsPanel::options() const {
  return {workspace_.preferences(), bundle_->isChecked(), hide_names_->isChecked(),
          remove_->isChecked()};
}

void OptionsPanel::show_preferences() {
  const Preferences& preferences = workspace_.preferences();
  verify_->setChecked(options().verifies());
  verify_->setEnabled(!remove_->isChecked());
  trash_note_->setVisible(remove_->isChecked());
  destination_->clear();
  destination_->addItem(tr("Beside each original"));
  if (!preferences.output_folder.empty()) {
    destination_->addItem(themed_icon("folder"), shown_name(preferences.output_folder));
    destination_->setCurrentIndex(1);
  }
  destination_->addItem(tr("Choose a folder…"));
  destination_->setToolTip(plain_tooltip(shown(preferences.output_folder.native())));
}

void OptionsPanel::choose_destination(int index) {
  const auto use = [this](const std::filesystem::path& folder) {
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
