// Qt has no call for this before 6.8. Screen readers do speak a notification when it appears, so
// each window gets one that takes no room.

#include "ui/widgets/announcer.h"

#include <QAccessibleWidget>

namespace warpseal::ui {
namespace {

constexpr const char* kAnnouncerName = "announcer";

QAccessibleInterface* notification_for(const QString& /*class_name*/, QObject* object) {
  if (object == nullptr || object->objectName() != kAnnouncerName) return nullptr;
  return new QAccessibleWidget(qobject_cast<QWidget*>(object), QAccessible::Notification);
}

QWidget* announcer_of(QWidget* window) {
  auto* announcer = window->findChild<QWidget*>(kAnnouncerName, Qt::FindDirectChildrenOnly);
  if (announcer != nullptr) return announcer;
  QAccessible::installFactory(notification_for);
  announcer = new QWidget;
  announcer->setObjectName(kAnnouncerName);
  announcer->setParent(window);
  announcer->setFixedSize(1, 1);
  return announcer;
}

}  // namespace

void announce(QWidget* source, const QString& text) {
  if (text.isEmpty()) return;
  QWidget* announcer = announcer_of(source->window());
  announcer->hide();
  announcer->setAccessibleName(text);
  announcer->show();
}

}  // namespace warpseal::ui
