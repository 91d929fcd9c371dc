#include "ui/platform/desktop.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>
#include <QDBusVariant>
#include <QDesktopServices>
#include <QLoggingCategory>
#include <QPalette>
#include <QUrl>

#include "ui/common/fallback_font.h"
#include "ui/platform/linux/bus.h"

namespace warpseal::ui {
namespace {

constexpr const char* kPortal = "org.freedesktop.portal.Desktop";
constexpr const char* kPortalPath = "/org/freedesktop/portal/desktop";
constexpr const char* kPortalSettings = "org.freedesktop.portal.Settings";
constexpr const char* kAppearanceGroup = "org.freedesktop.appearance";
constexpr const char* kSchemeKey = "color-scheme";
constexpr uint kDarkScheme = 1;

QUrl url_of(const std::filesystem::path& path) {
  return QUrl::fromEncoded("file://" + QByteArray::fromStdString(path).toPercentEncoding("/"));
}

QDBusPendingCall call_desktop(const QString& service, const QString& path, const QString& interface,
                              const QString& method, const QVariantList& arguments) {
  QDBusMessage message = QDBusMessage::createMethodCall(service, path, interface, method);
  message.setArguments(arguments);
  return QDBusConnection::sessionBus().asyncCall(message);
}

/// Follows the desktop's colour scheme. Qt connects a D-Bus signal only to a named slot.
class SchemeListener : public QObject {
  Q_OBJECT

 public:
  explicit SchemeListener(Desktop& desktop) : QObject(&desktop), desktop_(desktop) {}

 public Q_SLOTS:
  void on_setting_changed(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == kAppearanceGroup && key == kSchemeKey)
      desktop_.set_prefers_dark(value.variant().toUInt() == kDarkScheme);
  }

 private:
  Desktop& desktop_;
};

}  // namespace

void Desktop::initialize() {
  // With a screen reader, Qt would log a line for each key typed into a passphrase.
  QLoggingCategory::setFilterRules("qt.accessibility.atspi.warning=false");
  QApplication::setDesktopFileName("warpseal");
  load_fallback_font();
}

Desktop::Desktop() : prefers_dark_(QApplication::palette().window().color().lightness() < 128) {
  if (!has_session_bus()) return;
  qRegisterMetaType<QDBusVariant>();  // Qt 6.4 looks the slot's types up by name, and may lack it.
  QDBusConnection::sessionBus().connect(kPortal, kPortalPath, kPortalSettings, "SettingChanged",
                                        new SchemeListener(*this),
                                        SLOT(on_setting_changed(QString, QString, QDBusVariant)));
  auto* watcher = new QDBusPendingCallWatcher(
      call_desktop(kPortal, kPortalPath, kPortalSettings, "Read", {kAppearanceGroup, kSchemeKey}),
      this);
  connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
    watcher->deleteLater();
    const QDBusPendingReply<QDBusVariant> reply = *watcher;
    if (reply.isError()) return;
    const uint scheme = reply.value().variant().value<QDBusVariant>().variant().toUInt();
    if (scheme != 0) set_prefers_dark(scheme == kDarkScheme);
  });
}

Desktop& Desktop::instance() {
  static Desktop desktop;
  return desktop;
}

bool Desktop::needs_extensions() {
  return false;
}

QString Desktop::trash_name() {
  return tr("Trash");
}

QString Desktop::trash_reminder() {
  return tr("The original is still in the Trash, not encrypted");
}

bool Desktop::open(const std::filesystem::path& path) {
  return QDesktopServices::openUrl(url_of(path));
}

void Desktop::show_in_folder(const std::filesystem::path& path) {
  const auto open_folder = [path] { open(path.parent_path()); };
  if (!has_session_bus()) return open_folder();
  auto* watcher = new QDBusPendingCallWatcher(
      call_desktop("org.freedesktop.FileManager1", "/org/freedesktop/FileManager1",
                   "org.freedesktop.FileManager1", "ShowItems",
                   {QStringList{url_of(path).toEncoded()}, QString()}),
      &instance());
  connect(watcher, &QDBusPendingCallWatcher::finished, watcher, [watcher, open_folder] {
    watcher->deleteLater();
    if (watcher->isError()) open_folder();
  });
}

void Desktop::notify(QWidget* window, const QString& title, const QString& body) {
  QApplication::alert(window);
  if (!has_session_bus()) return;
  call_desktop(
      "org.freedesktop.Notifications", "/org/freedesktop/Notifications",
      "org.freedesktop.Notifications", "Notify",
      {"Warpseal", 0U, "warpseal", title, body.toHtmlEscaped(), QStringList(), QVariantMap(), -1});
}

}  // namespace warpseal::ui

#include "desktop.moc"
