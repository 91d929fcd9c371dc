#include <QFileDialog>
#include <QLineEdit>
#include <QTreeView>

#include "core/jobs/viewing_folder.h"
#include "core/platform/memory_folder.h"
#include "tests/ui/window_test.h"
#include "ui/contents/member_tree.h"

namespace warpseal::test {
namespace {

class Contents : public WindowTest {
 protected:
  Contents() {
    const TempFolder plain;
    plain.write("photos/town/cat.jpg", "cat");
    plain.write("photos/town/[1].jpg", "odd");
    plain.write("photos/beach/dog.jpg", seeded_bytes(200000));
    create_symlink("/etc/passwd", plain / "photos/link");
    JobRig().encrypt({plain / "photos", folder / "photos.wseal"});
    drop({folder / "photos.wseal"});
  }

  void browse(const QString& passphrase = "correct horse") {
    type("filesPassphrase", passphrase);
    click("contents");
  }

  bool is_listed() {
    return eventually([&] { return text_of("memberCount") == "3 files, 200 kB"; });
  }

  /// Selects all that matches.
  void search(const QString& text) {
    type("memberSearch", text);
    QTest::keyClick(&find("memberSearch"), Qt::Key_Return);
    find<QTreeView>("members").selectAll();
  }

  void take_out(const std::filesystem::path& place) {
    click("takeOut");
    EXPECT_NE(window->findChildren<QFileDialog*>().last()->directory(), QDir(folder.path()));
    pick_in_file_dialog(place);
    ASSERT_TRUE(eventually([&] { return banner_text("contentsBanner").startsWith("Saved as"); }));
  }
};

TEST_F(Contents, TakesOutWhatIsFoundToAChosenFolder) {
  browse("wrong");
  EXPECT_TRUE(eventually([&] { return text_of("filesMessage").contains("did not open"); }));
  browse();
  ASSERT_TRUE(is_listed());
  EXPECT_EQ(find<QLineEdit>("filesPassphrase").text(), "");
  screenshot("contents");
  const TempFolder out;
  search("CAT");
  take_out(out.path());
  EXPECT_TRUE(banner_text("contentsBanner").contains("(3 B, not encrypted)"));
  take_out(out.path());
  search("town/");
  take_out(out.path());
  screenshot("contents-taken");
  EXPECT_EQ(out.names(), (Names{"cat (2).jpg", "cat.jpg", "photos"}));
  EXPECT_EQ(warpseal::text_of(read_file(out / "photos/town/[1].jpg")), "odd");
  EXPECT_FALSE(exists(out / "photos/beach"));
  EXPECT_EQ(folder.names(), Names{"photos.wseal"});

  click("closeContents");
  drop({folder.write("unrelated", "a")});
  EXPECT_EQ(find<QAbstractButton>("start").text(), "Encrypt");
}

TEST_F(Contents, OpensAMemberReadOnlyFromMemoryAndErasesItOnClosing) {
  browse();
  ASSERT_TRUE(is_listed());
  search("link");
  EXPECT_FALSE(find("openMember").isEnabled());
  search("cat");
  auto& tree = find<QTreeView>("members");
  const QPoint row = tree.visualRect(tree.currentIndex()).center();
  QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, row);
  QTest::mouseDClick(tree.viewport(), Qt::LeftButton, {}, row);
  const std::filesystem::path copy = opened_by_desktop();
  EXPECT_EQ(copy.parent_path().parent_path(), memory_folder());
  EXPECT_EQ(status(copy.parent_path()).permissions(),
            std::filesystem::perms::owner_read | std::filesystem::perms::owner_exec);
  EXPECT_EQ(status(copy).permissions(), std::filesystem::perms::owner_read);
  ViewingFolder::sweep();  // As a second window would.
  EXPECT_EQ(warpseal::text_of(read_file(copy)), "cat");
  click("closeContents");
  EXPECT_TRUE(eventually([&] { return !exists(copy.parent_path()); }));

  // What a killed window left goes at the next launch.
  create_directories(copy);
  launch(card.opener());
  EXPECT_FALSE(exists(copy.parent_path()));
  EXPECT_TRUE(fails_with(msg::too_large_to_view, [] { ViewingFolder{UINT64_MAX}; }));
}

TEST(MemberModel, SumsSortsAndSearches) {
  MemberTable table;
  table.add({.member = {.path = "b", .size = 5, .modified = {INT64_MAX}}, .bytes = 512});
  table.add({.member = {.path = "A", .size = 9}, .bytes = 512});
  table.add({.member = {.path = "z/unlisted/c", .kind = MemberKind::hard_link, .link_target = "b"},
             .bytes = 512});
  const auto tree = std::make_shared<ui::MemberTree>(table);
  ui::MemberModel model(nullptr);
  model.set_tree(tree);
  const auto column = [&](int number) {
    QStringList cells;
    for (int row = 0; row < model.rowCount({}); ++row)
      cells << model.index(row, number, {}).data().toString();
    return cells.join('|');
  };
  EXPECT_EQ(column(0), "z|A|b");
  EXPECT_EQ(column(1), "5 B|9 B|5 B");
  EXPECT_EQ(column(2).count("19"), 1);
  const QPersistentModelIndex selected = model.index(1, 0, {});
  model.sort(ui::MemberModel::kSize, Qt::AscendingOrder);
  EXPECT_EQ(column(0), "z|b|A");
  EXPECT_EQ(selected.row(), 2);
  model.search("LISTED");
  EXPECT_EQ(column(0), "z/unlisted|z/unlisted/c");
}

}  // namespace
}  // namespace warpseal::test
