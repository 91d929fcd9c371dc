#pragma once

#include <map>
#include <memory>

#include "core/archive/tree.h"

namespace warpseal {

/// What a batch reads, needs and has made, known by identity and not by spelling. Every transaction
/// and removal asks it, before the work and again at the last moment.
class OverwriteGuard {
 public:
  enum class Role { input, secret, result };
  enum class Shape { file, tree };  // Only a tree may take an empty folder's place.

  /// However it was handed over: by any name, through a link, or as an open file.
  void add(const std::filesystem::path& path, Role role);
  /// For a secret that came through a pipe or was pasted: tells a file that it may have come from.
  std::function<bool(const Location&)> holds_secret{};

  /// Notes a name that an item is going to write, and refuses it to later ones.
  void reserve(const std::filesystem::path& output);
  [[nodiscard]] bool is_reserved(const std::filesystem::path& path) const;

  /// Each throws `output_exists` if permission to replace would help, and otherwise
  /// `output_protected` or what the system says.
  void check_name(const std::filesystem::path& output, bool replace, Shape shape) const;
  void check_stream(const std::filesystem::path& output) const;
  /// `check_name`, and whether the folder takes such a name and at least so many bytes.
  void check_before_work(const std::filesystem::path& output, bool replace, Shape shape,
                         uint64_t bytes) const;
  /// The same for every name that volumes of `name` would take or free. A clash is about `name`.
  void check_volumes(const std::filesystem::path& name, uint64_t volume_bytes, uint64_t total_bytes,
                     bool replace) const;
  /// For a file that is changed in place.
  void check_edit(const std::filesystem::path& file) const;
  /// For each entry of an original that is to be removed.
  void check_removal(const TreeEntry& entry) const;

 private:
  struct Known {
    Role role;
    std::filesystem::path given;
    std::filesystem::path real;
  };

  [[nodiscard]] const Known* find(const std::filesystem::path& real) const;
  void refuse_needed(const std::filesystem::path& real, const std::filesystem::path& shown) const;

  std::map<FileId, Known> by_id_;
  std::multimap<std::string, Known> by_folded_path_;
  std::set<std::filesystem::path> reserved_;
};

/// A clash of a file that belongs with `output`, as one that another `output` would mend.
Error as_clash_of(const std::filesystem::path& output, const Error& error);
/// With links resolved, and the nearest first.
std::vector<std::filesystem::path> folders_above(const std::filesystem::path& file);

/// Whether the file `path`, which need not exist, would lie inside `folder`.
bool lies_inside(const std::filesystem::path& path, const std::filesystem::path& folder);
}  // namespace warpseal
