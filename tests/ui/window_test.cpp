#include "tests/ui/window_test.h"

#include <algorithm>

#include <QAbstractButton>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>
#include <QSettings>
#include <QSignalSpy>
#include <QTableView>

#include "ui/files/queue_model.h"
#include "ui/secrets/recovery_key_picker.h"
#include "ui/widgets/labels.h"

namespace warpseal::test {
namespace {

/// X11 reports each size that a window has had, in its own time, and Qt lays the window out for
/// every one. So a dialog that has just grown may be too small again for a moment.
bool windows_have_their_sizes() {
  return std::ranges::all_of(QApplication::topLevelWidgets(), [](const QWidget* each) {
    return !each->isVisible() || each->size() == each->size().expandedTo(each->minimumSize());
  });
}

}  // namespace

void settle() {
  for (int turn = 0; turn < 12; ++turn) QTest::qWait(1);
  EXPECT_TRUE(QTest::qWaitFor(windows_have_their_sizes, 120'000));
}

WindowTest::WindowTest() {
  remove_all(home() / "warpseal");
  QSettings("warpseal", "warpseal").clear();
  ui::Preferences{.kdf = "fast"}.save();
  launch(card.opener());
}

WindowTest::~WindowTest() {
  window.reset();
  workspace.reset();
}

void WindowTest::launch(GpuService::DeviceOpener open_device, std::chrono::milliseconds idle_time) {
  window.reset();
  workspace = std::make_unique<ui::Workspace>(std::move(open_device), idle_time);
  window = std::make_unique<ui::MainWindow>(*workspace);
  window->move(0, 0);
  window->show();
  window->activateWindow();
  EXPECT_TRUE(QTest::qWaitForWindowActive(window.get()));
}

bool WindowTest::eventually(const std::function<bool()>& condition) {
  return QTest::qWaitFor(condition, 120'000);
}

bool WindowTest::appears(const QString& name) {
  return eventually([&] {
    return std::ranges::any_of(window->findChildren<QWidget*>(name), &QWidget::isVisible);
  });
}

QString WindowTest::banner_text(const QString& name) {
  return dynamic_cast<ui::Banner&>(find(name)).text();
}

QString WindowTest::cell(int row, int column) {
  return find<QTableView>("queue").model()->index(row, column).data().toString();
}

int WindowTest::rows() {
  return find<QTableView>("queue").model()->rowCount();
}

QString WindowTest::engine_used() {
  return find("filesPage").findChild<QLabel*>("jobDetails")->text().section("  ·", 0, 0);
}

void WindowTest::open_keys(const ui::Paths& files) {
  drop(files);
  find<QTableView>("queue").selectAll();
  click("changeKeys");
  wait_until_idle();
}

void WindowTest::show_page(const QString& name) {
  find<QTabWidget>("tabs").setCurrentWidget(&find(name));
}

void WindowTest::click(const QString& name) {
  if (window->findChild<QWidget*>(name) == nullptr && window->findChild<QAction*>(name) != nullptr)
    return command(name);
  ASSERT_TRUE(appears(name)) << name.toStdString();
  const QList<QAbstractButton*> buttons = window->findChildren<QAbstractButton*>(name);
  QAbstractButton& button =
      **std::find_if(buttons.rbegin(), buttons.rend(), std::mem_fn(&QWidget::isVisible));
  ASSERT_TRUE(eventually([&] { return button.isEnabled() && windows_have_their_sizes(); }))
      << name.toStdString();
  const QSignalSpy presses(&button, &QAbstractButton::pressed);
  QTest::mouseClick(&button, Qt::LeftButton, {}, QPoint(8, button.height() / 2));
  ASSERT_EQ(presses.count(), 1) << "the click missed " << name.toStdString();
}

void WindowTest::type(const QString& name, const QString& text) {
  auto& field = find<QLineEdit>(name);
  ASSERT_TRUE(field.isVisible() && field.isEnabled()) << name.toStdString();
  field.clear();
  QTest::keyClicks(&field, text);
}

void WindowTest::choose(const QString& name, const QString& item_start) {
  auto& choice = find<QComboBox>(name);
  const int index = choice.findText(item_start, Qt::MatchStartsWith);
  ASSERT_GE(index, 0) << item_start.toStdString();
  choice.setCurrentIndex(index);
  Q_EMIT choice.activated(index);
}

void WindowTest::pick_in_file_dialog(const std::filesystem::path& path) {
  ASSERT_TRUE(appears("fileNameEdit"));
  find<QLineEdit>("fileNameEdit").setText(QString::fromStdString(path));
  static_cast<QDialog*>(window->findChildren<QFileDialog*>().last())->accept();
  window->activateWindow();
  ASSERT_TRUE(eventually([&] {
    return std::ranges::none_of(window->findChildren<ui::RecoveryKeyPicker*>(),
                                &ui::RecoveryKeyPicker::is_reading);
  }));
}

void WindowTest::command(const QString& name) {
  auto& action = find<QAction>(name);
  ASSERT_TRUE(eventually([&] { return action.isEnabled(); })) << name.toStdString();
  action.trigger();
}

void WindowTest::make_recovery_key(const QString& prefix, const std::filesystem::path& path) {
  click(prefix + "NewKey");
  click("recoveryFile");
  pick_in_file_dialog(path);
  click("recoveryUse");
}

void WindowTest::tick_options(const QStringList& names) {
  click("moreOptions");
  for (const QString& name : names) click(name);
  click("optionsDone");
}

void WindowTest::repair() {
  click("parityStart");
  ASSERT_TRUE(eventually([&] { return find("parityStart").isEnabled(); }));
  screenshot("parity-done");
  click("parityStart");
  wait_until_idle();
}

std::filesystem::path WindowTest::opened_by_desktop() {
  if (!eventually([] { return exists(home() / "opened"); })) return {};
  const QUrl url(ui::read_small_file(home() / "opened").trimmed());
  remove(home() / "opened");
  return url.toLocalFile().toStdString();
}

void WindowTest::drop(const ui::Paths& paths) {
  QList<QUrl> urls;
  for (const std::filesystem::path& path : paths) {
    urls << QUrl::fromEncoded("file://" + QByteArray::fromStdString(path).toPercentEncoding("/"));
  }
  QMimeData data;
  data.setUrls(urls);
  // Over a list, which would swallow the drop if it could.
  const QPoint place(300, 300);
  QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
  QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
  QApplication::sendEvent(window->windowHandle(), &enter);
  QApplication::sendEvent(window->windowHandle(), &release);
  ASSERT_TRUE(release.isAccepted());
  const QString checking = ui::QueueModel::tr("Checking…");
  ASSERT_TRUE(eventually([&] { return rows() == 0 || result(rows() - 1) != checking; }));
  settle();
}

void WindowTest::start(const QString& passphrase) {
  type("filesPassphrase", passphrase);
  if (find("filesConfirmation").isVisible()) type("filesConfirmation", passphrase);
  click("start");
}

void WindowTest::wait_until_idle() {
  ASSERT_TRUE(eventually(
      [&] { return std::ranges::none_of(window->findChildren<ui::Page*>(), &ui::Page::is_busy); }));
  settle();
}

void WindowTest::run(const QString& passphrase) {
  start(passphrase);
  wait_until_idle();
}

void WindowTest::start_and_pause() {
  start_and_pause("filesPage", [this] { start(); });
}

void WindowTest::start_and_pause(const QString& page, const std::function<void()>& starter) {
  // The card's first download waits, so the job cannot end before the button is pressed.
  workspace->gpu()->await({});
  const auto is_pressed = std::make_shared<std::atomic<bool>>(false);
  card.tamper = [is_pressed](MutableByteView) { is_pressed->wait(false); };
  const int64_t calls_before = card.calls;
  starter();
  EXPECT_TRUE(eventually([&] { return card.calls > calls_before; }));
  QTest::mouseClick(find(page).findChild<QWidget*>("pause"), Qt::LeftButton);
  *is_pressed = true;
  is_pressed->notify_all();
}

void WindowTest::screenshot(const QString& name) {
  const QString place = qEnvironmentVariable("WARPSEAL_SCREENSHOTS");
  if (place.isEmpty()) return;
  for (const bool dark : {false, true}) {
    ui::Theme::instance().apply(dark);
    settle();
    QPixmap picture = window->grab();
    QPainter painter(&picture);
    for (QDialog* dialog : window->findChildren<QDialog*>()) {
      if (!dialog->isVisible()) continue;
      painter.fillRect(window->rect(), QColor(0, 0, 0, 90));
      painter.drawPixmap(window->rect().center() - dialog->rect().center(), dialog->grab());
    }
    painter.end();
    picture.save(place + '/' + name + (dark ? "-dark.png" : "-light.png"));
  }
  ui::Theme::instance().apply(false);
}

}  // namespace warpseal::test
