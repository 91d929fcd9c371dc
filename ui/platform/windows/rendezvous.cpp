// All users share the names of pipes, so another user could take a predictable one. Each window
// therefore makes up a name, and leaves it in a file that only this user can read.
#include "ui/platform/rendezvous.h"

#include <QCoreApplication>
#include <QDir>
#include <QUuid>

namespace warpseal::ui {

QString rendezvous_path() {
  return QDir::tempPath() + "/warpseal-window";
}

QString window_address() {
  QFile note(rendezvous_path());
  return note.open(QIODevice::ReadOnly) ? note.readAll() : QString();
}

void listen_as_window(QLocalServer& server) {
  server.setSocketOptions(QLocalServer::UserAccessOption);
  server.listen("warpseal-" + QUuid::createUuid().toString(QUuid::Id128));
  QFile note(rendezvous_path());
  if (note.open(QIODevice::WriteOnly)) note.write(server.serverName().toUtf8());
  QObject::connect(qApp, &QCoreApplication::aboutToQuit, &server,
                   [] { QFile::remove(rendezvous_path()); });
}

}  // namespace warpseal::ui
