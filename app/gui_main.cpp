#include <iostream>

#include <QApplication>

#include "core/platform/machine.h"
#include "core/platform/process.h"
#include "ui/common/language.h"
#include "ui/main_window.h"
#include "ui/platform/desktop.h"
#include "ui/platform/single_instance.h"

namespace {

int run(int count, char** values) {
  using namespace warpseal;
  const std::string_view first = count > 1 ? values[1] : "";
  if (first == "--version" || first == "--help") {
    std::cout << "warpseal-gui " << product_version()
              << "\nUsage: warpseal-gui [--benchmark] [PATH...]" << std::endl;
    return 0;
  }
  harden_process();
  const std::stop_token signalled = stop_on_signals();
  QApplication application(count, values);
  QApplication::setApplicationName("warpseal");

  const bool runs_benchmark = first == "--benchmark";
  const std::vector<std::string> arguments = program_arguments(count, values);
  ui::Paths paths;
  for (const std::string& argument : std::span(arguments).subspan(runs_benchmark ? 2 : 1)) {
    if (!argument.empty()) paths.push_back(ui::path_in_argument(argument));
  }
  const auto instance = runs_benchmark ? nullptr : ui::SingleInstance::claim(paths);
  if (!runs_benchmark && !instance) return 0;

  ui::Desktop::initialize();
  const QString language = ui::shown(ui::Preferences::load().language);
  // What --benchmark prints is for scripts, so it stays English.
  if (!runs_benchmark) ui::speak(language.isEmpty() ? ui::best_language() : language, &application);
  if (!runs_benchmark && !language.isEmpty()) QLocale::setDefault(QLocale(language));
  ui::Workspace workspace;
  ui::MainWindow window(workspace);
  if (instance)
    QObject::connect(instance.get(), &ui::SingleInstance::launched, &window,
                     &ui::MainWindow::open_paths);
  const std::stop_callback on_signal(signalled, [&] {
    QMetaObject::invokeMethod(&window, &ui::MainWindow::stop_and_close, Qt::QueuedConnection);
  });
  window.show();
  window.open_paths(paths);
  if (runs_benchmark)
    window.run_benchmark(
        [](const QString& verdict) { std::cout << verdict.toStdString() << std::endl; });
  QApplication::exec();
  return received_signal() != 0 ? 128 + received_signal() : 0;
}

}  // namespace

int main(int count, char** values) {
  warpseal::end_process(run(count, values));
}
