#include "core/archive/disk_members.h"
#include "core/archive/tree_compare.h"
#include "core/base/text.h"
#include "core/jobs/inspect.h"
#include "core/jobs/job.h"
#include "core/jobs/messages.h"

namespace warpseal {
namespace {

bool names_a_folder(const std::filesystem::path& path) {
  return !is_standard_stream(path) && Location(path).status().is_folder();
}

std::string sha256_of_file(FileSource source, ProgressSink& progress, const std::stop_token& stop) {
  NullSink nothing;
  HashingSink hashing(nothing);
  copy_all(source, hashing, progress, stop);
  return to_hex(hashing.finish());
}

}  // namespace

uint64_t compare(const std::filesystem::path& first, const std::filesystem::path& second,
                 ProgressSink& progress, const std::stop_token& stop) {
  return with_name_in_errors(second, [&] {
    const bool are_folders = names_a_folder(first);
    if (are_folders != names_a_folder(second)) {
      throw Error(msg::differs_in_kind, first);
    }
    if (!are_folders) {
      FileSource original(first);
      FileSource source(second);
      CompareSink comparer(original);
      progress.began(Phase::verifying, source.expected_size());
      return copy_all(source, comparer, progress, stop);
    }
    progress.waiting(Phase::scanning);
    const uint64_t bytes = measure_tree({{second, ""}}, stop).file_bytes;
    progress.began(Phase::verifying, bytes);
    MemberWalk walk({{second, ""}}, stop);
    walk.unfold_hard_links();
    DiskMembers members([&] { return walk.next(); });
    Stopwatch watch;
    const auto count = [&](uint64_t more) {
      progress.advanced({.cpu_bytes = more, .read_seconds = watch.lap()});
    };
    compare_with_roots(members, {{first, ""}},
                       {.on_compared = count, .stop = stop, .copy = {msg::verbatim, second}});
    return bytes;
  });
}

std::string sha256_of(const std::filesystem::path& path, ProgressSink& progress,
                      const std::stop_token& stop) {
  return with_name_in_errors(path, [&] {
    progress.began(Phase::verifying,
                   is_standard_stream(path) ? 0 : measure_tree({{path, ""}}, stop).file_bytes);
    if (!names_a_folder(path)) return sha256_of_file(FileSource(path), progress, stop);
    std::map<std::string, std::string> hashes;
    TreeWalk walk({{path, ""}}, stop);
    while (const TreeEntry* entry = walk.next()) {
      if (entry->status.is_regular())
        hashes[entry->path] = sha256_of_file(FileSource(entry->location().open()), progress, stop);
    }
    Sha256 listing;
    for (const auto& [name, hash] : hashes)
      listing.add(bytes_of(fmt::format("{}  {}\n", hash, name)));
    return to_hex(listing.finish());
  });
}

}  // namespace warpseal
