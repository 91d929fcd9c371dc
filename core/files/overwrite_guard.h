#pragma once

#include <map>
#include <memory>

#include "core/archive/tree.h"

namespace warpseal {

/// An `OverwriteGuard` keeps a batch from replacing or removing its own inputs, secrets and
/// results. It knows files by identity, not by spelling. Every transaction and removal asks it
/// before the work, and again at the last moment.
class OverwriteGuard {
 public:
  enum class Role { input, secret, result };
  enum class Shape { file, tree };  // Only a tree may take an empty folder's place.

  /// Protects a file, whether it was given by a name, through a link, or as an open descriptor.
  void add(const std::filesystem::path& path, Role role);
  /// Refuses a forced output the name of `input`, which this run or an earlier one removes. Given
  /// again, the command would take that output for the input, and replace the input's only copy.
  void keep_name_free(const std::filesystem::path& input);
  /// If a secret was piped or pasted, this returns whether a file holds it, and so must be kept.
  std::function<bool(const Location&)> holds_secret{};

  /// Notes a name that an item is going to write, and refuses it to later ones.
  void reserve(const std::filesystem::path& output);
  [[nodiscard]] bool is_reserved(const std::filesystem::path& path) const;

  /// These two check an output. They throw `output_exists` if permission to replace would help, and
  /// otherwise `output_protected` or what the system says.
  void check_name(const std::filesystem::path& output, bool replace, Shape shape) const;
  void check_stream(const std::filesystem::path& output) const;
  /// Does what `check_name` does, and also checks that the folder accepts the name and has room for
  /// `bytes`.
  void check_before_work(const std::filesystem::path& output, bool replace, Shape shape,
                         uint64_t bytes) const;
  /// Does the same for every name that volumes of `name` would take or free. A clash is reported
  /// for `name`.
  void check_volumes(const std::filesystem::path& name, uint64_t volume_bytes, uint64_t total_bytes,
                     bool replace) const;
  /// Throws if `file`, which is to be changed in place, is a secret or a result of this batch.
  void check_edit(const std::filesystem::path& file) const;
  /// Throws if removing this entry of an original would remove a secret or a result.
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
  std::set<std::filesystem::path> kept_free_;
  std::set<std::filesystem::path> reserved_;
};

/// Turns a clash of a companion of `output`, such as its parity, into a clash of `output` itself.
Error as_clash_of(const std::filesystem::path& output, const Error& error);
/// Returns the folders above `file`, with links resolved and the nearest first.
std::vector<std::filesystem::path> folders_above(const std::filesystem::path& file);

/// Returns whether the file `path`, which need not exist, would lie inside `folder`.
bool lies_inside(const std::filesystem::path& path, const std::filesystem::path& folder);
}  // namespace warpseal
