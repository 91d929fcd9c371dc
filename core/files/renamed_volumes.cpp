#include "core/files/renamed_volumes.h"

#include <regex>

#include "core/base/text.h"
#include "core/files/messages.h"
#include "core/files/names.h"

namespace warpseal {
namespace {

struct VolumeName {
  std::string set;   // "a.wseal"
  std::string mark;  // All else but the number: " (1)"
  size_t number;
};

/// Programs put their mark before what they take for the extension, or a count after it. Other
/// endings, such as ".002.sha256", are those of other files.
std::optional<VolumeName> parse_volume_name(const std::string& name) {
  // It is never destroyed, since Python's daemon threads may outlive the statics.
  static const auto& form = *new std::regex(
      R"((.*\.wseal)((?:[ (_-]|\.sync-conflict).*)?(\.\d{3,4})( ?\(.*\)|\.\d\d?)?)");
  std::smatch parts;
  if (name.find(".wseal") == std::string::npos || !std::regex_match(name, parts, form)) return {};
  const size_t number = volume_number("x" + parts.str(3));
  if (number == 0) return {};
  return VolumeName{parts[1], parts.str(2) + parts.str(4), number};
}

std::string without_copy_numbers(const std::string& name) {
  static const auto& copy_number = *new std::regex(R"( ?\(\d+\))");
  return std::regex_replace(name, copy_number, "");
}

/// By number, and then by mark. The usual name has an empty mark, and so comes first.
using Candidates = std::map<size_t, std::map<std::string, std::filesystem::path>>;

/// Empty if it cannot be listed. The usual names then still work.
std::vector<std::string> names_beside(const std::filesystem::path& set) {
  try {
    return names_in(Location(folder_of(set)).open());
  } catch (const Error&) {
    return {};
  }
}

Candidates candidates_for(const std::filesystem::path& set) {
  Candidates found;
  for (const std::string& name : names_beside(set)) {
    const std::optional<VolumeName> parsed = parse_volume_name(name);
    if (!parsed || parsed->set != set.filename()) continue;
    const std::filesystem::path path = set.parent_path() / name;
    // Only the first volume has the magic. An empty file is a download that has only just begun.
    const bool fits = size_or_zero(path) > 0 && begins_as_sealed(path) == (parsed->number == 1);
    if (fits || parsed->mark.empty()) found[parsed->number][parsed->mark] = path;
  }
  return found;
}

bool is_whole(const VolumeSet& set) {
  return set.count > 0 && std::ranges::all_of(set.paths(), name_is_taken) &&
         !set.may_lack_its_end();
}

Bytes start_of(const std::filesystem::path& path) {
  try {
    Bytes start(4 * kKiB);
    start.resize(Location(path).open().read_at(0, start));
    return start;
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

bool is_renamed_volume(const std::filesystem::path& path) {
  const std::optional<VolumeName> name = parse_volume_name(path.filename().string());
  if (!name || name->mark.empty()) return false;
  const std::optional<VolumeSet> set = set_with_renamed_volumes(path);
  return set && set->volume(name->number) == path;
}

bool repeats_usual_set(const VolumeSet& set) {
  return !set.renamed.empty() && std::ranges::all_of(set.renamed, [&](const auto& volume) {
    const std::filesystem::path usual = volume_path(set.name, volume.first);
    return size_or_zero(usual) == size_or_zero(volume.second) &&
           start_of(usual) == start_of(volume.second);
  });
}

std::optional<VolumeSet> set_with_renamed_volumes(const std::filesystem::path& path) {
  std::optional<VolumeName> given = parse_volume_name(path.filename().string());
  if (!given && has_sealed_extension(path) && !name_is_taken(path))
    given = {path.filename().string(), "", 0};
  if (!given || (given->number > 1 && begins_as_sealed(path))) return {};
  VolumeSet set{path.parent_path() / given->set};
  if (given->mark.empty() && is_whole(VolumeSet::named(set.name))) return {};

  uint64_t last_bytes = 0;
  for (const auto& [number, marked] : candidates_for(set.name)) {
    if (number > set.count + kLongestRunOfMissing) break;
    const auto same_mark = marked.find(given->mark);
    const auto& [mark, chosen] = same_mark != marked.end() ? *same_mark : *marked.begin();
    // A volume that is not full ends the set. What follows it belongs to another, longer set.
    const bool has_ended = set.count > 0 && !set.may_lack_its_end() && set.count + 1 == number;
    if (has_ended && mark != given->mark && number > given->number &&
        (set.count == 1 || size_or_zero(chosen) != last_bytes))
      break;
    set.count = number;
    last_bytes = size_or_zero(chosen);
    if (!mark.empty()) set.renamed[number] = chosen;
  }
  if (set.renamed.empty() || set.count < given->number) return {};
  return set;
}

std::vector<std::string> competing_volumes(const VolumeSet& set) {
  std::vector<std::string> competitors;
  if (set.count == 0) return competitors;
  const std::string own = without_copy_numbers(set.name.filename().string());
  for (const std::string& name : names_beside(set.name)) {
    const std::optional<VolumeName> other = parse_volume_name(name);
    if (!other || other->number > set.count + 1 || name == set.volume(other->number).filename())
      continue;
    // "a (2).wseal.001" is more likely a set of its own, unless this one has a gap.
    const bool is_alike =
        without_copy_numbers(other->set) == own && !name_is_taken(set.volume(other->number));
    if (other->set == set.name.filename() || is_alike) competitors.push_back(name);
  }
  std::ranges::sort(competitors);
  return competitors;
}

void check_usual_names(const VolumeSet& set) {
  if (set.renamed.empty()) return;
  const auto& [number, path] = *set.renamed.begin();
  throw Error(msg::volume_renamed, path.filename(), volume_path(set.name.filename(), number))
      .about(set.name);
}

}  // namespace warpseal
