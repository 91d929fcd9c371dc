#include "tests/ui/screen_faults.h"

#include <algorithm>

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTabBar>

#include "ui/common/strings.h"
#include "ui/widgets/labels.h"

namespace warpseal::test {
namespace {

constexpr QSize kSmallScreen(1366, 768);

/// These show names and other data, which no catalogue has.
const QStringList& data_widgets() {
  static const QStringList names{"gpuStatus", "archiveName", "generatorWords", "linesExplanation",
                                 "benchSize", "benchMode",   "gridPath"};
  return names;
}

QStringList texts_of(const QWidget* widget) {
  if (const auto* label = qobject_cast<const QLabel*>(widget)) return {label->text()};
  if (const auto* choice = qobject_cast<const QComboBox*>(widget)) return {choice->currentText()};
  if (const auto* field = qobject_cast<const QLineEdit*>(widget)) return {field->accessibleName()};
  QStringList texts;
  if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
    for (int tab = 0; tab < tabs->count(); ++tab) texts << tabs->tabText(tab);
  }
  if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) texts << button->text();
  if (const auto* button = qobject_cast<const QPushButton*>(widget); button && button->menu()) {
    for (const QAction* action : button->menu()->actions()) {
      if (!action->isCheckable()) texts << action->text();  // The others are variants' names.
    }
  }
  return texts;
}

bool is_too_small(const QWidget* widget) {
  if (dynamic_cast<const ui::ElidedLabel*>(widget) != nullptr) return false;
  if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->wordWrap())
    return label->height() < label->heightForWidth(label->width());
  if (const auto* choice = qobject_cast<const QComboBox*>(widget))
    return choice->width() < choice->fontMetrics().horizontalAdvance(choice->currentText()) + 34;
  if (const auto* header = qobject_cast<const QHeaderView*>(widget)) {
    for (int section = 0; section < header->count(); ++section) {
      if (header->sectionSize(section) < header->sectionSizeHint(section)) return true;
    }
  }
  const bool has_text = widget->inherits("QLabel") || widget->inherits("QPushButton") ||
                        widget->inherits("QCheckBox") || widget->inherits("QRadioButton") ||
                        widget->inherits("QTabBar");
  return has_text && widget->width() < widget->sizeHint().width();
}

bool sticks_out(const QWidget* widget) {
  if (widget->isWindow()) return widget->size().boundedTo(kSmallScreen) != widget->size();
  if (widget->parentWidget()->inherits("QLineEdit") || widget->inherits("QTabBar")) return false;
  const QRect room = widget->parentWidget()->rect();
  const bool scrolls =
      qobject_cast<const QScrollArea*>(widget->parentWidget()->parent()) != nullptr;
  return widget->geometry().right() > room.right() ||
         (!scrolls && widget->geometry().bottom() > room.bottom());
}

/// Qt draws a box for such a letter, and a box is narrower than a Chinese character.
bool lacks_a_letter(const QWidget* widget, const QString& text) {
  return std::ranges::any_of(
      text, [&](QChar each) { return each.isLetter() && !widget->fontMetrics().inFont(each); });
}

QString spoken_fault(QWidget* widget) {
  const QAccessibleInterface* spoken = QAccessible::queryAccessibleInterface(widget);
  const QString name = spoken->text(QAccessible::Name);
  const bool is_control = (widget->focusPolicy() & Qt::TabFocus) != 0 ||
                          widget->inherits("QAbstractButton") || widget->inherits("QProgressBar");
  const QString description = spoken->text(QAccessible::Description);
  if (is_control && name.isEmpty() && !(widget->inherits("QComboBox") && !description.isEmpty()))
    return "has no name";
  return (name + description).contains(QRegularExpression("</?[a-z]+[ >]")) ? "speaks markup" : "";
}

void add_faults(QWidget* window, bool wants_brackets, QStringList& faults) {
  QMap<QKeySequence, QString> keys;
  const QList<QWidget*> widgets = window->findChildren<QWidget*>() << window;
  for (QWidget* widget : widgets) {
    if (!widget->isVisible() || widget->window() != window) continue;
    const QStringList texts = texts_of(widget);
    const auto note = [&](const QString& fault) {
      faults << QString(R"(%1 '%2' "%3" %4)")
                    .arg(widget->metaObject()->className(), widget->objectName(),
                         texts.value(0).left(60), fault);
    };
    if (is_too_small(widget) || sticks_out(widget)) note("is cut off");
    if (const QString fault = spoken_fault(widget); !fault.isEmpty()) note(fault);
    const auto* label = qobject_cast<const QLabel*>(widget);
    for (const QString& text : texts) {
      if (wants_brackets && text.contains(QRegularExpression("[a-z]{2}")) && !text.contains("⟦") &&
          !data_widgets().contains(widget->objectName()))
        note("is not translated");
      if (lacks_a_letter(widget, text)) note("has a letter that no font here has");
      const QKeySequence key = QKeySequence::mnemonic(text);
      const bool is_in_menu = !widget->inherits("QTabBar") && &text != &texts.front();
      if (key.isEmpty() || is_in_menu || (label != nullptr && label->buddy() == nullptr)) continue;
      if (keys.contains(key)) note(QString(R"(has in "%1" the key of "%2")").arg(text, keys[key]));
      keys[key] = text;
    }
  }
}

}  // namespace

PseudoLanguage::PseudoLanguage() {
  if (!german_.load(":/translations/warpseal_de.qm")) throw std::runtime_error("no catalogue");
}

QString PseudoLanguage::translate(const char* context, const char* source, const char* comment,
                                  int count) const {
  const QString text = source;
  if (!text.contains(QRegularExpression("[a-z]{2}")) ||
      german_.translate(context, source, comment, count).isEmpty())
    return {};
  // Each word gains two letters, which with the brackets makes a text about half as long again.
  return "⟦" + QString(text).replace(QRegularExpression("([aeiou])([a-z]*)"), R"(\1\1\1\2)") + "⟧";
}

QStringList faults_on_screen(bool wants_brackets) {
  QStringList faults;
  for (QWidget* window : QApplication::topLevelWidgets()) {
    if (window->isVisible()) add_faults(window, wants_brackets, faults);
  }
  return faults;
}

}  // namespace warpseal::test
