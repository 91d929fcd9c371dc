#include "ui/main_window.h"

#include <algorithm>

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QShortcut>

#include "ui/bench/bench_page.h"
#include "ui/contents/handing_over.h"
#include "ui/files/files_page.h"
#include "ui/gpu_badge.h"
#include "ui/people/people_page.h"
#include "ui/platform/desktop.h"
#include "ui/secrets/window_dialogue.h"
#include "ui/settings_dialog.h"
#include "ui/verify/verify_page.h"

namespace warpseal::ui {
namespace {

constexpr double kLongJobSeconds = 10;

}  // namespace

MainWindow::MainWindow(Workspace& workspace) : workspace_(workspace) {
  apply_theme();
  setWindowTitle("Warpseal");
  QApplication::setWindowIcon(themed_icon("warpseal"));
  tabs_->setObjectName("tabs");
  tabs_->setAccessibleName(tr("Pages"));
  tabs_->tabBar()->setAccessibleName(tr("Pages"));
  tabs_->setCornerWidget(make_corner());
  add_page(new FilesPage(workspace, archives_), tr("&Files"));
  add_page(new VerifyPage(workspace), tr("V&erify"));
  add_page(new PeoplePage(workspace), tr("Peop&le"));
  add_page(new BenchPage(workspace), tr("&Benchmark"));
  setCentralWidget(tabs_);
  resize(1024, 680);
  QMetaObject::invokeMethod(
      this, [this] { sweep_memory_folder(this); }, Qt::QueuedConnection);
  WindowDialogue::install_for(this);

  connect(&Desktop::instance(), &Desktop::scheme_changed, this, &MainWindow::apply_theme);
  connect(&workspace, &Workspace::preferences_changed, this, &MainWindow::apply_theme);
  connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, this,
          &MainWindow::paste);
  connect(new QShortcut(Qt::CTRL | Qt::Key_Q, this, nullptr, nullptr, Qt::ApplicationShortcut),
          &QShortcut::activated, this, &MainWindow::close);
}

// The pages use the archives, so they go first.
MainWindow::~MainWindow() {
  delete tabs_;
}

void MainWindow::open_paths(const Paths& paths) {
  setWindowState(windowState() & ~Qt::WindowMinimized);
  raise();
  activateWindow();
  if (paths.empty()) return;
  tabs_->setCurrentIndex(0);
  findChild<FilesPage*>()->open_paths(paths);
}

void MainWindow::run_benchmark(std::function<void(const QString&)> concluded) {
  auto* page = findChild<BenchPage*>();
  connect(page, &Page::work_ended, this, std::move(concluded), Qt::SingleShotConnection);
  page->run_alone();
  tabs_->setCurrentWidget(page);
}

void MainWindow::stop_and_close() {
  closes_when_idle_ = true;
  for (Page* page : pages_) page->cancel();
  archives_.lock_all();
  if (!is_busy()) QApplication::closeAllWindows();
}

void MainWindow::closeEvent(QCloseEvent* event) {
  event->setAccepted(!is_busy() && (closes_when_idle_ ||
                                    (archives_.all().empty() && archives_.unsaved().empty())));
  if (event->isAccepted() || closes_when_idle_) return;
  const auto quit = [this] {
    quit_when_agreed(archives_, this, [this] {
      QMetaObject::invokeMethod(this, &MainWindow::stop_and_close, Qt::QueuedConnection);
    });
  };
  if (!is_busy()) return quit();
  QMessageBox* question =
      ask(this, tr("Stop the work and quit?"),
          tr("Finished items are kept. The one in progress is left as it was, with nothing "
             "half-written."),
          {{tr("Stop and Quit"), "stopAndQuit", quit}, {tr("Keep Working"), "keepWorking"}});
  for (const Page* page : pages_) {
    connect(page, &Page::work_ended, question, [this, question] {
      if (!is_busy()) question->done(0);
    });
  }
}

void MainWindow::add_page(Page* page, const QString& title) {
  pages_.push_back(page);
  tabs_->addTab(page, title);
  connect(page, &Page::work_ended, this, &MainWindow::on_work_ended);
  connect(page, &Page::handed_over, this, [this](const QString& name, const Paths& paths) {
    auto* taker = findChild<Page*>(name);
    tabs_->setCurrentWidget(taker);
    if (!paths.empty()) taker->add_paths(paths);
  });
}

QWidget* MainWindow::make_corner() {
  QPushButton* settings = make_small_button(tr("&Settings"), "settings");
  settings->setIcon(themed_icon("settings"));
  connect(settings, &QPushButton::clicked, this,
          [this] { (new SettingsDialog(workspace_, this))->open(); });
  QPushButton* help = make_small_button(tr("&Help"), "help");
  help->setIcon(themed_icon("help"));
  help->setToolTip("F1");
  connect(help, &QPushButton::clicked, this, &MainWindow::show_help);
  connect(new QShortcut(Qt::Key_F1, this), &QShortcut::activated, this, &MainWindow::show_help);
  for (QPushButton* button : {settings, help}) button->setProperty("look", "tool");
  auto* corner = new QWidget;
  corner->setLayout(make_row({new GpuBadge(workspace_), settings, help}, 8));
  corner->layout()->setContentsMargins(0, 0, kGap, 6);
  return corner;
}

void MainWindow::show_help() {
  if (help_ == nullptr) help_ = new HelpWindow(this);
  help_->show_page(present_page().help_page());
}

Page& MainWindow::present_page() const {
  return *pages_.at(static_cast<size_t>(tabs_->currentIndex()));
}

void MainWindow::apply_theme() const {
  const Appearance appearance = workspace_.preferences().appearance;
  const bool system_is_dark = Desktop::instance().prefers_dark();
  Theme::instance().apply(appearance == Appearance::system ? system_is_dark
                                                           : appearance == Appearance::dark);
}

void MainWindow::paste() {
  const QMimeData* pasted = QApplication::clipboard()->mimeData();
  const Paths paths = pasted != nullptr ? paths_in(*pasted) : Paths();
  if (!paths.empty()) present_page().add_paths(paths);
}

void MainWindow::on_work_ended(const QString& summary, double seconds) {
  if (closes_when_idle_) {
    if (!is_busy()) QApplication::closeAllWindows();
  } else if (seconds >= kLongJobSeconds) {
    Desktop::notify(this, tr("Warpseal has finished"), summary);
  }
}

bool MainWindow::is_busy() const {
  return std::ranges::any_of(pages_, &Page::is_busy);
}

}  // namespace warpseal::ui
