#pragma once

#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QProcess>

namespace warpseal::test {

/// A bus of the tests' own, in place of both the session's and the system's. It has a settings
/// portal, a notification server and a login manager.
class FakeDesktop final : public QDBusVirtualObject {
 public:
  /// Null where there is no dbus-daemon.
  static FakeDesktop* instance();

  explicit FakeDesktop(const QString& folder);
  ~FakeDesktop() override;

  enum class Departure { screen_saver, session_lock, sleep };

  static void announce_scheme(bool dark);
  static void announce(Departure departure);
  /// Returns once all that has been announced has arrived.
  static void flush();
  [[nodiscard]] const QStringList& notification_bodies() const { return bodies_; }

  [[nodiscard]] QString introspect(const QString& /*path*/) const override { return {}; }
  bool handleMessage(const QDBusMessage& message, const QDBusConnection& bus) override;

 private:
  QProcess daemon_;
  QStringList bodies_;
};

}  // namespace warpseal::test
