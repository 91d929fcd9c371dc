#include "ui/widgets/drop_area.h"

#include <QDropEvent>
#include <QMimeData>

#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"

namespace warpseal::ui {

DropArea::DropArea(QWidget* target, const QString& prefix, const QString& title,
                   const QString& explanation)
    : title_(make_heading(title, 1.2)), explanation_(make_note(explanation)) {
  setObjectName("dropArea");
  setAccessibleName(title);
  setProperty("drop", "idle");
  target->setAcceptDrops(true);
  target->installEventFilter(this);

  QAction* add_files = add_menu_action(this, tr("&Add Files…"), {}, [this] {
    choose_files(this, tr("Add Files"), [this](const Paths& paths) { Q_EMIT dropped(paths); });
  });
  add_files->setShortcut(QKeySequence::Open);
  add_files->setShortcutContext(Qt::WindowShortcut);
  QAction* add_folder = add_menu_action(this, tr("Add F&older…"), {}, [this] {
    choose_folder(this, tr("Add Folder"), [this](const auto& folder) { Q_EMIT dropped({folder}); });
  });
  row_->setContentsMargins(16, 8, 16, 8);
  row_->setSpacing(14);
  row_->addStretch();
  row_->addWidget(new IconLabel(themed_icon("drop", &Colors::accent), 36), 0, Qt::AlignCenter);
  row_->addWidget(make_column({title_, explanation_}, 3));
  row_->addWidget(
      as_widget(make_row({follow_action(make_button({}, prefix + "AddFiles"), add_files),
                          follow_action(make_button({}, prefix + "AddFolder"), add_folder)})),
      0, Qt::AlignCenter);
  row_->addStretch();
  set_large(false);
}

void DropArea::set_large(bool large) {
  row_->setDirection(large ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
  for (const int end : {0, row_->count() - 1}) row_->setStretch(end, large ? 1 : 0);
  row_->setStretch(2, large ? 0 : 1);
  for (QLabel* label : {title_, explanation_})
    label->setAlignment(large ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignVCenter);
  setSizePolicy(QSizePolicy::Preferred, large ? QSizePolicy::Expanding : QSizePolicy::Maximum);
}

bool DropArea::eventFilter(QObject* /*watched*/, QEvent* event) {
  const QEvent::Type type = event->type();
  if (type == QEvent::DragLeave || type == QEvent::Drop) set_style_property(this, "drop", "idle");
  if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop) return false;

  auto* drop = static_cast<QDropEvent*>(event);
  if (!isEnabled() || !drop->mimeData()->hasUrls()) return false;
  // Always accept as a copy: after a move, a file manager would delete the original.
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
