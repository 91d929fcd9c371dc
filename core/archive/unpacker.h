#pragma once

#include <deque>

#include "core/archive/large_member.h"
#include "core/archive/restorer.h"
#include "core/archive/tar_reader.h"
#include "core/base/secret.h"
#include "core/base/thread_pool.h"

namespace warpseal {

/// An `Unpacker` unpacks members into an empty folder that nobody else can reach.
class Unpacker {
 public:
  Unpacker(const File& top, std::stop_token stop, Bytes download_mark = {});

  /// Creates `member`, with the content of the reader's current member.
  void add(const Member& member, TarReader& reader);
  /// Gives the folders their metadata, and syncs everything to the drive.
  void finish();

  /// Returns the name on the drive of the one top-level member, if there is just one.
  [[nodiscard]] std::optional<std::string> lone_name() const;
  [[nodiscard]] const Restorer& restorer() const { return restorer_; }

 private:
  struct Folder {
    size_t parent;
    std::string name;  // Its name on the drive.
    std::optional<Member> member{};
  };

  /// A `Run` is a series of small files in one folder, which one thread creates. Their cost lies in
  /// system calls, so several threads work at once, and they seldom wait for the same folder.
  struct Run {
    size_t folder = 0;
    std::vector<Member> files{};
    uint64_t content_bytes = 0;
    uint64_t metadata_bytes = 0;
    WipedBuffer contents{};  // The files' contents, end to end.
    std::future<void> writing{};
  };

  size_t make_folders(std::string_view path);
  [[nodiscard]] std::string path_on_drive(size_t folder) const;
  const File& enter(size_t folder) { return cursor_.folder_at(path_on_drive(folder)); }
  File create_file(const File& folder, const Member& member);
  void finish_file(File& file, const Member& member);
  void write_file(const File& folder, const Member& member,
                  const std::function<void(const File&)>& fill);
  void add_large_file(size_t folder, const Member& member, TarReader& reader);
  void finish_large_members(size_t most_left);
  void add_link_or_pipe(size_t folder, const Member& member);
  void add_hard_link(size_t folder, const Member& member);
  void add_small_file(size_t folder, const Member& member, TarReader& reader);
  void submit_run();
  void write_run(Run& run, const std::string& folder_path);
  void await_runs(size_t most_left);
  void close(File& member) const;

  const File& top_;
  std::stop_token stop_;
  bool syncs_each_member_;
  FolderCursor cursor_{top_};
  Restorer restorer_;
  std::vector<Folder> folders_{{0, ""}};                             // Each comes after its parent.
  std::map<std::pair<size_t, std::string>, size_t> folder_numbers_;  // By parent and own name.
  std::set<std::string> top_names_;                                  // Two at most.
  uint64_t unsynced_bytes_ = 0;
  Run gathering_;
  std::deque<Run> submitted_;
  std::array<std::mutex, 16> creating_;  // Folders share them, by their numbers.
  std::deque<LargeMember> large_members_;
  ThreadPool large_writers_{8};
  ThreadPool pool_;
};

}  // namespace warpseal
