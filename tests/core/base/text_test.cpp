#include "core/base/text.h"

#include <gtest/gtest.h>

#include "core/files/names.h"
#include "tests/support/files.h"

namespace warpseal::test {
namespace {

TEST(Text, FiguresHaveThreeDigits) {
  EXPECT_EQ(format_size(999), "999 B");
  EXPECT_EQ(format_size(2'100'000), "2.10 MB");
  EXPECT_EQ(format_size(999'900'000), "1.00 GB");
  EXPECT_EQ(format_binary_size(16 * kMiB), "16 MiB");
  EXPECT_EQ(format_rate(9.999e9), "10.0 GB/s");
  EXPECT_EQ(format_duration(0.0125), "12.5 ms");
  EXPECT_EQ(format_seconds(244.2), "4 min 05 s");
}

TEST(Text, NamesCannotCommandATerminalOrTurnAround) {
  EXPECT_EQ(printable("a\x1b[2J\n\xff\u00e9"), "a\\x1b[2J\\x0a\\xff\u00e9");
  EXPECT_EQ(printable(text_of(from_hex("e280ae"))), "\\xe2\\x80\\xae");
}

TEST(Naming, AddsAndDropsTheExtension) {
  EXPECT_EQ(encrypted_name("a/notes.txt"), "a/notes.txt.wseal");
  EXPECT_EQ(encrypted_name("a/photos/./", "out"), "out/photos.wseal");
  EXPECT_EQ(decrypted_name("a/notes.txt.WSEAL"), "a/notes.txt");
  EXPECT_EQ(decrypted_name("a.pdf.wseal.html"), "a.pdf");
  EXPECT_EQ(decrypted_name("a.pdf.wseal (1).html"), "a (1).pdf");
  EXPECT_EQ(decrypted_name("page.html"), "page.html.decrypted");
  EXPECT_EQ(decrypted_name("renamed.bin"), "renamed.bin.decrypted");
  EXPECT_EQ(decrypted_name(".wseal"), ".wseal.decrypted");
  EXPECT_EQ(decrypted_name("...wseal"), "...wseal.decrypted");
  EXPECT_EQ(decrypted_name("-.wseal"), "./-");
}

TEST(Naming, KeepingBothNumbersTheNameBeforeItsExtensions) {
  const TempFolder folder;
  folder.write("notes (2).txt.wseal", "");
  EXPECT_EQ(numbered_name(folder / "notes.txt.wseal"), folder / "notes (3).txt.wseal");
  EXPECT_EQ(numbered_name(folder / "photos"), folder / "photos (2)");
}

}  // namespace
}  // namespace warpseal::test
