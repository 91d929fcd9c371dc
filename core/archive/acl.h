// This file handles POSIX access control lists, in the form of Linux's extended attributes.
#pragma once

#include <array>
#include <vector>

#include "core/platform/file.h"

namespace warpseal {

/// An ACL consists of this version number, followed by its rules.
constexpr std::array<uint8_t, 4> kAclVersion{2, 0, 0, 0};

struct AclRule {
  uint16_t tag;
  uint16_t permissions;
  uint32_t id;
};

constexpr uint16_t kAclOwner = 1;
constexpr uint16_t kAclUser = 2;
constexpr uint16_t kAclOwningGroup = 4;
constexpr uint16_t kAclGroup = 8;
constexpr uint16_t kAclMask = 16;
constexpr uint16_t kAclOther = 32;

std::vector<AclRule> rules_in(ByteView acl);

/// Returns a mode that is safe for a file which loses the ACL among `attributes`: it grants nobody
/// more than `mode` and the ACL did together.
uint32_t mode_without_acl(uint32_t mode, const Attributes& attributes);

}  // namespace warpseal
