#include "core/archive/member.h"

#include <algorithm>

namespace warpseal {

uint64_t Member::data_bytes() const {
  if (!stretches) return size;
  uint64_t bytes = 0;
  for (const File::Extent& stretch : *stretches) bytes += stretch.bytes;
  return std::min(bytes, size);
}

size_t attribute_bytes(const Member& member) {
  size_t bytes = 0;
  for (const auto& [name, value] : member.attributes) bytes += name.size() + value.size() + 16;
  return bytes;
}

std::string passed_limit(const Member& member, uint64_t count) {
  if (count > kMaxMembers) return "more than 20 million members";
  if (std::max(member.path.size(), member.link_target.size()) > kMaxMemberPathBytes)
    return "a path longer than 32 KiB";
  const std::vector<std::string_view> parts = path_parts(member.path);
  if (parts.size() > kMaxMemberDepth) return "folders nested more than 1,000 deep";
  for (const std::string_view part : parts) {
    if (part.size() > kMaxMemberNameBytes) return "a name longer than 255 bytes";
  }
  return attribute_bytes(member) > kMaxAttributeBytes
             ? "more than 256 KiB of attributes on one member"
             : "";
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

Error behind_link_or_file(std::string_view path) {
  return {ErrorKind::damaged, "its member " + std::string(path) + " lies behind a link or a file"};
}

bool is_within(std::string_view path, std::string_view top) {
  return top.empty() ||
         (path.starts_with(top) && (path.size() == top.size() || path[top.size()] == '/'));
}

}  // namespace warpseal
