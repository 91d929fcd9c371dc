// This file shows a read-only tree of files to other programs as a folder, through FUSE.
#pragma once

#include "core/base/io.h"
#include "core/platform/file.h"

namespace warpseal {

/// A `MountedTree` is what a `Mount` shows. It never changes, and is called from several threads at
/// once. Whatever a function throws reaches the program that asked as `EIO`.
class MountedTree {
 public:
  using Node = uint32_t;

  struct Entry {
    std::string_view name;
    Node node;
    FileKind kind;
  };

  virtual ~MountedTree() = default;

  /// Returns a number above that of every node.
  [[nodiscard]] virtual size_t node_count() const = 0;
  [[nodiscard]] virtual Node root() const = 0;
  [[nodiscard]] virtual Node parent(Node folder) const = 0;
  [[nodiscard]] virtual std::optional<Node> find(Node folder, std::string_view name) const = 0;
  [[nodiscard]] virtual std::vector<Entry> list(Node folder) const = 0;
  /// Returns whether `status` is so quick that a listing may as well carry it for every entry.
  [[nodiscard]] virtual bool has_quick_status() const = 0;

  virtual FileStatus status(Node node) = 0;
  virtual std::string link_target(Node node) = 0;
  virtual Attributes attributes(Node node) = 0;
  /// Fills `target` from a file, and returns a smaller count only at its end.
  virtual size_t read(Node file, uint64_t offset, MutableByteView target) = 0;
};

/// A `Mount` serves a tree at a folder, to this user alone, from threads of its own.
///
/// The folder is unmounted with the object, even while programs use it, and also if the process is
/// killed. Their next reads then fail, except, after a kill, of what the kernel has cached.
class Mount {
 public:
  enum class Programs { may_run, may_not_run };

  /// Throws, saying what to install, if this computer cannot mount.
  static void check_available();
  /// Throws unless `folder` is an empty folder or a free name. It first clears a dead mount there.
  static void check_folder(const std::filesystem::path& folder);

  /// A missing `folder` is made, and removed again at the end. `tree` must outlive the mount.
  Mount(MountedTree& tree, const std::filesystem::path& folder, Programs programs);
  Mount(const Mount&) = delete;
  Mount& operator=(const Mount&) = delete;
  ~Mount();

  /// Returns the folder's full path, without links.
  [[nodiscard]] const std::filesystem::path& folder() const;
  /// Waits until someone else unmounts the folder, or a stop is requested.
  void wait(const std::stop_token& stop) const;
  /// Returns the other programs that have something in it open, each as "name (process)".
  [[nodiscard]] std::vector<std::string> users() const;

 private:
  class State;

  std::unique_ptr<State> state_;
};

}  // namespace warpseal
