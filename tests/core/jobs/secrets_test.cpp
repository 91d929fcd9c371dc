#include "core/jobs/secrets.h"

#include <gtest/gtest.h>

#include "core/base/text.h"
#include "core/platform/folder.h"
#include "tests/support/files.h"
#include "tests/support/job_rig.h"

namespace warpseal::test {
namespace {

using namespace std::string_literals;

std::string normalised(std::string_view typed) {
  return std::string(text_of(Passphrase(bytes_of(typed)).bytes()));
}

std::string passphrase_in(std::string_view file_content) {
  const TempFolder folder;
  return std::string(
      text_of(read_passphrase_file(folder.write("p", file_content), SecretUse::opening, {})
                  .passphrase.value()
                  .bytes()));
}

TEST(Passphrase, IsComposedWithPlainSpacesAndOtherwiseKept) {
  EXPECT_EQ(normalised("e\u0301\u00a0\u3000X "), "\u00e9  X ");
  EXPECT_EQ(normalised("\ufb01\t\u212b"), "\ufb01\t\u00c5");
  EXPECT_TRUE(fails_with(msg::empty_passphrase, [] { normalised(""); }));
  EXPECT_TRUE(fails_with(msg::passphrase_not_utf8, [] { normalised("caf\xe9"); }));
}

TEST(Passphrase, AFailureWithOuterSpaceSaysSo) {
  const Bytes sealed = JobRig().seal({});
  EXPECT_TRUE(fails_with(msg::wrong_passphrase, [&] {
    JobRig(EngineChoice::cpu, passphrase_secret("correct horse ")).open(sealed);
  }));
}

TEST(PassphraseFile, IsTheSameHoweverItWasSaved) {
  for (const std::string& saved :
       {"\u00e9 \U0001f511"s, "\u00e9 \U0001f511\n"s, "\u00e9 \U0001f511\r\n\r\n"s,
        "\ufeffe\u0301 \U0001f511\nnote\xff"s, "\xff\xfe\xe9\0 \0\x3d\xd8\x11\xdd\r\0\n\0"s,
        "\xfe\xff\0\xe9\0 \xd8\x3d\xdd\x11"s}) {
    EXPECT_EQ(passphrase_in(saved), "\u00e9 \U0001f511") << printable(saved);
  }
}

TEST(PassphraseFile, OtherEncodingsAreNamedAsTheCause) {
  for (const std::string& saved :
       {"caf\xe9\n"s, "p\0w\0"s, "\xff\xfe\0\0p\0\0\0"s, "\xff\xfe\x3d\xd8p\0"s, "\xff\xfep"s}) {
    EXPECT_TRUE(fails_with(msg::wrong_encoding, [&] { passphrase_in(saved); })) << printable(saved);
  }
  EXPECT_TRUE(fails_with(msg::empty_passphrase, [] { passphrase_in("\nsecond line"); }));
  EXPECT_TRUE(fails_with(msg::secret_too_long, [] { passphrase_in(std::string(kMiB, 'a')); }));
}

TEST(RecoveryKey, SurvivesCaseWrappingAndComments) {
  const RecoveryKey key = RecoveryKey::generate();
  std::string text(text_of(key.text()));
  ASSERT_EQ(text.size(), 72U);
  for (char& character : text) character = static_cast<char>(std::tolower(character));
  text.insert(40, "\r\n  ").insert(20, "\u00a0\u2013").insert(0, "# my key\n\n");
  EXPECT_EQ(to_hex(RecoveryKey::parse(bytes_of(text)).bytes()), to_hex(key.bytes()));
}

TEST(RecoveryKey, AnyWrongOrMissingCharacterIsATypo) {
  const std::string text(text_of(RecoveryKey::generate().text()));
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '-') continue;
    for (const std::string wrong : {text[i] == 'Q' ? "R" : "Q", "0", ""}) {
      const std::string typed = std::string(text).replace(i, 1, wrong);
      const bool is_in_prefix = i < std::string_view("WSEAL-KEY-").size();
      const ErrorDefinition& error =
          is_in_prefix ? static_cast<const ErrorDefinition&>(msg::not_a_recovery_key)
                       : msg::recovery_key_typo;
      EXPECT_TRUE(fails_with(error, [&] { RecoveryKey::parse(bytes_of(typed)); }));
    }
  }
}

TEST(RecoveryKey, ItsFileIsPrivateAndIsNeverOverwrittenUnasked) {
  const TempFolder folder;
  const RecoveryKey key = RecoveryKey::generate();
  save_file(folder / "key", key_file_text(key), /*replace=*/false);
  EXPECT_EQ(Location(folder / "key").status().mode, kOwnerReadWrite);
  EXPECT_TRUE(fails_with(msg::output_exists, "key", [&] {
    save_file(folder / "key", key_file_text(RecoveryKey::generate()), false);
  }));
  EXPECT_EQ(to_hex(read_key_file(folder / "key", {}).bytes()), to_hex(key.bytes()));
}

}  // namespace
}  // namespace warpseal::test
