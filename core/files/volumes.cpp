#include "core/files/volumes.h"

#include <charconv>
#include <map>

#include "core/base/text.h"
#include "core/container/header.h"
#include "core/container/magic.h"
#include "core/files/messages.h"
#include "core/files/names.h"
#include "core/files/renamed_volumes.h"
#include "core/files/temporary.h"

namespace warpseal {
namespace {

/// Sizes that people choose for volumes are multiples of a sector or of a thousand.
bool is_round(uint64_t bytes) {
  return bytes % kSmallestSectorBytes == 0 || bytes % 1000 == 0;
}

/// Whether a first volume's size is that of the others, and a header that has grown.
bool may_have_grown(uint64_t first, uint64_t other) {
  return first > other && first - other < kLargestHeaderBytes &&
         (first - other) % kSmallestSectorBytes == 0;
}

}  // namespace

std::filesystem::path volume_path(const std::filesystem::path& name, size_t number) {
  return name.string() + fmt::format(".{:03}", number);
}

size_t volume_number(const std::filesystem::path& path) {
  const std::string extension = path.extension().string();
  size_t number = 0;
  if (!extension.empty())
    std::from_chars(&extension[1], extension.data() + extension.size(), number);
  return number <= kMaxVolumes && extension == volume_path("", number) ? number : 0;
}

bool begins_as_sealed(const std::filesystem::path& path) {
  std::array<uint8_t, kMagic.size()> start{};
  try {
    return leads_to_file(path) && Location(path).open().read_at(0, start) > 0 && start == kMagic;
  } catch (const std::exception&) {
    return false;
  }
}

bool is_replaced_by_volumes(const std::filesystem::path& name) {
  return begins_as_sealed(name) || (has_sealed_extension(name) && leads_to_file(name));
}

uint64_t size_or_zero(const std::filesystem::path& path) {
  return status_of(path).value_or(FileStatus()).size;
}

bool is_volume_name(const std::filesystem::path& path) {
  return volume_number(path) > 0;
}

void check_is_no_volume(const std::filesystem::path& output) {
  if (!is_volume_name(output) || !status_of(output) || VolumeSet::of(output).count < 2) return;
  throw Error(msg::output_is_volume).about(output);
}

uint64_t VolumeSizes::count_for(uint64_t total_bytes) const {
  return total_bytes <= first_bytes ? 1 : (total_bytes - first_bytes - 1) / other_bytes + 2;
}

VolumeSet VolumeSet::named(const std::filesystem::path& name) {
  VolumeSet set{name};
  for (size_t number = 1; number <= std::min(set.count + kLongestRunOfMissing, kMaxVolumes);
       ++number) {
    if (name_is_taken(volume_path(name, number))) set.count = number;
  }
  return set;
}

VolumeSet VolumeSet::of(const std::filesystem::path& path) {
  const std::optional<FileStatus> status = status_of(path);
  const size_t number = volume_number(path);
  if (is_standard_stream(path) || (status && !status->is_regular())) return {path};
  if (std::optional<VolumeSet> set = set_with_renamed_volumes(path)) return *set;
  if (status && number == 0) return {path};
  VolumeSet set = named(number == 0 ? path : path.parent_path() / path.stem());
  if (set.count == 0) return {path};
  if (status) set.count = std::max(set.count, number);
  // Separate .wseal files may have numbered names too. Each of them begins with the magic.
  if (begins_as_sealed(set.volume(number > 1 ? number : 2)) ||
      (set.count > 1 && begins_as_sealed(set.volume(set.count))))
    return {path};
  const bool is_ours = has_sealed_extension(set.name) || status_of(parity_path(set.name)) ||
                       (set.count > 1 && begins_as_sealed(set.volume(1)));
  return is_ours ? set : VolumeSet{path};
}

std::filesystem::path VolumeSet::volume(size_t number) const {
  if (const auto other = renamed.find(number); other != renamed.end()) return other->second;
  return count == 0 ? name : volume_path(name, number);
}

std::vector<std::filesystem::path> VolumeSet::paths() const {
  std::vector<std::filesystem::path> paths;
  for (size_t number = 1; number <= std::max<size_t>(count, 1); ++number)
    paths.push_back(volume(number));
  return paths;
}

std::filesystem::path VolumeSet::first_present() const {
  size_t number = 1;
  while (number < count && !status_of(volume(number))) ++number;
  return volume(number);
}

uint64_t VolumeSet::present_bytes() const {
  uint64_t bytes = 0;
  for (const std::filesystem::path& path : paths()) bytes += size_or_zero(path);
  return bytes;
}

std::vector<Volume> VolumeSet::whole() const {
  check_none_missing();
  std::vector<Volume> volumes;
  for (const std::filesystem::path& path : paths())
    volumes.push_back({path, Location(path).status().size});
  return volumes;
}

void VolumeSet::check_none_missing() const {
  std::vector<std::string> missing;
  for (const std::filesystem::path& path : paths()) {
    if (count > 0 && !status_of(path)) missing.push_back(path.filename().string());
  }
  if (missing.empty()) return;
  const Error error =
      Error(msg::volume_missing, missing.size(), first_few(missing, kMaxVolumes)).about(name);
  if (find_leftovers(folder_of(name)).empty()) throw Error(error);
  throw error.with_advice(msg::killed_job_has_volumes, Remedy::clean);
}

// A transfer may have cut any volume short or added to it, so the commonest size wins.
VolumeSizes VolumeSet::likely_sizes() const {
  const uint64_t first = size_or_zero(volume(1));
  const uint64_t last = size_or_zero(volume(count));
  std::map<uint64_t, size_t> votes;
  for (size_t number = 1; number < count; ++number) ++votes[size_or_zero(volume(number))];
  if (votes.empty() || last >= votes.rbegin()->first) ++votes[last];
  const auto rank = [&](const auto& vote) {
    const auto [size, holders] = vote;
    return std::tuple(size > 0, holders, size >= last, is_round(size), size);
  };
  const uint64_t usual = std::max<uint64_t>(std::ranges::max_element(votes, {}, rank)->first, 1);

  const bool only_first_has_it = count > 2 && usual == first && votes[usual] == 1;
  const uint64_t other = only_first_has_it ? std::max(size_or_zero(volume(2)), last) : usual;
  if (other > 0 && may_have_grown(first, other)) return {first, other};
  return {usual, usual};
}

bool VolumeSet::may_lack_its_end() const {
  if (count == 0) return false;
  const uint64_t last = size_or_zero(volume(count));
  if (count == 1) return is_round(last);
  const uint64_t before = size_or_zero(volume(count - 1));
  return last == before || (count == 2 && is_round(last) && may_have_grown(before, last));
}

std::vector<Volume> VolumeSet::expected_volumes(VolumeSizes cut,
                                                std::optional<uint64_t> total_bytes) const {
  if (count == 0) return {{name, total_bytes.value_or(size_or_zero(name))}};
  const uint64_t wanted = total_bytes ? cut.count_for(*total_bytes) : count;
  if (wanted > kMaxVolumes) throw Error(msg::volumes_past_limit);
  std::vector<Volume> volumes;
  uint64_t before = 0;
  for (size_t number = 1; number < wanted; ++number)
    before +=
        volumes
            .emplace_back(Volume{volume(number), number == 1 ? cut.first_bytes : cut.other_bytes})
            .bytes;
  volumes.push_back(
      {volume(wanted), total_bytes ? *total_bytes - before : size_or_zero(volume(count))});
  return volumes;
}

Error VolumeSet::diagnose(const Error& damage, bool is_at_end) const {
  if (count == 0) return damage;
  const std::vector<Volume> volumes = expected_volumes(likely_sizes());
  for (size_t number = 1; number < count; ++number) {
    if (size_or_zero(volume(number)) != volumes[number - 1].bytes)
      return Error(msg::volume_of_wrong_size, volume(number).filename()).about(name);
  }
  if (!is_at_end || volumes.back().bytes != likely_sizes().other_bytes) return damage;
  const std::filesystem::path next = volume(count + 1).filename();
  if (count == 1) return Error(msg::second_volume_missing, next).about(name);
  return Error(msg::volume_missing, 1, next).about(name);
}

}  // namespace warpseal
