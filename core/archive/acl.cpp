#include "core/archive/acl.h"

namespace warpseal {

std::vector<AclRule> rules_in(ByteView acl) {
  const ByteView list = acl.subspan(std::min(kAclVersion.size(), acl.size()));
  std::vector<AclRule> rules(list.size() / sizeof(AclRule));
  copy_bytes(list, {reinterpret_cast<uint8_t*>(rules.data()), std::span(rules).size_bytes()});
  return rules;
}

// With an ACL, the mode's group bits are its mask. Without it, a named user or group falls under
// the group's or the others' bits, which may be more than its own rule gave.
uint32_t mode_without_acl(uint32_t mode, const Attributes& attributes) {
  const auto acl = attributes.find(std::string(kAccessAclAttribute));
  if (acl == attributes.end()) return mode;
  const uint32_t mask = mode >> 3 & 7;
  uint32_t group = mask;
  uint32_t others = mode & 7;
  for (const AclRule& rule : rules_in(acl->second)) {
    if (rule.tag == kAclUser || rule.tag == kAclOwningGroup) group &= rule.permissions;
    if (rule.tag == kAclUser || rule.tag == kAclGroup) others &= rule.permissions & mask;
  }
  return (mode & ~077U) | group << 3 | others;
}

}  // namespace warpseal
