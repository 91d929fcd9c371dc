#include "core/archive/small_file_writers.h"

#include <fcntl.h>

#include <algorithm>
#include <utility>

#include "core/archive/attributes.h"
#include "core/archive/tree.h"
#include "core/base/error.h"
#include "core/platform/machine.h"

namespace warpseal {
namespace {

constexpr unsigned kMostWriters = 8;
constexpr uint64_t kLargestSmallFile = 256 * kKiB;
constexpr ptrdiff_t kDeepestSmallFile = 32;  // Each writer holds a folder open at each level.
constexpr size_t kMostRunsSubmitted = 16;
constexpr size_t kMostFilesInRun = 512;
constexpr uint64_t kMostBytesInRun = kMiB;

std::string_view parent_of_member(const Member& member) {
  return std::string_view(member.path).substr(0, member.path.rfind('/') + 1);
}

}  // namespace

bool SmallFileWriters::takes(const Member& member) {
  return member.kind == MemberKind::file && member.size <= kLargestSmallFile &&
         std::ranges::count(member.path, '/') <= kDeepestSmallFile;
}

SmallFileWriters::SmallFileWriters(const Stage& stage, std::stop_token stop)
    : stage_(stage), stop_(std::move(stop)), pool_(std::min(usable_cores(), kMostWriters)) {}

void SmallFileWriters::add(Member member, MemberStream& members) {
  const std::vector<Member>& files = gathering_.files;
  if (!files.empty() && (parent_of_member(files.back()) != parent_of_member(member) ||
                         files.size() == kMostFilesInRun ||
                         content_bytes_ + metadata_bytes_ + member.size > kMostBytesInRun)) {
    submit();
  }
  members.read(gathering_.contents.first(kMostBytesInRun).subspan(content_bytes_, member.size));
  content_bytes_ += member.size;
  metadata_bytes_ += member.path.size() + attribute_bytes(member);
  gathering_.files.push_back(std::move(member));
}

void SmallFileWriters::finish() {
  if (!gathering_.files.empty()) submit();
  while (!submitted_.empty()) gathering_.contents = take_oldest().contents;
}

void SmallFileWriters::submit() {
  Run& run = submitted_.emplace_back(std::exchange(gathering_, {}));
  run.writing = pool_.submit([this, &run] { write(run); });
  content_bytes_ = metadata_bytes_ = 0;
  if (submitted_.size() == kMostRunsSubmitted) gathering_.contents = take_oldest().contents;
}

SmallFileWriters::Run SmallFileWriters::take_oldest() {
  submitted_.front().writing.wait();
  Run oldest = std::move(submitted_.front());
  submitted_.pop_front();
  oldest.writing.get();
  return oldest;
}

void SmallFileWriters::write(Run& run) {
  FolderCursor cursor(stage_.content());
  ByteView contents = run.contents.first(kMostBytesInRun);
  for (const Member& file : std::exchange(run.files, {})) {
    throw_if_stopped(stop_);
    Descriptor created =
        cursor.open(file.path, O_WRONLY | O_CREAT | O_EXCL, FolderCursor::Missing::create);
    created.write_at(0, contents.first(file.size));
    contents = contents.subspan(file.size);
    if (!apply_metadata(created, file)) lost_metadata_ = true;
    stage_.finish(created);
  }
}

}  // namespace warpseal
