#include "core/jobs/inspect.h"

#include "core/container/age.h"
#include "core/container/attachment.h"
#include "core/container/magic.h"
#include "core/files/journal.h"
#include "core/files/names.h"
#include "core/files/renamed_volumes.h"
#include "core/jobs/job.h"
#include "core/jobs/messages.h"
#include "core/jobs/parity_jobs.h"

namespace warpseal {
namespace {

/// On drives that keep no attributes, a Mac puts those of NAME into ._NAME.
bool is_mac_companion(const std::filesystem::path& path) {
  constexpr std::array<uint8_t, 4> kAppleDouble{0x00, 0x05, 0x16, 0x07};
  std::array<uint8_t, kAppleDouble.size()> start{};
  return path.filename().string().starts_with("._") && leads_to_file(path) &&
         Location(path).open().read_at(0, start) > 0 && start == kAppleDouble;
}

bool has_sealed_name(const std::filesystem::path& path) {
  return has_sealed_extension(path) || is_renamed_volume(path) ||
         (has_sealed_extension(path.stem()) &&
          (path.extension() == kParitySuffix || is_volume_name(path)));
}

/// Finds .wseal files with odd names, such as "a.wseal (1)" or a renamed first volume.
bool has_sealed_content(const std::filesystem::path& path) {
  const std::string name = folded(path.filename().string());
  return (name.find(".wseal") != std::string::npos || is_volume_name(path)) &&
         !name.ends_with(kHeaderBackupSuffix) && begins_as_sealed(path);
}

void add_sealed_files_in(const std::filesystem::path& folder,
                         std::vector<std::filesystem::path>& files, const std::stop_token& stop,
                         Attachments attachments) {
  const size_t had = files.size();
  TreeWalk walk({{folder, "", {.skips_unreadable = true}}}, stop);
  while (const TreeEntry* entry = walk.next()) {
    const std::filesystem::path path = (folder / entry->path).make_preferred();
    if (entry->status.is_folder() && is_temporary_name(entry->name)) {
      // A killed job may have moved all of a set in here.
      if (const std::optional<std::filesystem::path> name = name_in_journal(path))
        files.push_back(*name);
    }
    const bool is_file = entry->status.is_regular() || entry->status.kind == FileKind::symlink;
    const bool is_temporary =
        std::ranges::any_of(std::filesystem::path(entry->path),
                            [](const auto& part) { return is_temporary_name(part.string()); });
    if (!is_file || is_temporary || is_mac_companion(path)) continue;
    const bool is_wanted_attachment =
        attachments == Attachments::included &&
        folded(path.filename().string()).find(".wseal") != std::string::npos && is_attachment(path);
    if (has_sealed_name(path) || has_sealed_content(path) || is_wanted_attachment)
      files.push_back(path.extension() == kParitySuffix ? path.parent_path() / path.stem() : path);
  }
  // Unreadable items are listed too, so that they fail with a reason and do not pass for checked.
  for (const LeftOut& item : walk.left_out()) {
    if (has_sealed_name(item.path) || leads_to_folder(folder / item.path))
      files.push_back((folder / item.path).make_preferred());
  }
  if (files.size() == had) throw Error(msg::no_wseal_in_folder).about(folder);
}

std::unique_ptr<Source> whole_file(const VolumeSet& volumes, const std::stop_token& stop) {
  if (std::unique_ptr<Source> attached = file_attached_to(volumes, stop)) return attached;
  if (volumes.count == 0) return std::make_unique<FileSource>(volumes.name);
  return std::make_unique<JoinedSource>(volumes.whole(), JoinedSource::Faults::thrown);
}

}  // namespace

std::vector<std::filesystem::path> sealed_files_among(
    const std::vector<std::filesystem::path>& paths, const std::stop_token& stop,
    Attachments attachments) {
  std::vector<std::filesystem::path> files;
  std::set<std::filesystem::path> covered;
  for (const std::filesystem::path& path : paths) {
    const bool is_folder = !is_standard_stream(path) && leads_to_folder(path);
    std::vector<std::filesystem::path> found;
    if (is_folder) {
      add_sealed_files_in(path, found, stop, attachments);
    } else {
      found.push_back(path);
    }
    for (const std::filesystem::path& file : found) {
      if (covered.contains(file)) continue;
      const VolumeSet volumes = VolumeSet::of(file);
      if (is_folder && repeats_usual_set(volumes)) continue;
      files.push_back(file);
      covered.insert({parity_path(volumes.name), header_backup_path(volumes.volume(1))});
      if (volumes.count > 0 && !name_is_taken(volumes.name)) covered.insert(volumes.name);
      for (const std::filesystem::path& volume :
           volumes.count > 0 || is_folder ? volumes.paths() : std::vector<std::filesystem::path>())
        covered.insert(volume);
    }
  }
  return files;
}

SealedInfo inspect(const std::filesystem::path& path, const std::stop_token& stop) {
  return with_name_in_errors(path, [&] {
    const VolumeSet volumes = VolumeSet::of(path);
    const std::unique_ptr<Source> whole = whole_file(volumes, stop);
    Source& source = *whole;
    const Header header = Header::read(source, stop);
    SealedInfo info{kFormatVersion,
                    header.holds_archive(),
                    header.bytes().size(),
                    {},
                    false,
                    {},
                    header.is_compressed(),
                    volumes.count,
                    label_beside(volumes.name).has_value(),
                    volumes.count == 0 && is_attachment(path)};
    if (const std::optional<uint64_t> size = source.random_access_size()) {
      info.content_bytes =
          plain_size(*size - std::min(*size, info.header_bytes + sizeof(StreamStart)));
      info.is_truncated = !info.content_bytes;
    }
    for (const Slot& slot : header.slots()) {
      info.slots.push_back({slot.type, slot.kind(), {}});
      if (slot.type == SlotType::passphrase)
        info.slots.back().cost = KdfInput::decode(slot.body).cost;
      if (slot.type == SlotType::recipient)
        info.slots.back().key_type = age_key_type(slot.fields());
    }
    return info;
  });
}

bool fits_an_attachment(const std::filesystem::path& path) {
  return VolumeSet::of(path).present_bytes() <= kMaxAttachedBytes && !is_attachment(path);
}

std::string attachment_of(const std::filesystem::path& path, std::string_view page,
                          const std::stop_token& stop) {
  return with_name_in_errors(path, [&] {
    const VolumeSet volumes = VolumeSet::of(path);
    const std::unique_ptr<Source> source = whole_file(volumes, stop);
    const uint64_t size = source->random_access_size().value_or(0);
    if (size > kMaxAttachedBytes) throw Error(msg::attachment_too_large);
    const Bytes sealed = read_range(*source, 0, size, stop);
    source->check_unchanged();
    return make_attachment(page, volumes.name.filename().string(), sealed);
  });
}

std::filesystem::path main_file_of(const std::filesystem::path& path) {
  const bool is_parity = path.extension() == kParitySuffix && has_sealed_extension(path.stem());
  const VolumeSet volumes = VolumeSet::of(is_parity ? path.parent_path() / path.stem() : path);
  for (const std::filesystem::path& volume : volumes.paths()) {
    if (status_of(volume)) return volume;
  }
  return path;
}

std::filesystem::path whole_name_of(const std::filesystem::path& path) {
  return VolumeSet::of(path).name;
}

bool is_sealed_file(const std::filesystem::path& path) {
  try {
    return leads_to_file(path) && identify(path, {}).kind == ItemInfo::Kind::sealed_file;
  } catch (const std::exception&) {
    return false;
  }
}

ItemInfo identify(const std::filesystem::path& path, const std::stop_token& stop) {
  const FileStatus status = Location(path).status();
  if (status.is_folder()) {
    const TreeSize size = measure_tree({{path, ""}}, stop);
    return {ItemInfo::Kind::folder, size.file_bytes, size.estimated_archive_bytes()};
  }
  if (!status.is_regular()) {
    throw Error(msg::neither_file_nor_folder).about(path);
  }
  const VolumeSet volumes = VolumeSet::of(path);
  FileSource first(status_of(volumes.volume(1)) ? volumes.volume(1) : path);
  Bytes start = read_range(first, 0, kSniffBytes, stop);
  const std::optional<ParityLabel> label =
      looks_sealed(start) ? std::nullopt : label_beside(volumes.name);
  if (label) start = label->header;
  const auto holds = [&](Content content) {
    return text_of(start).starts_with(text_of(preamble_for(content)));
  };
  const bool is_page = is_attachment(first, stop);
  const bool is_sealed =
      looks_sealed(start) || (volumes.count > 0 && !status_of(volumes.volume(1))) || is_page;
  return {is_sealed ? ItemInfo::Kind::sealed_file : ItemInfo::Kind::plain_file,
          volumes.present_bytes(),
          volumes.present_bytes(),
          foreign_program(start).value_or(""),
          holds(Content::archive) || holds(Content::compressed_archive),
          is_page};
}

}  // namespace warpseal
