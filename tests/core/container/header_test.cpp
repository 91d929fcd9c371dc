#include "core/container/header.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/container/magic.h"
#include "core/engine/chunk_cipher.h"
#include "tests/support/files.h"
#include "tests/support/job_rig.h"

namespace warpseal::test {
namespace {

std::optional<ErrorKind> verdict_on(ByteView sealed, Access access = Access::file) {
  const std::optional<Error> error = error_of([&] { JobRig().open(sealed, access); });
  return error ? std::optional(error->kind()) : std::nullopt;
}

/// What docs/format.md prescribes for the lowest bit of this byte, in a file with `kTrivialCost`.
ErrorKind prescribed_for_flip(size_t offset) {
  switch (offset) {
    case 11:  // Content 1 is known, and changes every derived key.
    case 22:  // m = 264 KiB.
    case 23:  // m = 9 KiB.
    case 21:  // m = 64 MiB.
      return ErrorKind::wrong_secret;
    case 16:  // An unknown type, and so no known slot.
    case 17:  // Type 0, and so no slot.
      return ErrorKind::unsupported;
    default:
      if (offset < 12) return ErrorKind::unsupported;
      return offset >= 28 && offset < 148 ? ErrorKind::wrong_secret : ErrorKind::damaged;
  }
}

TEST(Format, SizesFollowTheFormula) {
  for (const size_t size : {0U, 1U, 16383U, 16384U, 16385U, 49152U}) {
    EXPECT_EQ(JobRig().seal(seeded_bytes(size)).size(), 1024 + size + 16 * (size / 16384 + 1));
    EXPECT_EQ(plain_size(sealed_size(size)), size);
  }
}

TEST(Format, AFlipAtAnyByteIsRefusedAsTheFormatPrescribes) {
  const Bytes sealed = JobRig().seal(seeded_bytes(100));
  for (size_t offset = 0; offset < sealed.size(); ++offset) {
    Bytes damaged = sealed;
    damaged[offset] ^= 1;
    EXPECT_EQ(verdict_on(damaged), prescribed_for_flip(offset)) << "offset " << offset;
  }
}

TEST(Format, ACutAtAnyLengthIsDamage) {
  const Bytes sealed = JobRig().seal(seeded_bytes(100));
  for (size_t length = 0; length < sealed.size(); ++length) {
    for (const Access access : {Access::file, Access::pipe}) {
      EXPECT_EQ(verdict_on(ByteView(sealed).first(length), access), ErrorKind::damaged) << length;
    }
  }
}

TEST(Format, CostsPastTheLimitsAreRefusedBeforeAnyDerivation) {
  const Bytes sealed = JobRig().seal({});
  for (const KdfCost cost :
       {KdfCost{7, 1, 1}, KdfCost{64, 0, 1}, KdfCost{64, 33, 1}, KdfCost{64, 1, 0},
        KdfCost{1024, 1, 17}, KdfCost{4 * 1024 * 1024 + 1, 1, 1}, KdfCost{4 * 1024 * 1024, 9, 1}}) {
    Bytes fields;
    append_big_endian(fields, cost.memory_kib);
    append_big_endian(fields, cost.passes);
    append_big_endian(fields, cost.lanes);
    Bytes costly = sealed;
    std::ranges::copy(fields, &costly[20]);
    JobRig rig;
    EXPECT_TRUE(fails_with(msg::key_cost_past_limit, [&] { rig.open(costly); }));
    EXPECT_EQ(rig.keys.derivations(), 0U);
  }
}

TEST(Format, EveryFileHasItsOwnKeyAndABatchSharesOnlyTheSalt) {
  JobRig rig;
  const Bytes first = rig.seal(Bytes(64));
  const Bytes second = rig.seal(Bytes(64));
  EXPECT_EQ(text_of(first).substr(0, 44), text_of(second).substr(0, 44));
  EXPECT_NE(text_of(first).substr(1024, 64), text_of(second).substr(1024, 64));
  EXPECT_NE(text_of(first).substr(28, 16), text_of(JobRig().seal({})).substr(28, 16));
  EXPECT_EQ(rig.keys.derivations(), 1U);
}

TEST(Magic, NamesOtherProgramsAndTextModeTransfers) {
  using namespace std::string_view_literals;
  const auto open = [](std::string_view start) {
    return [start] { JobRig().open(bytes_of(start)); };
  };
  for (const auto& [start, program] :
       std::initializer_list<std::pair<std::string_view, std::string_view>>{
           {"age-encryption.org/v1\n", "age"},
           {"-----BEGIN AGE ENCRYPTED FILE-----", "age"},
           {"\x8c\x0d\x04\x09\x03\x02", "GnuPG"},
           {"\x85\x01\x0c\x03\x11\x22", "GnuPG"},
           {"-----BEGIN PGP MESSAGE-----", "GnuPG"},
           {"7z\xbc\xaf\x27\x1c", "7-Zip"},
           {"Salted__12345678", "openssl enc"}}) {
    EXPECT_TRUE(fails_with(msg::made_by_other_program, program, open(start)));
  }
  for (const std::string_view start :
       {"\x89WSEAL\n\0\1"sv, "\x89WSEAL\r\r\n\0\1"sv, "\xef\xbf\xbdWSEAL\r\n\0\1"sv})
    EXPECT_TRUE(fails_with(msg::mangled_as_text, open(start)));
  EXPECT_TRUE(fails_with(msg::not_wseal, open("just some text")));
}

}  // namespace
}  // namespace warpseal::test
