#include "ui/platform/session_watcher.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCall>

#include "ui/platform/linux/bus.h"

namespace warpseal::ui {
namespace {

constexpr const char* kLogin = "org.freedesktop.login1";
constexpr const char* kLoginPath = "/org/freedesktop/login1";
constexpr const char* kLoginManager = "org.freedesktop.login1.Manager";

}  // namespace

/// Qt connects a D-Bus signal only to a named slot.
class SessionListener : public QObject {
  Q_OBJECT

 public:
  explicit SessionListener(SessionWatcher& watcher) : watcher_(watcher) {
    QDBusConnection system = QDBusConnection::systemBus();
    system.connect(kLogin, kLoginPath, kLoginManager, "PrepareForSleep", this,
                   SLOT(on_sleep(bool)));
    system.connect(kLogin, {}, "org.freedesktop.login1.Session", "Lock", this, SLOT(on_lock()));
    delay_sleep();
    if (!has_session_bus()) return;
    for (const char* desktop : {"freedesktop", "gnome", "cinnamon", "mate", "xfce"}) {
      QDBusConnection::sessionBus().connect({}, {}, QString("org.%1.ScreenSaver").arg(desktop),
                                            "ActiveChanged", this, SLOT(on_screen_saver(bool)));
    }
  }

 public Q_SLOTS:
  void on_lock() { Q_EMIT watcher_.user_left(); }

  void on_screen_saver(bool is_active) {
    if (is_active) on_lock();
  }

  void on_sleep(bool is_coming) {
    if (!is_coming) return delay_sleep();
    on_lock();
    delay_.reset();
  }

 private:
  void delay_sleep() {
    QDBusMessage request =
        QDBusMessage::createMethodCall(kLogin, kLoginPath, kLoginManager, "Inhibit");
    request << "sleep"
            << "Warpseal" << SessionWatcher::tr("Locking open archives") << "delay";
    delay_ = QDBusConnection::systemBus().asyncCall(request);
  }

  SessionWatcher& watcher_;
  std::optional<QDBusPendingCall> delay_;  // Its reply holds the descriptor that sleep waits for.
};

SessionWatcher::SessionWatcher() : listener_(std::make_unique<SessionListener>(*this)) {}

}  // namespace warpseal::ui

#include "session_watcher.moc"
