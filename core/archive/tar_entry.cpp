#include "core/archive/tar_entry.h"

#include <archive_entry.h>

#include <algorithm>
#include <array>

#include "core/archive/acl.h"
#include "core/archive/messages.h"
#include "core/base/error.h"
#include "core/base/text.h"

namespace warpseal {
namespace {

constexpr std::array<std::pair<uint16_t, int>, 6> kAclTags{
    {{kAclOwner, ARCHIVE_ENTRY_ACL_USER_OBJ},
     {kAclUser, ARCHIVE_ENTRY_ACL_USER},
     {kAclOwningGroup, ARCHIVE_ENTRY_ACL_GROUP_OBJ},
     {kAclGroup, ARCHIVE_ENTRY_ACL_GROUP},
     {kAclMask, ARCHIVE_ENTRY_ACL_MASK},
     {kAclOther, ARCHIVE_ENTRY_ACL_OTHER}}};

constexpr std::array<std::pair<MemberKind, unsigned>, 4> kTarTypes{{{MemberKind::file, AE_IFREG},
                                                                    {MemberKind::folder, AE_IFDIR},
                                                                    {MemberKind::symlink, AE_IFLNK},
                                                                    {MemberKind::pipe, AE_IFIFO}}};

/// libarchive keeps an id in an `int`, and from 3.7.7 on takes the largest for an overflow. An ACL
/// with such an id is stored as a plain attribute.
bool fits_tar_acl(ByteView stored) {
  return std::ranges::none_of(rules_in(stored), [](const AclRule& rule) {
    return (rule.tag == kAclUser || rule.tag == kAclGroup) && rule.id >= INT32_MAX;
  });
}

void add_acl(archive_entry* entry, int type, ByteView stored) {
  for (const AclRule& rule : rules_in(stored)) {
    for (const auto& [linux_tag, tar_tag] : kAclTags) {
      if (linux_tag == rule.tag)
        archive_entry_acl_add_entry(entry, type, rule.permissions, tar_tag,
                                    static_cast<int>(rule.id), nullptr);
    }
  }
}

std::vector<AclRule> acl_rules(archive_entry* entry, int type) {
  std::vector<AclRule> rules;
  if (archive_entry_acl_reset(entry, type) == 0) return rules;
  int found_type = 0;
  int permissions = 0;
  int tag = 0;
  int id = 0;
  const char* name = nullptr;
  while (archive_entry_acl_next(entry, type, &found_type, &permissions, &tag, &id, &name) == 0) {
    for (const auto& [linux_tag, tar_tag] : kAclTags) {
      if (tar_tag == tag)
        rules.push_back(
            {linux_tag, static_cast<uint16_t>(permissions & 7), static_cast<uint32_t>(id)});
    }
  }
  std::ranges::sort(rules, {}, [](const AclRule& rule) { return std::pair(rule.tag, rule.id); });
  return rules;
}

void take_acl(archive_entry* entry, int type, Member& member) {
  const std::vector<AclRule> rules = acl_rules(entry, type);
  if (rules.empty()) return;
  const bool is_access = type == ARCHIVE_ENTRY_ACL_TYPE_ACCESS;
  Bytes& stored =
      member.attributes[std::string(is_access ? kAccessAclAttribute : kDefaultAclAttribute)];
  stored = Bytes(kAclVersion.begin(), kAclVersion.end());
  for (const AclRule& rule : rules) {
    append(stored, {reinterpret_cast<const uint8_t*>(&rule), sizeof rule});
    // libarchive puts the group's own rights in the mode, where Linux keeps the mask.
    if (is_access && rule.tag == kAclMask)
      member.mode = (member.mode & ~070U) | uint32_t{rule.permissions} << 3;
  }
}

/// Writers escape some bytes of an attribute's name as %XX, and libarchive does not undo that.
std::string unescaped(std::string_view name) {
  std::string plain;
  for (size_t i = 0; i < name.size(); ++i) {
    const std::optional<Bytes> byte =
        name[i] == '%' && i + 2 < name.size() ? parse_hex(name.substr(i + 1, 2)) : std::nullopt;
    plain += byte ? static_cast<char>(byte->front()) : name[i];
    if (byte) i += 2;
  }
  return plain;
}

std::string safe_path(const char* stored) {
  const std::string_view path = stored != nullptr ? stored : "";
  const std::vector<std::string_view> parts = path_parts(path);
  if (path.starts_with('/') || std::ranges::count(parts, "..") > 0) {
    throw Error(msg::unsafe_member, path.substr(0, 200));
  }
  return joined_path(parts);
}

}  // namespace

void fill_tar_entry(archive_entry* entry, const Member& member) {
  archive_entry_clear(entry);
  archive_entry_copy_pathname(entry, member.path.c_str());
  const auto* type =
      std::ranges::find(kTarTypes, member.kind, &std::pair<MemberKind, unsigned>::first);
  archive_entry_set_mode(
      entry,
      static_cast<uint16_t>((type != kTarTypes.end() ? type->second : AE_IFREG) | member.mode));
  archive_entry_set_size(entry, static_cast<int64_t>(member.size));
  archive_entry_set_uid(entry, member.owner.user);
  archive_entry_set_gid(entry, member.owner.group);
  archive_entry_set_mtime(entry, member.modified.seconds,
                          static_cast<int32_t>(member.modified.nanoseconds));
  if (member.kind == MemberKind::symlink)
    archive_entry_copy_symlink(entry, member.link_target.c_str());
  if (member.kind == MemberKind::hard_link)
    archive_entry_copy_hardlink(entry, member.link_target.c_str());
  if (member.extents) {
    for (const File::Extent& extent : *member.extents)
      archive_entry_sparse_add_entry(entry, static_cast<int64_t>(extent.start),
                                     static_cast<int64_t>(extent.bytes));
    archive_entry_sparse_add_entry(entry, static_cast<int64_t>(member.size),
                                   0);  // All may be a hole.
  }
  for (const auto& [name, value] : member.attributes) {
    if ((name == kAccessAclAttribute || name == kDefaultAclAttribute) && fits_tar_acl(value)) {
      add_acl(entry,
              name == kAccessAclAttribute ? ARCHIVE_ENTRY_ACL_TYPE_ACCESS
                                          : ARCHIVE_ENTRY_ACL_TYPE_DEFAULT,
              value);
    } else {
      archive_entry_xattr_add_entry(entry, name.c_str(), value.empty() ? "" : text_of(value).data(),
                                    value.size());
    }
  }
}

Member member_from_tar_entry(archive_entry* entry) {
  Member member{safe_path(archive_entry_pathname(entry)),
                MemberKind::unsupported,
                0,
                archive_entry_perm(entry),
                {static_cast<uint32_t>(archive_entry_uid(entry)),
                 static_cast<uint32_t>(archive_entry_gid(entry))},
                {archive_entry_mtime(entry), archive_entry_mtime_nsec(entry)}};
  for (const auto& [kind, type] : kTarTypes) {
    if (type == archive_entry_filetype(entry)) member.kind = kind;
  }
  if (const char* target = archive_entry_hardlink(entry)) {
    member.kind = MemberKind::hard_link;
    member.link_target = safe_path(target);
  } else if (member.kind == MemberKind::symlink && archive_entry_symlink(entry) != nullptr) {
    member.link_target = archive_entry_symlink(entry);
  } else if (member.kind == MemberKind::file) {
    member.size = static_cast<uint64_t>(std::max<int64_t>(archive_entry_size(entry), 0));
  }
  if (member.kind == MemberKind::file && archive_entry_sparse_reset(entry) > 0) {
    member.extents.emplace();
    for (int64_t start = 0, bytes = 0; archive_entry_sparse_next(entry, &start, &bytes) == 0;)
      member.extents->push_back({static_cast<uint64_t>(start), static_cast<uint64_t>(bytes)});
  }
  const char* name = nullptr;
  const void* value = nullptr;
  size_t size = 0;
  for (archive_entry_xattr_reset(entry);
       archive_entry_xattr_next(entry, &name, &value, &size) == 0;) {
    if (!is_portable_attribute(name)) continue;
    const auto* bytes = static_cast<const uint8_t*>(value);
    member.attributes[unescaped(name)] = Bytes(bytes, bytes + size);
  }
  take_acl(entry, ARCHIVE_ENTRY_ACL_TYPE_ACCESS, member);
  take_acl(entry, ARCHIVE_ENTRY_ACL_TYPE_DEFAULT, member);
  return member;
}

}  // namespace warpseal
