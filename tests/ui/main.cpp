#include <gtest/gtest.h>

#include <QApplication>

#include "tests/support/files.h"
#include "tests/ui/fake_desktop.h"

int main(int count, char** values) {
  testing::InitGoogleTest(&count, values);
  // The tests must not touch the settings, the Trash or the desktop of whoever runs them.
  const warpseal::test::TempFolder home;
  for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
    qputenv(variable, home.path().c_str());
  }
  // The desktop's opener, which here only writes down what it was given.
  permissions(home.write("bin/xdg-open",
                         "#!/bin/sh\necho \"$1\" >~/opened.new; /bin/mv ~/opened.new ~/opened\n"),
              std::filesystem::perms::owner_all);
  qputenv("PATH", QByteArray((home / "bin:").c_str()) + qgetenv("PATH"));
  qunsetenv("DBUS_SESSION_BUS_ADDRESS");
  qputenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
  const QApplication application(count, values);
  QApplication::setQuitOnLastWindowClosed(false);
  const warpseal::test::FakeDesktop desktop(home.path().c_str());
  return RUN_ALL_TESTS();
}
