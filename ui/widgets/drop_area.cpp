#include "ui/widgets/drop_area.h"

#include <QDropEvent>
#include <QMimeData>

#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"

namespace warpseal::ui {

DropArea::DropArea(QWidget* target, const QString& title, const QString& explanation) {
  setObjectName("dropArea");
  setAccessibleName(title);
  setProperty("drop", "idle");
  target->setAcceptDrops(true);
  target->installEventFilter(this);

  auto* words = new QVBoxLayout;
  words->setSpacing(3);
  words->addStretch();
  words->addWidget(make_heading(title, 1.3));
  words->addWidget(make_note(explanation));
  words->addStretch();
  row_->setContentsMargins(24, 8, 24, 8);
  row_->setSpacing(16);
  row_->addWidget(new IconLabel(themed_icon("drop", &Colors::accent), 40));
  row_->addLayout(words, 1);
}

void DropArea::add_choosers(const QString& prefix, bool takes_folders) {
  QPushButton* add_files = make_button(tr("&Add Files…"), prefix + "AddFiles");
  connect(add_files, &QPushButton::clicked, this, [this] {
    choose_files(this, tr("Add Files"), [this](const Paths& paths) { Q_EMIT dropped(paths); });
  });
  QPushButton* add_folder = make_button(tr("Add F&older…"), prefix + "AddFolder");
  connect(add_folder, &QPushButton::clicked, this, [this] {
    choose_folder(this, tr("Add Folder"), [this](const auto& folder) { Q_EMIT dropped({folder}); });
  });
  auto* column = new QVBoxLayout;
  column->setSpacing(6);
  column->addStretch();
  column->addWidget(add_files);
  column->addWidget(add_folder);
  column->addStretch();
  row_->addLayout(column);
  add_folder->setVisible(takes_folders);
}

bool DropArea::eventFilter(QObject* /*watched*/, QEvent* event) {
  const QEvent::Type type = event->type();
  if (type == QEvent::DragLeave || type == QEvent::Drop) set_style_property(this, "drop", "idle");
  if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) return false;

  auto* drop = static_cast<QDropEvent*>(event);
  if (!isEnabled() || !drop->mimeData()->hasUrls()) return false;
  // Never a move: a file manager would delete the original.
  drop->setDropAction(Qt::CopyAction);
  drop->accept();
  if (type == QEvent::Drop) {
    Q_EMIT dropped(paths_in(*drop->mimeData()));
  } else {
    set_style_property(this, "drop", "hover");
  }
  return true;
}

}  // namespace warpseal::ui
