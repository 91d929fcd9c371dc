#include <QPlatformSurfaceEvent>
#include <QWindow>

#include "tests/ui/fake_desktop.h"
#include "tests/ui/window_test.h"

namespace warpseal::test {
namespace {

class OnADesktop : public WindowTest {
 protected:
  void SetUp() override {
    if (desktop == nullptr) GTEST_SKIP() << "needs dbus-daemon";
  }

  FakeDesktop* desktop = FakeDesktop::instance();
};

TEST_F(OnADesktop, TheWindowFollowsTheSystemsTheme) {
  for (const bool dark : {true, false}) {
    EXPECT_TRUE(eventually([&] {
      FakeDesktop::announce_scheme(dark);
      return (window->grab().toImage().pixelColor(1, window->height() - 1).lightness() < 128) ==
             dark;
    }));
  }
}

TEST_F(OnADesktop, OnlyALongJobEndsWithANotificationAndItIsPlainText) {
  const qsizetype before = desktop->notification_bodies().size();
  auto& page = find<ui::Page>("filesPage");
  Q_EMIT page.work_ended("short", 1);
  Q_EMIT page.work_ended("<b>long", 60);
  ASSERT_TRUE(eventually([&] { return desktop->notification_bodies().size() > before; }));
  EXPECT_EQ(desktop->notification_bodies().mid(before).join('|'), "&lt;b&gt;long");
}

/// Notes the size at which the newest native window was made.
class NewWindowWatcher final : public QObject {
 public:
  NewWindowWatcher() { QCoreApplication::instance()->installEventFilter(this); }

  bool eventFilter(QObject* receiver, QEvent* event) override {
    const auto* surface = dynamic_cast<const QPlatformSurfaceEvent*>(event);
    if (surface != nullptr &&
        surface->surfaceEventType() == QPlatformSurfaceEvent::SurfaceCreated &&
        receiver->isWindowType())
      size = static_cast<QWindow*>(receiver)->size();
    return false;
  }

  QSize size;
};

TEST_F(WindowTest, ADialogHasItsFullSizeFromTheStart) {
  NewWindowWatcher watcher;
  for (const auto& [opener, closer] :
       {std::pair("settings", "done"), std::pair("moreOptions", "optionsClose")}) {
    click(opener);
    ASSERT_TRUE(appears(closer));
    EXPECT_EQ(watcher.size.width(), find(closer).window()->width()) << opener;
    EXPECT_EQ(watcher.size.height(), find(closer).window()->height()) << opener;
    click(closer);
  }
}

}  // namespace
}  // namespace warpseal::test
