#include "ui/secrets/secret_field.h"

#include <QAccessibleWidget>
#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QTimer>

#include "ui/widgets/parts.h"

namespace warpseal::ui {
namespace {

constexpr const char* kSecretHint = "x-kde-passwordManagerHint";

/// Hides the text from screen readers. Qt's interface for line edits speaks it once it is revealed.
class SilentAccessible final : public QAccessibleWidget {
 public:
  explicit SilentAccessible(QWidget* field) : QAccessibleWidget(field, QAccessible::EditableText) {}

  [[nodiscard]] QAccessible::State state() const override {
    QAccessible::State state = QAccessibleWidget::state();
    state.editable = 1;
    state.passwordEdit = 1;
    return state;
  }
};

QAccessibleInterface* silent_accessible_for(const QString& /*class_name*/, QObject* object) {
  auto* field = qobject_cast<SecretField*>(object);
  return field != nullptr ? new SilentAccessible(field) : nullptr;
}

}  // namespace

void copy_secret(const QString& text, std::chrono::milliseconds lifetime) {
  auto* offer = new QMimeData;
  offer->setText(text);
  offer->setData(kSecretHint, "secret");
  // This keeps it out of Windows' clipboard history, and from being synced to other computers.
  offer->setData("ExcludeClipboardContentFromMonitorProcessing", "1");
  QGuiApplication::clipboard()->setMimeData(offer);
  // The clipboard deletes the offer when something replaces it, which cancels both of these.
  const auto clear = [] { QGuiApplication::clipboard()->clear(); };
  QTimer::singleShot(lifetime, offer, [clear] { QTimer::singleShot(0, clear); });
  QObject::connect(qApp, &QGuiApplication::aboutToQuit, offer, clear);
}

void withdraw_copied_secret() {
  QClipboard* clipboard = QGuiApplication::clipboard();
  const QMimeData* offer = clipboard->ownsClipboard() ? clipboard->mimeData() : nullptr;
  if (offer != nullptr && offer->hasFormat(kSecretHint)) clipboard->clear();
}

SecretField::SecretField(const QString& spoken_name, const QString& name)
    : reveal_(addAction(QIcon(), TrailingPosition)) {
  QAccessible::installFactory(silent_accessible_for);
  setObjectName(name);
  setAccessibleName(spoken_name);
  setAccessibleDescription(tr("Ctrl+H shows or hides the text."));
  setPlaceholderText(spoken_name);
  setMaxLength(INT_MAX);  // Otherwise Qt would silently cut a long paste.
  setAcceptDrops(false);
  // Replace the usual menu, whose Copy would leave the secret on the clipboard for good.
  add_menu_action(this, tr("Paste"), name + "Paste", [this] { paste(); });
  reveal_->setObjectName(name + "Reveal");
  reveal_->setShortcut(Qt::CTRL | Qt::Key_H);
  reveal_->setShortcutContext(Qt::WidgetShortcut);
  connect(reveal_, &QAction::triggered, this, [this] { set_revealed(!is_revealed()); });
  set_revealed(false);
}

SecretBytes SecretField::utf8() const {
  QByteArray encoded = text().toUtf8();
  const MutableByteView bytes(reinterpret_cast<uint8_t*>(encoded.data()),
                              static_cast<size_t>(encoded.size()));
  SecretBytes copy = secret_copy(bytes);
  wipe(bytes);
  return copy;
}

void SecretField::set_revealed(bool revealed) {
  if (revealed == is_revealed()) return;
  setEchoMode(revealed ? Normal : Password);
  setInputMethodHints(inputMethodHints() | Qt::ImhSensitiveData | Qt::ImhNoPredictiveText);
  reveal_->setIcon(themed_icon(revealed ? "conceal" : "reveal"));
  reveal_->setText(revealed ? tr("Hide (Ctrl+H)") : tr("Show (Ctrl+H)"));
  Q_EMIT revealed_changed(revealed);
}

// Qt cannot ask for the state of Caps Lock, but a letter in the unexpected case shows it.
void SecretField::keyPressEvent(QKeyEvent* event) {
  const QString typed = event->text();
  if (typed.toUpper() != typed.toLower()) {
    Q_EMIT caps_lock_changed((typed == typed.toUpper()) !=
                             event->modifiers().testFlag(Qt::ShiftModifier));
  } else if (event->key() == Qt::Key_CapsLock) {
    constexpr quint32 kLockMask = 2;  // In X11 and Wayland, as it was before this press.
    Q_EMIT caps_lock_changed((event->nativeModifiers() & kLockMask) == 0);
  }
  if (!event->matches(QKeySequence::Copy) && !event->matches(QKeySequence::Cut))
    return QLineEdit::keyPressEvent(event);
  if (is_revealed() && hasSelectedText()) copy_secret(selectedText());
}

bool SecretField::event(QEvent* event) {
  // Leave a paste of files to the window, even while this field has the focus.
  const bool is_paste = event->type() == QEvent::ShortcutOverride &&
                        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste);
  const QMimeData* offer = is_paste ? QGuiApplication::clipboard()->mimeData() : nullptr;
  return (offer == nullptr || !offer->hasUrls()) && QLineEdit::event(event);
}

void SecretField::focusOutEvent(QFocusEvent* event) {
  Q_EMIT caps_lock_changed(false);
  QLineEdit::focusOutEvent(event);
}

void SecretField::forget() {
  setText({});
  set_revealed(false);
}

}  // namespace warpseal::ui
