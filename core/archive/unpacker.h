#pragma once

#include <set>

#include "core/archive/small_file_writers.h"
#include "core/archive/stage.h"
#include "core/archive/tar_reader.h"
#include "core/archive/tree.h"

namespace warpseal {

/// Unpacks members onto a stage, and makes them the result once all are there.
class Unpacker {
 public:
  Unpacker(const std::filesystem::path& parent, std::stop_token stop);

  /// Puts the reader's present member at `path`. For a hard link, `member.link_target` is a path
  /// on the stage.
  void add(const Member& member, const std::string& path, TarReader& reader);

  /// The one top-level name, if there is just one.
  [[nodiscard]] std::optional<std::string> lone_name() const;

  /// Syncs, and gives the lone member, or else a folder of them all, the name `result`.
  void publish(const std::filesystem::path& result, bool replace);

  /// What the user should know: members left out, metadata that the filesystem refused.
  [[nodiscard]] std::vector<std::string> remarks() const;

 private:
  void write_file(const Member& member, TarReader& reader);
  void add_without_content(const Member& member);
  void keep_pace_with_drive(const Member& member);
  void note_top_name(std::string_view path);

  std::stop_token stop_;
  Stage stage_;
  FolderCursor cursor_{stage_.content()};
  std::vector<Member> folders_;
  std::set<std::string, std::less<>> top_names_;  // Two at most.
  uint64_t skipped_ = 0;
  uint64_t unsynced_bytes_ = 0;
  bool lost_metadata_ = false;
  SmallFileWriters writers_{stage_, stop_};
};

}  // namespace warpseal
