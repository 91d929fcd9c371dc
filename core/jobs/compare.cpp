#include "core/jobs/compare.h"

#include <cerrno>

#include "core/archive/disk_members.h"
#include "core/archive/tree_compare.h"
#include "core/base/io.h"
#include "core/base/progress.h"
#include "core/base/text.h"
#include "core/files/file_source.h"
#include "core/jobs/job.h"

namespace warpseal {
namespace {

bool names_a_folder(const std::filesystem::path& path) {
  if (is_standard_stream(path)) return false;
  const std::optional<FileStatus> status = status_of(path);
  if (!status) throw system_failure(errno, "read it", path);
  return S_ISDIR(status->st_mode);
}

uint64_t pour(Source& source, Sink& sink, ProgressSink& progress, const std::stop_token& stop) {
  Bytes buffer(std::min(kMiB, source.expected_size().value_or(kMiB) + 1));
  Stopwatch watch;
  for (uint64_t offset = 0;;) {
    throw_if_stopped(stop);
    const size_t count = source.read_at(offset, buffer, stop);
    sink.write_at(offset, ByteView(buffer).first(count), stop);
    offset += count;
    progress.advanced({.cpu_bytes = count, .read_seconds = watch.lap()});
    if (count == buffer.size()) continue;
    source.check_unchanged();
    sink.commit(offset, stop);
    return offset;
  }
}

std::string sha256_of_file(FileSource source, ProgressSink& progress, const std::stop_token& stop) {
  NullSink nothing;
  HashingSink hashing(nothing);
  pour(source, hashing, progress, stop);
  return to_hex(hashing.finish());
}

}  // namespace

uint64_t compare(const std::filesystem::path& first, const std::filesystem::path& second,
                 ProgressSink& progress, const std::stop_token& stop) {
  return naming_failures(second, [&] {
    const bool are_folders = names_a_folder(first);
    if (are_folders != names_a_folder(second)) {
      throw Error(ErrorKind::different,
                  "it differs from " + first.native() + ": one is a folder and the other a file");
    }
    if (!are_folders) {
      FileSource original(first);
      FileSource source(second);
      CompareSink comparer(original);
      progress.began(Phase::verifying, source.expected_size());
      return pour(source, comparer, progress, stop);
    }
    progress.waiting(Phase::scanning);
    const uint64_t bytes = measure_tree({{second, ""}}, stop).file_bytes;
    progress.began(Phase::verifying, bytes);
    MemberWalk walk({{second, ""}}, stop);
    walk.unfold_hard_links();
    DiskMembers members([&] { return walk.next(); });
    Stopwatch watch;
    compare_with_disk(
        members,
        [&](const std::string&) {
          return std::vector<Root>{{first, ""}};
        },
        [&](uint64_t count) {
          progress.advanced({.cpu_bytes = count, .read_seconds = watch.lap()});
        },
        stop);
    return bytes;
  });
}

std::string sha256_of(const std::filesystem::path& path, ProgressSink& progress,
                      const std::stop_token& stop) {
  return naming_failures(path, [&] {
    progress.began(Phase::verifying,
                   is_standard_stream(path) ? 0 : measure_tree({{path, ""}}, stop).file_bytes);
    if (!names_a_folder(path)) return sha256_of_file(FileSource(path), progress, stop);
    std::map<std::string, std::string> hashes;
    TreeWalk walk({{path, ""}}, stop);
    while (const TreeEntry* entry = walk.next()) {
      if (S_ISREG(entry->status.st_mode))
        hashes[entry->path] = sha256_of_file(FileSource(entry->open()), progress, stop);
    }
    Sha256 listing;
    for (const auto& [name, hash] : hashes)
      listing.add(bytes_of(std::string(hash).append("  ").append(name).append("\n")));
    return to_hex(listing.finish());
  });
}

}  // namespace warpseal
