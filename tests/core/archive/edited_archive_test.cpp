#include "core/archive/edited_archive.h"

#include <gtest/gtest.h>

#include "core/archive/messages.h"
#include "core/base/read_ahead.h"
#include "tests/support/files.h"
#include "tests/support/job_rig.h"

namespace warpseal::test {
namespace {

/// Returns the tar stream of `old` after the changes. `then` is given it, with its plan.
Bytes edited(const Bytes& old, const std::vector<MemberChange>& changes,
             const std::function<void(const Bytes&, const EditPlan&, Source&)>& then = {}) {
  ByteSource source(old);
  MemberTable table;
  for_each_index_entry(source, [&](const IndexEntry& entry) { table.add(entry); }, {});
  EditedTree tree(table);
  for (const MemberChange& change : changes) tree.apply(change, {});
  const EditPlan plan(tree);
  EditedTarSource tar(plan, source);
  Bytes result = read_range(tar, 0, kMiB, {});
  if (then) then(result, plan, source);
  return result;
}

TEST(EditedArchive, TheProofFindsAChangeInAKeptAMovedOrAnAddedMember) {
  const TempFolder folder;
  const auto adding = [&](const std::string& name) {
    return MemberChange{.kind = MemberChange::Kind::add,
                        .path = name,
                        .file = folder.write(name, "content of " + name)};
  };
  const Bytes old = edited(Bytes(kTarEndBytes), {adding("kept"), adding("moved")});
  edited(old, {{MemberChange::Kind::move, "moved", "there"}, adding("added")},
         [](const Bytes& tar, const EditPlan& plan, Source& source) {
           const auto compare = [&](const Bytes& bytes) {
             ByteSource written(bytes);
             MemberRange members(written, {0, bytes.size()}, {});
             compare_with_plan(members, plan, source, {});
           };
           compare(tar);
           for (const char* text : {"content of kept", "content of moved", "content of added"}) {
             Bytes spoiled = tar;
             spoiled.at(text_of(tar).find(text)) ^= 1;
             EXPECT_TRUE(fails_with(msg::member_differs, [&] { compare(spoiled); })) << text;
           }
           EXPECT_TRUE(fails_with(msg::member_differs, [&] { compare(Bytes(kTarEndBytes)); }));
         });
}

TEST(ArchiveReadAhead, GivesTheSameBytesInAnyOrder) {
  const Bytes content = seeded_bytes(18 * kMiB + 5);
  ByteSource source(content);
  ReadAheadSource ahead(source, 2);
  for (const uint64_t offset : {0 * kMiB, 3 * kMiB, 17 * kMiB, 1 * kMiB, 9 * kMiB, 19 * kMiB}) {
    for (const size_t count : {size_t{100}, 2 * kMiB})
      EXPECT_TRUE(read_range(ahead, offset, count, {}) == read_range(source, offset, count, {}));
  }
}

}  // namespace
}  // namespace warpseal::test
