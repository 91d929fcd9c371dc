#include "ui/platform/desktop.h"

#include <private/qguiapplication_p.h>

#include <QApplication>
#include <QDesktopServices>
#include <QDir>
#include <QProcess>
#include <QSettings>
#include <QTimer>

#include "ui/platform/paths.h"

namespace warpseal::ui {
namespace {

using QNativeInterface::Private::QWindowsApplication;

/// Returns Qt's Windows interface, which is always there: the package has no other platform plugin.
QWindowsApplication& windows_application() {
  return *qApp->nativeInterface<QWindowsApplication>();
}

}  // namespace

void Desktop::initialize() {
  // Explorer may start us in the folder to be encrypted, which could then not be moved or ejected.
  QDir::setCurrent(QDir::homePath());
  // Otherwise the window would stay behind Explorer when a later launch hands it paths.
  windows_application().setWindowActivationBehavior(QWindowsApplication::AlwaysActivateWindow);
  // Keep settings in a file, since even reading the registry would leave a key behind.
  QSettings::setDefaultFormat(QSettings::IniFormat);
}

// Qt 6.4 has no signal for a change of colour scheme, so it is polled.
Desktop::Desktop() : prefers_dark_(windows_application().isDarkMode()) {
  auto* ticker = new QTimer(qApp);
  connect(ticker, &QTimer::timeout, this,
          [this] { set_prefers_dark(windows_application().isDarkMode()); });
  ticker->start(1000);
}

Desktop& Desktop::instance() {
  static Desktop desktop;
  return desktop;
}

bool Desktop::needs_extensions() {
  return true;
}

QString Desktop::trash_name() {
  return tr("Recycle Bin");
}

// Windows offers to delete what is too large for the bin, and does not tell us that it has.
QString Desktop::trash_reminder() {
  return tr("The original is still in the Recycle Bin if it fitted, not encrypted");
}

bool Desktop::open(const std::filesystem::path& path) {
  return QDesktopServices::openUrl(QUrl::fromLocalFile(QString::fromStdString(path_bytes(path))));
}

void Desktop::show_in_folder(const std::filesystem::path& path) {
  QProcess explorer;
  explorer.setProgram(qEnvironmentVariable("SystemRoot") + "\\explorer.exe");
  // Explorer splits at commas, so it needs the quotes even where Qt would leave them out.
  explorer.setNativeArguments("/select,\"" + QString::fromStdString(path_bytes(path)) + '"');
  explorer.startDetached();
}

void Desktop::notify(QWidget* window, const QString& /*title*/, const QString& /*body*/) {
  QApplication::alert(window);
}

}  // namespace warpseal::ui
