#include "core/files/renamed_volumes.h"

#include "core/base/text.h"
#include "core/files/names.h"

namespace warpseal {
namespace {

constexpr std::string_view kSealedEnding = ".wseal";

struct VolumeName {
  std::string set;   // "a.wseal"
  std::string mark;  // All else but the number: " (1)"
  size_t number;
};

std::optional<VolumeName> parse_volume_name(const std::string& name) {
  const size_t ending = name.rfind(kSealedEnding);
  if (ending == std::string::npos || name.ends_with(kHeaderBackupSuffix)) return {};
  const size_t set_end = ending + kSealedEnding.size();
  for (size_t dot = set_end; (dot = name.find('.', dot)) != std::string::npos; ++dot) {
    const size_t end = std::min(name.find_first_not_of("0123456789", dot + 1), name.size());
    const size_t number = volume_number("x" + name.substr(dot, end - dot));
    if (number == 0) continue;
    return VolumeName{name.substr(0, set_end),
                      name.substr(set_end, dot - set_end) + name.substr(end), number};
  }
  return {};
}

/// By number, and then by mark. The usual name has an empty mark, and so comes first.
using Candidates = std::map<size_t, std::map<std::string, std::filesystem::path>>;

Candidates candidates_for(const std::filesystem::path& set) {
  Candidates found;
  try {
    for (const std::string& name : names_in(Place(folder_of(set)).open())) {
      const std::optional<VolumeName> parsed = parse_volume_name(name);
      const std::filesystem::path path = set.parent_path() / name;
      // A browser begins a download as an empty file.
      if (parsed && parsed->set == set.filename() && size_or_none(path) > 0 &&
          (parsed->number == 1 || !begins_as_sealed(path)))
        found[parsed->number][parsed->mark] = path;
    }
  } catch (const Error&) {
    // A folder that cannot be listed still gives files by their usual names.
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
    start.resize(Place(path).open().read_at(0, start));
    return start;
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

bool looks_like_volume(const std::filesystem::path& path) {
  return parse_volume_name(path.filename().string()).has_value();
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
    const auto same_mark = marked.find(given->mark);
    const auto& [mark, chosen] = same_mark != marked.end() ? *same_mark : *marked.begin();
    // What follows a volume that is not full is of another, longer set.
    const bool has_ended = set.count > 0 && !set.may_lack_its_end() && set.count + 1 == number;
    if (has_ended && mark != given->mark && number > given->number &&
        (set.count == 1 || size_or_none(chosen) != last_bytes))
      break;
    set.count = number;
    last_bytes = size_or_none(chosen);
    if (!mark.empty()) set.renamed[number] = chosen;
  }
  if (set.renamed.empty()) return {};
  return set;
}

std::vector<std::string> rival_volumes(const VolumeSet& set) {
  std::vector<std::string> rivals;
  for (const auto& [number, marked] : candidates_for(set.name)) {
    if (number > set.count || marked.size() < 2) continue;
    for (const auto& [mark, path] : marked) {
      if (start_of(path) != start_of(set.volume(number)))
        rivals.push_back(path.filename().string());
    }
  }
  return rivals;
}

void check_usual_names(const VolumeSet& set) {
  if (set.renamed.empty()) return;
  const auto& [number, path] = *set.renamed.begin();
  throw Error(ErrorKind::failure,
              fmt::format("its volume {} has been renamed, so it can be read but not changed",
                          path.filename().string()),
              fmt::format("Call it {} again, and any others likewise.",
                          volume_path(set.name.filename(), number).string()))
      .about(set.name);
}

}  // namespace warpseal
