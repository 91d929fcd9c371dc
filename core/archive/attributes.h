#pragma once

// Extended attributes and ACLs on the disk.

#include <set>

#include "core/archive/member.h"
#include "core/io/descriptor.h"

namespace warpseal {

/// Only these are stored and restored. Others carry privileges or belong to one system.
bool is_portable_attribute(std::string_view name);

/// Reads the portable ones, and adds the names of the others to `left_out`.
std::map<std::string, Bytes> read_attributes(const Descriptor& file,
                                             std::set<std::string>& left_out);

/// Owner (for root only), attributes, mode without set-id bits, and time. False if the filesystem
/// refused any of them.
bool apply_metadata(const Descriptor& file, const Member& member);

}  // namespace warpseal
