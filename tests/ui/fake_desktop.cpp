#include "tests/ui/fake_desktop.h"

#include <QCoreApplication>
#include <QDBusConnection>
#include <QDBusVariant>

#include "tests/support/files.h"

namespace warpseal::test {
namespace {

constexpr const char* kConnectionName = "fake desktop";
FakeDesktop* running_desktop = nullptr;

}  // namespace

FakeDesktop* FakeDesktop::instance() {
  return running_desktop;
}

FakeDesktop::FakeDesktop(const QString& folder) {
  // With no service folders, the bus cannot start any program of the real desktop.
  const QString configuration = folder + "/bus.conf";
  const std::string text = "<busconfig><listen>unix:dir=" + folder.toStdString() +
                           "</listen><policy context='default'><allow own='*'/><allow "
                           "send_destination='*'/><allow receive_sender='*'/></policy></busconfig>";
  write_file(configuration.toStdString(), bytes_of(text));
  daemon_.start("dbus-daemon", {"--config-file=" + configuration, "--print-address"});
  if (!daemon_.waitForStarted() || !daemon_.waitForReadyRead()) return;
  const QByteArray address = daemon_.readLine().trimmed();
  qputenv("DBUS_SESSION_BUS_ADDRESS", address);
  qputenv("DBUS_SYSTEM_BUS_ADDRESS", address);
  QDBusConnection bus = QDBusConnection::connectToBus(address, kConnectionName);
  bus.registerVirtualObject("/org/freedesktop", this, QDBusConnection::SubPath);
  bus.registerService("org.freedesktop.portal.Desktop");
  bus.registerService("org.freedesktop.Notifications");
  bus.registerService("org.freedesktop.login1");
  running_desktop = this;
}

FakeDesktop::~FakeDesktop() {
  running_desktop = nullptr;
  QDBusConnection::disconnectFromBus(kConnectionName);
  daemon_.terminate();
  daemon_.waitForFinished();
}

void FakeDesktop::announce_scheme(bool dark) {
  QDBusConnection(kConnectionName)
      .send(QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                       "org.freedesktop.portal.Settings", "SettingChanged")
            << "org.freedesktop.appearance"
            << "color-scheme" << QVariant::fromValue(QDBusVariant(dark ? 1U : 2U)));
}

void FakeDesktop::announce(Departure departure) {
  const std::array signals_by_departure{
      QDBusMessage::createSignal("/org/gnome/ScreenSaver", "org.gnome.ScreenSaver", "ActiveChanged")
          << true,
      QDBusMessage::createSignal("/org/freedesktop/login1/session/c1",
                                 "org.freedesktop.login1.Session", "Lock"),
      QDBusMessage::createSignal("/org/freedesktop/login1", "org.freedesktop.login1.Manager",
                                 "PrepareForSleep")
          << true};
  QDBusConnection(kConnectionName).send(signals_by_departure.at(static_cast<size_t>(departure)));
}

void FakeDesktop::flush() {
  // A reply comes after all that its sender has sent before.
  const QDBusMessage call =
      QDBusMessage::createMethodCall("org.freedesktop.login1", "/org/freedesktop/login1",
                                     "org.freedesktop.login1.Manager", "Flush");
  QDBusConnection::sessionBus().call(call, QDBus::BlockWithGui);
  QDBusConnection::systemBus().call(call, QDBus::BlockWithGui);
  QCoreApplication::processEvents();
}

bool FakeDesktop::handleMessage(const QDBusMessage& message, const QDBusConnection& bus) {
  if (message.member() != "Notify")
    return bus.send(message.createErrorReply(QDBusError::Failed, {}));
  // This runs on the bus's thread.
  QMetaObject::invokeMethod(
      this, [this, body = message.arguments().at(4).toString()] { bodies_ << body; });
  return bus.send(message.createReply(1U));
}

}  // namespace warpseal::test
