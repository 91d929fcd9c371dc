#include "core/archive/small_file_writers.h"

#include <fcntl.h>

#include <utility>

#include "core/archive/attributes.h"
#include "core/archive/folder_cursor.h"
#include "core/keys/secret_bytes.h"
#include "core/machine.h"

namespace warpseal {
namespace {

constexpr size_t kMostWriters = 8;
constexpr size_t kMostFilesInRun = 512;
constexpr uint64_t kMostBytesInRun = 2 * kMiB;

std::string_view parent_of_member(const Member& member) {
  return std::string_view(member.path).substr(0, member.path.rfind('/') + 1);
}

}  // namespace

void SmallFileWriters::add(const Member& member, Bytes content) {
  const bool is_elsewhere =
      !gathering_.empty() && parent_of_member(gathering_.back().member) != parent_of_member(member);
  if (is_elsewhere || gathering_.size() == kMostFilesInRun || gathered_bytes_ >= kMostBytesInRun)
    submit();
  gathered_bytes_ += content.size() + member.path.size() +
                     (member.attributes.empty() ? 0 : kMaxAttributeBytes / 8);
  gathering_.push_back({member, std::move(content)});
}

void SmallFileWriters::finish() {
  if (!gathering_.empty()) submit();
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return unfinished_ == 0; });
  if (failure_) std::rethrow_exception(failure_);
}

void SmallFileWriters::submit() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return unfinished_ < 2 * kMostWriters; });
  if (failure_) std::rethrow_exception(failure_);
  if (threads_.size() <= unfinished_ &&
      threads_.size() < std::min<size_t>(usable_cores(), kMostWriters)) {
    threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  }
  waiting_.push_back(std::exchange(gathering_, {}));
  gathered_bytes_ = 0;
  ++unfinished_;
  changed_.notify_all();
}

void SmallFileWriters::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [&] { return !waiting_.empty(); })) {
    Run run = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    std::exception_ptr failure;
    try {
      write(run, stop);
    } catch (...) {
      failure = std::current_exception();
    }
    for (File& file : run) wipe(file.content);
    run.clear();
    lock.lock();
    if (!failure_) failure_ = failure;
    --unfinished_;
    changed_.notify_all();
  }
}

void SmallFileWriters::write(Run& run, const std::stop_token& stop) {
  FolderCursor cursor(top_);
  for (const File& file : run) {
    if (stop.stop_requested()) return;
    Descriptor created =
        cursor.open(file.member.path, O_WRONLY | O_CREAT | O_EXCL, FolderCursor::Missing::create);
    created.write_at(0, file.content);
    if (!apply_metadata(created, file.member)) lost_metadata_ = true;
    created.close();
  }
}

}  // namespace warpseal
