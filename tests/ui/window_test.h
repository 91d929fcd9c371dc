#pragma once

#include <gtest/gtest.h>

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>

#include "tests/support/files.h"
#include "tests/support/job_rig.h"
#include "ui/main_window.h"

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest's name.
inline void PrintTo(const QString& text, std::ostream* stream) {
  *stream << '"' << text.toStdString() << '"';
}

namespace warpseal::test {

/// Runs the event loop for as many turns as nested layouts and queued signals need, however busy
/// the machine is.
void settle();

/// Drives the real window, on a fake card, as a user would. Widgets are found by name.
class WindowTest : public testing::Test {
 protected:
  WindowTest();
  ~WindowTest() override;

  /// Closes the window and opens a new one, as the next launch would.
  void launch(GpuService::DeviceOpener open_device,
              std::chrono::milliseconds idle_time = std::chrono::hours(1));

  template <class Widget = QWidget>
  Widget& find(const QString& name) {
    // The newest, since a dialog that has closed may not have been deleted yet.
    const QList<Widget*> found = window->findChildren<Widget*>(name);
    if (found.isEmpty()) throw std::runtime_error("no widget named " + name.toStdString());
    return *found.last();
  }

  static bool eventually(const std::function<bool()>& condition);
  bool appears(const QString& name);
  QString text_of(const QString& label_name) { return find<QLabel>(label_name).text(); }
  QString text_in(const QString& view_name) {
    return find<QPlainTextEdit>(view_name).toPlainText();
  }
  QString banner_text(const QString& name = "filesBanner");
  QString cell(int row, int column);
  QString result(int row) { return cell(row, 3); }
  int rows();
  /// Returns where the last job of the Files page ran, as its details say.
  QString engine_used();

  void show_page(const QString& name);
  /// Presses a button, or else chooses the menu entry of that name.
  void click(const QString& name);
  void type(const QString& name, const QString& text);
  void choose(const QString& name, const QString& item_start);
  void pick_in_file_dialog(const std::filesystem::path& path);

  /// Chooses an entry of the right-click menu of the queue's selected or last row.
  void command(const QString& name);
  /// Drops the files, and chooses Keys for all of them.
  void open_keys(const ui::Paths& files);
  /// Makes a recovery key, saves its file and takes it.
  void make_recovery_key(const QString& prefix, const std::filesystem::path& path);
  /// Ticks boxes of More Options.
  void tick_options(const QStringList& names);
  /// Does the work of the dialog for parity, goes on, and waits for what follows.
  void repair();
  /// The next path that the desktop is asked to open.
  static std::filesystem::path opened_by_desktop();
  static std::filesystem::path home() { return qgetenv("HOME").toStdString(); }

  /// Drops on the page that is showing, and waits until no row is still being checked.
  void drop(const ui::Paths& paths);

  /// Types the passphrase, twice if asked, and presses the primary button.
  void start(const QString& passphrase = "correct horse");
  void wait_until_idle();
  void run(const QString& passphrase = "correct horse");

  /// Starts a run and holds it in the middle of the first file, until Resume or Cancel.
  void start_and_pause();
  void start_and_pause(const QString& page, const std::function<void()>& starter);

  /// Saves the screen's windows in both themes, if $WARPSEAL_SCREENSHOTS names a folder.
  void screenshot(const QString& name);

  TempFolder folder;
  FakeCard card;
  std::unique_ptr<ui::Workspace> workspace;
  std::unique_ptr<ui::MainWindow> window;
};

}  // namespace warpseal::test
