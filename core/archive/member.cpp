#include "core/archive/member.h"

#include <algorithm>

#include "core/archive/messages.h"

namespace warpseal {

uint64_t Member::data_bytes() const {
  if (!extents) return size;
  uint64_t bytes = 0;
  for (const File::Extent& extent : *extents) bytes += extent.bytes;
  return std::min(bytes, size);
}

size_t attribute_bytes(const Member& member) {
  size_t bytes = 0;
  for (const auto& [name, value] : member.attributes) bytes += name.size() + value.size() + 16;
  return bytes;
}

std::optional<Message> exceeded_limit(const Member& member, uint64_t count) {
  if (count > kMaxMembers) return msg::limit_of_members;
  if (std::max(member.path.size(), member.link_target.size()) > kMaxMemberPathBytes)
    return msg::limit_of_path;
  const std::vector<std::string_view> parts = path_parts(member.path);
  if (parts.size() > kMaxMemberDepth) return msg::limit_of_depth;
  for (const std::string_view part : parts) {
    if (part.size() > kMaxMemberNameBytes) return msg::limit_of_name;
  }
  if (attribute_bytes(member) > kMaxAttributeBytes) return msg::limit_of_attributes;
  return {};
}

std::vector<std::string_view> path_parts(std::string_view path) {
  std::vector<std::string_view> parts;
  for (size_t start = 0; start < path.size();) {
    const std::string_view part = path.substr(start, path.find('/', start) - start);
    if (!part.empty() && part != ".") parts.push_back(part);
    start += part.size() + 1;
  }
  return parts;
}

std::string joined_path(const std::vector<std::string_view>& parts) {
  std::string path;
  for (const std::string_view part : parts) path.append(path.empty() ? "" : "/").append(part);
  return path;
}

std::string_view parent_of(std::string_view path) {
  const size_t slash = path.rfind('/');
  return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

std::string_view last_part(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

bool is_within(std::string_view path, std::string_view top) {
  return top.empty() ||
         (path.starts_with(top) && (path.size() == top.size() || path[top.size()] == '/'));
}

}  // namespace warpseal
