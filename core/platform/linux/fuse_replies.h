// This file answers the kernel's FUSE requests from a `MountedTree`.
#pragma once

#define FUSE_USE_VERSION 35
#include <fuse3/fuse_lowlevel.h>

#include <atomic>

#include "core/platform/mount.h"

namespace warpseal {

/// A `ServedTree` is a tree, and what the kernel has been told of it.
struct ServedTree {
  explicit ServedTree(MountedTree& served) : tree(served), is_known(served.node_count()) {}

  /// Refuses all further requests, and has the kernel drop what it has cached. Otherwise a program
  /// that is in the folder could go on reading after the unmount. Requests must still be served
  /// meanwhile.
  void withdraw(fuse_session* session);

  MountedTree& tree;
  std::vector<std::atomic<bool>> is_known;
  std::atomic<bool> is_withdrawn = false;
};

/// Returns the handlers for a session whose user data is a `ServedTree*`.
const fuse_lowlevel_ops& tree_operations();

}  // namespace warpseal
