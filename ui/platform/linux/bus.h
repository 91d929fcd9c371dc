#pragma once

#include <QFileInfo>

namespace warpseal::ui {

// Asking for a session bus where there is none would try to launch one, and wait.
inline bool has_session_bus() {
  return qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS") ||
         QFileInfo::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/bus");
}

}  // namespace warpseal::ui
