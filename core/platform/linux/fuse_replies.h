// This file answers the kernel's FUSE requests from a `MountedTree`.
#pragma once

#define FUSE_USE_VERSION 35
#include <fuse3/fuse_lowlevel.h>

#include "core/platform/mount.h"

namespace warpseal {

/// Returns the handlers for a session whose user data is a `MountedTree*`.
const fuse_lowlevel_ops& tree_operations();

}  // namespace warpseal
