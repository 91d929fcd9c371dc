#include "ui/platform/desktop.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>
#include <QDBusVariant>
#include <QDesktopServices>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPalette>
#include <QUrl>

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

}  // namespace

// Asking for a bus where there is none would try to launch one, and wait.
Desktop::Desktop()
    : has_bus_(qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS") ||
               QFileInfo::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/bus")),
      prefers_dark_(QGuiApplication::palette().window().color().lightness() < 128) {
  if (!has_bus_) return;
  qRegisterMetaType<QDBusVariant>();  // Qt 6.4 looks the slot's types up by name, and may lack it.
  QDBusConnection::sessionBus().connect(kPortal, kPortalPath, kPortalSettings, "SettingChanged",
                                        this,
                                        SLOT(on_setting_changed(QString, QString, QDBusVariant)));
  auto* watcher = new QDBusPendingCallWatcher(
      call_desktop(kPortal, kPortalPath, kPortalSettings, "Read", {kAppearanceGroup, kSchemeKey}),
      this);
  connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
    watcher->deleteLater();
    const QDBusPendingReply<QDBusVariant> reply = *watcher;
    if (reply.isError()) return;
    const auto scheme = reply.value().variant().value<QDBusVariant>();
    if (scheme.variant().toUInt() != 0) on_setting_changed(kAppearanceGroup, kSchemeKey, scheme);
  });
}

Desktop& Desktop::instance() {
  static Desktop desktop;
  return desktop;
}

bool Desktop::open(const std::filesystem::path& path) {
  return QDesktopServices::openUrl(url_of(path));
}

void Desktop::show_in_folder(const std::filesystem::path& path) {
  const auto open_folder = [path] { open(path.parent_path()); };
  if (!has_bus_) return open_folder();
  auto* watcher = new QDBusPendingCallWatcher(
      call_desktop("org.freedesktop.FileManager1", "/org/freedesktop/FileManager1",
                   "org.freedesktop.FileManager1", "ShowItems",
                   {QStringList{url_of(path).toEncoded()}, QString()}),
      this);
  connect(watcher, &QDBusPendingCallWatcher::finished, this, [watcher, open_folder] {
    watcher->deleteLater();
    if (watcher->isError()) open_folder();
  });
}

void Desktop::notify(const QString& title, const QString& body) const {
  if (!has_bus_) return;
  call_desktop(
      "org.freedesktop.Notifications", "/org/freedesktop/Notifications",
      "org.freedesktop.Notifications", "Notify",
      {"Warpseal", 0U, "warpseal", title, body.toHtmlEscaped(), QStringList(), QVariantMap(), -1});
}

void Desktop::on_setting_changed(const QString& group, const QString& key,
                                 const QDBusVariant& value) {
  if (group != kAppearanceGroup || key != kSchemeKey) return;
  prefers_dark_ = value.variant().toUInt() == kDarkScheme;
  Q_EMIT scheme_changed();
}

}  // namespace warpseal::ui
