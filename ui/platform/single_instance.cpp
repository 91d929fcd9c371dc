#include "ui/platform/single_instance.h"

#include <QLocalSocket>
#include <QStandardPaths>

namespace warpseal::ui {
namespace {

constexpr int kHandOverMilliseconds = 3000;

/// In a folder that only this user can enter.
QString instance_socket_path() {
  const QByteArray display = qgetenv("WAYLAND_DISPLAY") + qgetenv("DISPLAY");
  return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation) + "/warpseal-" +
         display.toHex().right(24);
}

}  // namespace

bool SingleInstance::hand_over(const Paths& paths) {
  QLocalSocket socket;
  socket.connectToServer(instance_socket_path());
  if (!socket.waitForConnected(kHandOverMilliseconds)) return false;
  for (const std::filesystem::path& path : paths)
    socket.write(path.c_str(), std::ssize(path.native()) + 1);
  while (socket.bytesToWrite() > 0) {
    if (!socket.waitForBytesWritten(kHandOverMilliseconds)) return false;
  }
  return true;
}

SingleInstance::SingleInstance() {
  QLocalServer::removeServer(instance_socket_path());
  server_.listen(instance_socket_path());
  connect(&server_, &QLocalServer::newConnection, this, [this] {
    QLocalSocket* socket = server_.nextPendingConnection();
    connect(socket, &QLocalSocket::disconnected, this, [this, socket] {
      Paths paths;
      for (const QByteArray& path : socket->readAll().split('\0')) {
        if (!path.isEmpty()) paths.emplace_back(path.toStdString());
      }
      socket->deleteLater();
      Q_EMIT launched(paths);
    });
  });
}

}  // namespace warpseal::ui
