#include "ui/contents/archives_panel.h"

#include "ui/common/strings.h"
#include "ui/contents/handing_over.h"
#include "ui/widgets/labels.h"

namespace warpseal::ui {

ArchivesPanel::ArchivesPanel(Workspace& workspace, OpenArchives& archives)
    : workspace_(workspace), archives_(archives), rows_(new QVBoxLayout(this)) {
  setObjectName("archives");
  setProperty("card", /*value=*/true);
  rows_->setContentsMargins(kGap, 6, 6, 6);
  rows_->setSpacing(6);
  connect(&archives, &OpenArchives::changed, this, &ArchivesPanel::refresh);
  refresh();
}

void ArchivesPanel::set_shows_recent(bool shows_recent) {
  if (std::exchange(shows_recent_, shows_recent) != shows_recent) refresh();
}

void ArchivesPanel::add_row(const std::filesystem::path& file, OpenArchive* archive) {
  auto* name = new ElidedLabel("archiveName");
  name->setText(shown_name(file));
  set_tooltip(name, shown_path(file));
  const bool is_unsaved = !archives_.pending(file).changes().empty();
  const QString lock_state = archive != nullptr ? tr("Unlocked") : tr("Locked");
  QLabel* state = make_label(
      is_unsaved ? tr("%1, with unsaved changes").arg(lock_state) : lock_state, "archiveState");
  state->setProperty("ink", "muted");
  auto* icon = archive != nullptr ? new IconLabel(themed_icon("unlocked", &Colors::accent), 18)
                                  : new IconLabel(themed_icon("lock"), 18);
  QHBoxLayout* row = make_row({icon, name, state}, 6);
  row->setStretchFactor(name, 1);
  const auto add_button = [&](const QString& text, const QString& id,
                              const std::function<void()>& action) {
    QPushButton* button = make_small_button(text, id);
    button->setAccessibleDescription(shown_name(file));
    connect(button, &QPushButton::clicked, this, action);
    row->addWidget(button);
  };
  const auto choose = [this, file] { Q_EMIT chosen(file); };
  if (archive == nullptr) {
    add_button(tr("Unlock"), "unlockArchive", choose);
    if (!is_unsaved)
      add_button(tr("Forget"), "forgetArchive", [this, file] { archives_.forget(file); });
  } else {
    add_button(tr("Contents"), "browseArchive", choose);
    if (OpenArchive::could_mount()) {
      add_button(tr("Open as Folder"), "archiveAsFolder",
                 [this, archive] { open_as_folder(workspace_, *archive, this); });
    }
    add_button(tr("Lock"), "lockArchive",
               [this, archive] { lock_when_agreed(archives_, *archive, this); });
  }
  rows_->addWidget(as_widget(row));
}

void ArchivesPanel::refresh() {
  // A row is deleted only later, since its own button may have caused this call.
  while (const std::unique_ptr<QLayoutItem> row{rows_->takeAt(0)}) {
    row->widget()->hide();
    row->widget()->deleteLater();
  }
  for (const std::unique_ptr<OpenArchive>& archive : archives_.all())
    add_row(archive->file(), archive.get());
  Paths locked = archives_.unsaved();
  for (const std::filesystem::path& file : workspace_.preferences().recent_archives) {
    if (shows_recent_ && std::ranges::count(locked, file) == 0) locked.push_back(file);
  }
  for (const std::filesystem::path& file : locked) {
    if (archives_.find(file) == nullptr) add_row(file, nullptr);
  }
  if (parentWidget() != nullptr || rows_->count() == 0) setHidden(rows_->count() == 0);
}

}  // namespace warpseal::ui
