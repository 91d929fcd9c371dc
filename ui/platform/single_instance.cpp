#include "ui/platform/single_instance.h"

#include <QDataStream>
#include <QDeadlineTimer>
#include <QLocalSocket>
#include <QLockFile>
#include <QThread>

#include "ui/platform/rendezvous.h"

namespace warpseal::ui {
namespace {

/// A window that is silent this long counts as hung. It allows for a hundred launches at once.
constexpr std::chrono::seconds kLaunchPatience(30);

/// Sends the paths to the window. Returns true only once it has answered, as it may be closing.
bool hand_over(const Paths& paths, const QDeadlineTimer& deadline) {
  QLocalSocket socket;
  socket.connectToServer(window_address());
  if (!socket.waitForConnected(static_cast<int>(deadline.remainingTime()))) return false;
  QByteArrayList names;
  for (const std::filesystem::path& path : paths)
    names << QByteArray::fromStdString(path_bytes(path));
  QDataStream stream(&socket);
  stream << names;
  return socket.waitForReadyRead(static_cast<int>(deadline.remainingTime()));
}

}  // namespace

std::unique_ptr<SingleInstance> SingleInstance::claim(const Paths& paths) {
  const QDeadlineTimer deadline(kLaunchPatience);
  QLockFile turn(rendezvous_path() + ".lock");
  while (!deadline.hasExpired()) {
    if (hand_over(paths, deadline)) return nullptr;
    // Become the window only if we held the lock before that try, so no other can have started.
    if (turn.isLocked()) break;
    if (turn.tryLock(0)) continue;
    if (turn.error() != QLockFile::LockFailedError) break;
    QThread::msleep(50);
  }
  return std::unique_ptr<SingleInstance>(new SingleInstance);
}

SingleInstance::SingleInstance() {
  // Queued, since a launch may connect before anything is there to take its paths.
  connect(
      &server_, &QLocalServer::newConnection, this,
      [this] {
        while (QLocalSocket* socket = server_.nextPendingConnection()) {
          connect(socket, &QLocalSocket::readyRead, this, [this, socket] { receive(*socket); });
          connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
          receive(*socket);
        }
      },
      Qt::QueuedConnection);
  server_.setMaxPendingConnections(1000);
  listen_as_window(server_);
}

void SingleInstance::receive(QLocalSocket& socket) {
  QDataStream stream(&socket);
  stream.startTransaction();
  QByteArrayList names;
  stream >> names;
  if (!stream.commitTransaction()) return;
  Paths paths;
  for (const QByteArray& name : names) paths.push_back(path_from_bytes(name.toStdString()));
  Q_EMIT launched(paths);
  socket.putChar('\n');
}

}  // namespace warpseal::ui
