// Qt has no call for this before 6.8. Screen readers do speak a notification when it appears, so
// each piece of news is one, which takes no room and soon goes.

#include "ui/widgets/announcer.h"

#include <QAccessibleWidget>
#include <QTimer>

namespace warpseal::ui {
namespace {

constexpr const char* kNotificationName = "notification";
constexpr std::chrono::seconds kTimeToRead(10);

QAccessibleInterface* notification_for(const QString& /*class_name*/, QObject* object) {
  if (object == nullptr || object->objectName() != kNotificationName) return nullptr;
  return new QAccessibleWidget(qobject_cast<QWidget*>(object), QAccessible::Notification);
}

}  // namespace

void announce(QWidget* source, const QString& text) {
  if (text.isEmpty()) return;
  // Inside a dialog, it would make Orca read out all of the dialog first.
  QWidget* main_window = source;
  while (main_window->parentWidget() != nullptr) main_window = main_window->parentWidget();
  QAccessible::installFactory(notification_for);
  auto* notification = new QWidget;
  notification->setObjectName(kNotificationName);
  notification->setAccessibleName(text);
  notification->setParent(main_window);
  notification->setFixedSize(1, 1);
  notification->show();
  QTimer::singleShot(kTimeToRead, notification, &QObject::deleteLater);
}

}  // namespace warpseal::ui
