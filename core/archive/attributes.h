#pragma once

// Extended attributes and ACLs on the disk.

#include <set>

#include "core/archive/tree.h"

namespace warpseal {

/// Only these are stored and restored. Others carry privileges or belong to one system.
bool is_portable_attribute(std::string_view name);

/// Reads the portable ones, and adds the names of the others to `left_out`.
std::map<std::string, Bytes> read_attributes(const Descriptor& file,
                                             std::set<std::string>& left_out);

/// A pipe can have only an ACL. It is read by name, since opening a pipe would disturb its writer.
std::map<std::string, Bytes> read_pipe_attributes(const TreeEntry& pipe);

/// Adds, in words, what no form of .wseal file gives back of a file like this.
void note_lost_metadata(const FileStatus& status, const std::set<std::string>& attributes_left_out,
                        std::set<std::string>& losses);

/// Owner (for root only), attributes, mode without set-id bits, and time. False if the filesystem
/// refused any of them.
bool apply_metadata(const Descriptor& file, const Member& member);

}  // namespace warpseal
