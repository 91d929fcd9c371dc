#include "ui/common/style.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace warpseal::ui {

Style::Style() : QProxyStyle("fusion") {
  qApp->installEventFilter(this);
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* returned) const {
  if (hint == SH_UnderlineShortcut) return is_alt_held_ ? 1 : 0;
  if (hint == SH_LineEdit_PasswordCharacter) return u'•';
  return QProxyStyle::styleHint(hint, option, widget, returned);
}

bool Style::eventFilter(QObject* /*receiver*/, QEvent* event) {
  const QEvent::Type type = event->type();
  const bool is_alt = (type == QEvent::KeyPress || type == QEvent::KeyRelease) &&
                      static_cast<QKeyEvent*>(event)->key() == Qt::Key_Alt;
  // After Alt+Tab, the release goes to another program.
  if (!is_alt && type != QEvent::WindowDeactivate) return false;
  const bool is_held = type == QEvent::KeyPress;
  if (std::exchange(is_alt_held_, is_held) == is_held) return false;
  for (QWidget* window : QApplication::topLevelWidgets()) window->update();
  return false;
}

}  // namespace warpseal::ui
