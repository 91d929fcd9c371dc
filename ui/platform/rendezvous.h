// These functions let a new launch find the window that the same user has open on this screen.
#pragma once

#include <QLocalServer>

namespace warpseal::ui {

/// Returns a path in a folder that only this user can enter.
QString rendezvous_path();
/// Returns the address to connect to. There may be no window listening there.
QString window_address();
/// Makes `server` the one that `window_address` leads to, for this user only.
void listen_as_window(QLocalServer& server);

}  // namespace warpseal::ui
