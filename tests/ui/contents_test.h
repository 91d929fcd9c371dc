#pragma once

#include <QLineEdit>
#include <QTreeView>

#include "tests/ui/window_test.h"

namespace warpseal::test {

/// Drives the window with a small archive, photos.wseal.
class ContentsTest : public WindowTest {
 protected:
  ContentsTest() {
    const TempFolder plain;
    plain.write("photos/town/cat.jpg", "cat");
    plain.write("photos/town/[1].jpg", "odd");
    plain.write("photos/beach/dog.jpg", seeded_bytes(200000));
    create_symlink("/etc/passwd", plain / "photos/link");
    JobRig().encrypt({plain / "photos", sealed});
  }

  /// Does what a double click on the file does, and gives the passphrase.
  void open(const std::filesystem::path& file) {
    window->open_paths({file});
    ASSERT_TRUE(eventually([&] { return result(rows() - 1) != "Checking…"; }));
    settle();
    ASSERT_TRUE(eventually([&] { return find<QAbstractButton>("start").text() == "Open"; }));
    start();
    ASSERT_TRUE(eventually([&] { return window->archives().find(file) != nullptr; }));
    wait_until_idle();
  }

  bool is_listed() {
    return eventually([&] { return text_of("memberCount") == "3 files, 200 kB"; });
  }

  bool has_contents_window() {
    return std::ranges::any_of(window->findChildren<QWidget*>("contentsDialog"),
                               &QWidget::isVisible);
  }

  /// Selects all that matches.
  void search(const QString& text) {
    type("memberSearch", text);
    QTest::keyClick(&find("memberSearch"), Qt::Key_Return);
    find<QTreeView>("members").selectAll();
  }

  const std::filesystem::path sealed = folder / "photos.wseal";
};

}  // namespace warpseal::test
