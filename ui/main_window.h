#pragma once

#include <vector>

#include <QMainWindow>
#include <QTabWidget>

#include "ui/common/workspace.h"
#include "ui/contents/open_archives.h"
#include "ui/help_window.h"
#include "ui/page.h"

namespace warpseal::ui {

/// Holds the tabs, and asks before it closes while work is running.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(Workspace& workspace);
  ~MainWindow() override;

  [[nodiscard]] OpenArchives& archives() { return archives_; }

  /// Puts paths in the queue and comes to the front.
  void open_paths(const Paths& paths);

  /// Opens the Benchmark tab and presses Run. `concluded` gets the verdict.
  void run_benchmark(std::function<void(const QString&)> concluded);

  /// Cancels any work without asking, and closes once it has cleaned up.
  void stop_and_close();

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  void add_page(Page* page, const QString& title);
  QWidget* make_corner();
  void show_help();
  [[nodiscard]] Page& present_page() const;
  void apply_theme() const;
  void paste();
  void on_work_ended(const QString& summary, double seconds);
  [[nodiscard]] bool is_busy() const;

  Workspace& workspace_;
  OpenArchives archives_{workspace_};
  QTabWidget* tabs_ = new QTabWidget;
  std::vector<Page*> pages_;
  HelpWindow* help_ = nullptr;
  bool closes_when_idle_ = false;
};

}  // namespace warpseal::ui
