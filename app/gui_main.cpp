#include <QApplication>
#include <QCommandLineParser>

#include "core/machine.h"
#include "ui/main_window.h"

int main(int count, char** values) {
  using namespace warpseal;
  harden_process();
  const QApplication application(count, values);
  QApplication::setApplicationName("warpseal");
  QApplication::setDesktopFileName("warpseal");

  ui::Paths paths;
  for (int i = 1; i < count; ++i) paths.push_back(std::filesystem::absolute(values[i]));
  ui::Workspace workspace;
  ui::MainWindow window(workspace);
  window.show();
  window.open_paths(paths);
  return QApplication::exec();
}
