#include "core/files/journal.h"

#include "core/archive/member.h"
#include "core/files/file_sink.h"
#include "core/files/file_source.h"
#include "core/files/messages.h"
#include "core/files/names.h"
#include "core/files/volumes.h"
#include "core/platform/name_lock.h"

namespace warpseal {
namespace {

// The journal holds the name and the number of the first file to move: "a.wseal.007", or 0 for one
// piece.
constexpr const char* kJournalName = "naming";
constexpr std::string_view kOldPrefix = "old";
constexpr std::string_view kNewPrefix = "new";

/// A file beside the set names the staging folder, so that the next job need not search for it.
std::filesystem::path pointer_for(const std::filesystem::path& name) {
  return hidden_companion(name, ".naming");
}

std::string short_text_of(const std::filesystem::path& file) {
  FileSource source(file);
  return std::string(text_of(read_range(source, 0, 2 * kMaxMemberNameBytes, {})));
}

std::filesystem::path in_staging_folder(const std::filesystem::path& staging,
                                        std::string_view prefix, const std::string& suffix) {
  return StagingFolder::content_of(staging) / (std::string(prefix) + suffix);
}

std::string suffix_of_volume(size_t number) {
  return number == 0 ? "" : volume_path("", number).string();
}

/// Returns 2 for ".002", and 0 for a suffix that is no volume's.
size_t volume_number_of_suffix(const std::string& suffix) {
  return volume_number("any name" + suffix);
}

/// Whether it is the file itself or a volume, and no companion such as the parity.
bool holds_content(const std::string& suffix) {
  return suffix == suffix_of_volume(volume_number_of_suffix(suffix));
}

/// The first volume comes last, so that a set is never seen before it is whole.
std::vector<std::string> suffixes_on(const std::filesystem::path& staging,
                                     std::string_view prefix) {
  std::vector<std::string> suffixes;
  for (const std::string& name : names_in(Location(StagingFolder::content_of(staging)).open())) {
    if (name.starts_with(prefix)) suffixes.push_back(name.substr(prefix.size()));
  }
  std::partition(suffixes.begin(), suffixes.end(),
                 [](const auto& each) { return each != suffix_of_volume(1); });
  return suffixes;
}

}  // namespace

std::filesystem::path staged_path(const StagingFolder& staging, const std::string& suffix) {
  return in_staging_folder(staging.path(), kNewPrefix, suffix);
}

void rename_together(const StagingFolder& staging, const Renaming& renaming) {
  const std::filesystem::path& name = renaming.name;
  const std::string& first = renaming.arriving.front();
  const std::filesystem::path first_to_move =
      volume_path(name.filename(), volume_number_of_suffix(first));
  // The journal is written elsewhere and renamed: on exFAT, taking a free name locks the folder,
  // and the staging folder is locked already.
  const std::filesystem::path draft = staging.content_path() / "journal";
  FileSink(draft, {}).write_whole(bytes_of(first_to_move.string()), {});
  rename_over(draft, staging.path() / kJournalName);
  sync_folder(staging.path());
  try {
    FileSink(pointer_for(name), {}).write_whole(bytes_of(staging.path().filename().string()), {});
  } catch (const Error& error) {
    throw error.is_clash() ? in_use(name) : error;
  }

  std::vector<std::pair<std::filesystem::path, std::filesystem::path>> moves;
  const auto move = [&](const std::filesystem::path& from, const std::filesystem::path& to) {
    rename_to_free_name(from, to);
    moves.emplace_back(from, to);
  };
  try {
    for (const std::string& suffix : renaming.leaving)
      move(with_suffix(name, suffix), in_staging_folder(staging.path(), kOldPrefix, suffix));
    sync_folder(folder_of(name));
    for (const std::string& suffix : renaming.arriving) {
      if (suffix.empty() && name_is_taken(name)) {
        rename_over(staged_path(staging, suffix), name);
        moves.clear();  // The old file is gone, so there is no way back.
      } else {
        move(staged_path(staging, suffix), with_suffix(name, suffix));
      }
    }
    // On FAT a name lies in the file's own record, which the folder's sync does not cover.
    for (const std::string& suffix : renaming.arriving)
      Location(with_suffix(name, suffix)).open().sync();
    sync_folder(folder_of(name));
  } catch (const Error&) {
    for (; !moves.empty(); moves.pop_back())
      rename_to_free_name(moves.back().second, moves.back().first);
    throw;
  }
}

std::optional<std::filesystem::path> name_in_journal(const std::filesystem::path& staging) {
  if (!name_is_taken(staging / kJournalName)) return {};
  return staging.parent_path() /
         std::filesystem::path(short_text_of(staging / kJournalName)).stem();
}

std::optional<std::filesystem::path> replay_journal(const std::filesystem::path& staging) {
  const std::optional<std::filesystem::path> name = name_in_journal(staging);
  if (!name) return {};
  const std::string first = suffix_of_volume(volume_number(short_text_of(staging / kJournalName)));
  const bool goes_back =
      Location(in_staging_folder(staging, kNewPrefix, first)).own_status().has_value();
  const std::string_view prefix = goes_back ? kOldPrefix : kNewPrefix;
  const std::vector<std::string> suffixes = suffixes_on(staging, prefix);

  const bool is_superseded = std::ranges::any_of(suffixes, [&](const std::string& suffix) {
    return holds_content(suffix) &&
           (name_is_taken(with_suffix(*name, suffix)) || name_is_taken(volume_path(*name, 1)));
  });
  const auto has_volumes = [](const auto& other) { return VolumeSet::named(other).count > 0; };
  const std::filesystem::path target = is_superseded ? numbered_name(*name, has_volumes) : *name;
  for (const std::string& suffix : suffixes) {
    if (holds_content(suffix) || !name_is_taken(with_suffix(target, suffix)))
      rename_to_free_name(in_staging_folder(staging, prefix, suffix), with_suffix(target, suffix));
  }
  sync_folder(folder_of(*name));

  const std::filesystem::path pointer = pointer_for(*name);
  if (name_is_taken(pointer) && short_text_of(pointer) == staging.filename())
    Location(pointer).remove_file();
  // From here on the staging folder holds nothing of value, and its removal may be cut short at any
  // point.
  Location(staging / kJournalName).remove_file();
  sync_folder(staging);
  if (is_superseded) return target;
  return {};
}

bool is_half_replaced(const std::filesystem::path& name) {
  return name_is_taken(pointer_for(name));
}

void recover_name(const std::filesystem::path& name) {
  const std::filesystem::path pointer = pointer_for(name);
  if (!name_is_taken(pointer)) return;
  try {
    const std::filesystem::path staging =
        name.parent_path() / std::filesystem::path(short_text_of(pointer)).filename();
    if (is_temporary_name(staging.filename().string()) && is_real_folder(staging)) {
      if (!Location(staging).open().try_lock()) throw in_use(name);
      replay_journal(staging);
      discard_temporary(staging);
    }
    if (name_is_taken(pointer)) Location(pointer).remove_file();
  } catch (const Error& error) {
    if (!error.is(std::errc::permission_denied)) throw;
    throw Error(msg::other_users_job_killed).about(name);
  }
}

void migrate_journal(const std::filesystem::path& staging) {
  const std::filesystem::path note = StagingFolder::content_of(staging) / kJournalName;
  if (!leads_to_file(note) || volume_number(short_text_of(note)) == 0) return;
  // An archive that was being unpacked may have a member of that name.
  for (const std::string& name : names_in(Location(StagingFolder::content_of(staging)).open())) {
    const bool is_volume = (name.starts_with(kOldPrefix) || name.starts_with(kNewPrefix)) &&
                           holds_content(name.substr(kOldPrefix.size()));
    if (!is_volume && name != kJournalName) return;
  }
  rename_to_free_name(note, staging / kJournalName);
}

}  // namespace warpseal
