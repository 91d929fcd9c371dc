#include "tests/ui/contents_test.h"

#include <QFileDialog>
#include <QListView>
#include <QStringEncoder>

#include "core/jobs/viewing_folder.h"
#include "core/platform/memory_folder.h"
#include "ui/contents/member_tree.h"

namespace warpseal::test {
namespace {

class Contents : public ContentsTest {
 protected:
  void browse(const QString& passphrase = "correct horse") {
    drop({sealed});
    type("filesPassphrase", passphrase);
    click("contents");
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

  find<QDialog>("contentsDialog").close();
  drop({folder.write("unrelated", "a")});
  EXPECT_EQ(find<QAbstractButton>("start").text(), "Encrypt");
}

TEST_F(Contents, WithoutFuseAMemberOpensReadOnlyFromMemoryUntilTheWindowCloses) {
  const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
  qputenv("PATH", (home() / "bin").c_str());
  browse();
  ASSERT_TRUE(is_listed());
  search("link");
  EXPECT_FALSE(find("openMember").isEnabled());
  search("cat");
  auto& tree = find<QTreeView>("members");
  const QPoint row = tree.visualRect(tree.currentIndex()).center();
  QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, row);
  QTest::mouseDClick(tree.viewport(), Qt::LeftButton, {}, row);
  click("acceptTraces");
  const std::filesystem::path copy = opened_by_desktop();
  EXPECT_EQ(copy.parent_path().parent_path(), memory_folder());
  EXPECT_EQ(status(copy.parent_path()).permissions(),
            std::filesystem::perms::owner_read | std::filesystem::perms::owner_exec);
  EXPECT_EQ(status(copy).permissions(), std::filesystem::perms::owner_read);
  ViewingFolder::sweep();  // As a second window would.
  EXPECT_EQ(warpseal::text_of(read_file(copy)), "cat");
  find<QDialog>("contentsDialog").close();
  EXPECT_TRUE(eventually([&] { return !exists(copy.parent_path()); }));

  // What a killed window left goes at the next launch.
  create_directories(copy);
  launch(card.opener());
  EXPECT_TRUE(eventually([&] { return !exists(copy.parent_path()); }));
  EXPECT_TRUE(fails_with(msg::too_large_to_view, [] { ViewingFolder{UINT64_MAX}; }));
}

TEST_F(Contents, ALoneFileIsPreviewedAsPlainTextAndCanBeDecrypted) {
  const TempFolder plain;
  const QString text = "<b>Grüße</b> <img src='file:///etc/passwd'>";
  QByteArray utf16 =
      QStringEncoder(QStringConverter::Utf16, QStringConverter::Flag::WriteBom)(text);
  JobRig().encrypt({plain.write("page.html", utf16.toStdString()), folder / "page.html.wseal"});
  open(folder / "page.html.wseal");
  EXPECT_TRUE(eventually([&] { return text_in("previewText") == text; }));
  screenshot("contents-text");
  const TempFolder out;
  click("decryptAll");
  pick_in_file_dialog(out.path());
  ASSERT_TRUE(eventually([&] { return banner_text("contentsBanner").startsWith("Saved as"); }));
  EXPECT_EQ(read_file(out / "page.html"), read_file(plain / "page.html"));
}

TEST_F(Contents, PicturesGetThumbnailsAndAPreviewWithinLimits) {
  const TempFolder plain;
  create_directory(plain / "album");
  for (int number = 0; number < 14; ++number) {
    QImage picture(number % 3 == 0 ? QSize(600, 800) : QSize(800, 600), QImage::Format_RGB32);
    picture.fill(QColor::fromHsv(number * 25, 150, 220));
    picture.save(QString("%1/%2.%3")
                     .arg((plain / "album").c_str())
                     .arg(10 + number)
                     .arg(number % 2 == 0 ? "png" : "jpg"));
  }
  QImage vast(9000, 9000, QImage::Format_Mono);
  vast.fill(0);
  vast.save((plain / "album/vast.png").c_str());
  plain.write("album/drawing.png",
              "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>");
  JobRig().encrypt({plain / "album", folder / "album.wseal"});
  open(folder / "album.wseal");
  ASSERT_TRUE(appears("thumbnails"));
  auto& grid = find<QListView>("thumbnails");
  const auto is_third = [](const QPixmap& shown) {
    return shown.toImage().pixelColor(shown.rect().center()).rgb() ==
           QColor::fromHsv(50, 150, 220).rgb();
  };
  const QModelIndex third = grid.model()->index(2, 0, grid.rootIndex());
  EXPECT_TRUE(eventually([&] { return is_third(grid.viewport()->grab(grid.visualRect(third))); }));
  QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.visualRect(third).center());
  ASSERT_TRUE(appears("previewPicture"));
  EXPECT_TRUE(is_third(find("previewPicture").grab()));
  EXPECT_TRUE(text_of("memberCount").startsWith("1 selected"));
  screenshot("contents-pictures");
  search("vast");
  EXPECT_TRUE(eventually([&] { return text_of("previewNote").contains("no preview"); }));
  search("drawing");
  EXPECT_TRUE(eventually([&] { return text_in("previewText").startsWith("<svg"); }));
}

TEST_F(Contents, AFolderIsShownWithTheSizeOfItsFiles) {
  for (const char* name : {"small/a", "small/b", "small/inner/c"})
    folder.write(name, seeded_bytes(1000));
  drop({folder / "small"});
  EXPECT_EQ(cell(0, 1), ui::shown(format_size(3000)));
}

TEST(MemberModel, SortsNumbersByTheirValue) {
  MemberTable table;
  for (const char* name : {"IMG_10", "img_9", "IMG_100", "IMG_9b", "IMG_"})
    table.add({.member = {.path = name}, .bytes = 512});
  ui::MemberModel model(nullptr);
  model.set_tree(
      std::make_shared<ui::MemberTree>(table, std::vector<MemberChange>(), std::stop_token()));
  QStringList names;
  for (int row = 0; row < model.rowCount({}); ++row)
    names << model.index(row, 0, {}).data().toString();
  EXPECT_EQ(names.join(' '), "IMG_ img_9 IMG_9b IMG_10 IMG_100");
}

TEST(MemberModel, SumsSortsAndSearches) {
  MemberTable table;
  table.add({.member = {.path = "b", .size = 5, .modified = {INT64_MAX}}, .bytes = 512});
  table.add({.member = {.path = "A", .size = 9}, .bytes = 512});
  table.add({.member = {.path = "z/unlisted/c", .kind = MemberKind::hard_link, .link_target = "b"},
             .bytes = 512});
  const auto tree =
      std::make_shared<ui::MemberTree>(table, std::vector<MemberChange>(), std::stop_token());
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
