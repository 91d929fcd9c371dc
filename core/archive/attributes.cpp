#include "core/archive/attributes.h"

#include <linux/limits.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "core/base/error.h"

namespace warpseal {

bool is_portable_attribute(std::string_view name) {
  return name.starts_with("user.") || name == kAccessAclAttribute || name == kDefaultAclAttribute;
}

std::map<std::string, Bytes> read_attributes(const Descriptor& file,
                                             std::set<std::string>& left_out) {
  const auto checked = [&](ssize_t count) {
    if (count < 0 && errno != ENOTSUP)
      throw system_failure(errno, "read its attributes", file.name());
    return static_cast<size_t>(std::max<ssize_t>(count, 0));
  };
  std::map<std::string, Bytes> attributes;
  std::string names(checked(flistxattr(file.number(), nullptr, 0)), '\0');
  if (!names.empty()) names.resize(checked(flistxattr(file.number(), names.data(), names.size())));
  for (size_t start = 0; start < names.size(); start = names.find('\0', start) + 1) {
    const char* name = &names[start];
    if (is_portable_attribute(name)) {
      Bytes value(checked(fgetxattr(file.number(), name, nullptr, 0)));
      value.resize(checked(fgetxattr(file.number(), name, value.data(), value.size())));
      attributes[name] = std::move(value);
    } else if (std::string_view(name) !=
               "security.selinux") {  // The system labels new files itself.
      left_out.insert(name);
    }
  }
  return attributes;
}

std::map<std::string, Bytes> read_pipe_attributes(const TreeEntry& pipe) {
  Bytes acl(64 * kKiB);
  const std::string path = "/proc/self/fd/" + std::to_string(pipe.folder()) + '/' + pipe.name;
  const ssize_t size = lgetxattr(path.c_str(), kAccessAclAttribute.data(), acl.data(), acl.size());
  if (size <= 0) return {};
  return {{std::string(kAccessAclAttribute), Bytes(acl.begin(), acl.begin() + size)}};
}

void note_lost_metadata(const FileStatus& status, const std::set<std::string>& attributes_left_out,
                        std::set<std::string>& losses) {
  static const uid_t user = geteuid();
  static const gid_t group = getegid();
  if ((status.st_mode & (S_ISUID | S_ISGID)) != 0) losses.insert("set-id bits");
  if (user != 0 && (status.st_uid != user || status.st_gid != group))
    losses.insert("the owner or group");
  for (const std::string& name : attributes_left_out) losses.insert("the attribute " + name);
}

bool apply_metadata(const Descriptor& file, const Member& member) {
  static const bool is_root = geteuid() == 0;
  bool is_whole = !is_root || fchown(file.number(), member.owner, member.group) == 0;
  // An ACL can take away the right to write that the others need, so it goes last.
  for (auto entry = member.attributes.rbegin(); entry != member.attributes.rend(); ++entry) {
    const auto& [name, value] = *entry;
    if (fsetxattr(file.number(), name.c_str(), value.data(), value.size(), 0) == 0) continue;
    if (errno == EIO || errno == ENOSPC || errno == EDQUOT)
      throw system_failure(errno, "write its attributes", file.name());
    is_whole = false;
  }
  const std::array<timespec, 2> times{timespec{0, UTIME_OMIT}, member.modified};
  is_whole = fchmod(file.number(), member.mode & (ACCESSPERMS | S_ISVTX)) == 0 && is_whole;
  return futimens(file.number(), times.data()) == 0 && is_whole;
}

}  // namespace warpseal
