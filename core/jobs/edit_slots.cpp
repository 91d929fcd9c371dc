#include "core/jobs/edit_slots.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <set>

#include "core/container/container.h"
#include "core/files/file_sink.h"
#include "core/files/file_source.h"
#include "core/files/temporary.h"

namespace warpseal {
namespace {

/// The slot that the old passphrase opened. After a recovery key, it is the forgotten passphrase's
/// if there is only one.
std::optional<size_t> present_passphrase_slot(const SealedReader::Unlocked& old) {
  const std::vector<Slot>& slots = old.header.slots();
  if (slots[old.key.slot_index].type == SlotType::passphrase) return old.key.slot_index;
  if (std::ranges::count(slots, SlotType::passphrase, &Slot::type) != 1) return {};
  return std::ranges::find(slots, SlotType::passphrase, &Slot::type) - slots.begin();
}

/// A slot of this type, not among `leaving`, that the new secret opens already. With a second one
/// it would go on opening the file after it had been changed or removed.
std::optional<size_t> twin_slot(SlotType type, Keyring& new_keys, const SealedReader::Unlocked& old,
                                const std::set<size_t>& leaving, const std::stop_token& stop) {
  const std::vector<Slot>& slots = old.header.slots();
  for (size_t i = 0; i < slots.size(); ++i) {
    // The old passphrase has been compared with the new, which spares a derivation.
    const bool is_known_to_differ = type == SlotType::passphrase && i == old.key.slot_index;
    if (slots[i].type != type || leaving.contains(i) || is_known_to_differ) continue;
    try {
      if (try_slot(slots[i], preamble_for(old.header.content()), new_keys, stop)) return i;
    } catch (const Error& error) {
      // A slot that is too costly for this computer must not block the edit.
      if (error.kind() == ErrorKind::cancelled) throw;
    }
  }
  return {};
}

std::vector<Slot> edited_slots(const SlotEdit& edit, const SealedReader::Unlocked& old,
                               const std::stop_token& stop) {
  std::vector<Slot> slots = old.header.slots();
  if (edit.remove_slot && (*edit.remove_slot < 1 || *edit.remove_slot > slots.size())) {
    throw Error(ErrorKind::failure, "it has no slot " + std::to_string(*edit.remove_slot),
                "'warpseal info' lists them.");
  }
  std::set<size_t> leaving;
  if (edit.remove_slot) leaving.insert(*edit.remove_slot - 1);
  if (edit.new_keys != nullptr) {
    const std::optional<size_t> present = present_passphrase_slot(old);
    if (edit.new_keys->secret().passphrase && !present && !edit.adds && !edit.remove_slot &&
        std::ranges::count(slots, SlotType::passphrase, &Slot::type) > 1) {
      throw Error(ErrorKind::failure,
                  "it has several passphrases, and a recovery key does not say which to change",
                  "Add the new passphrase, and remove the old one by its slot number.");
    }
    KdfCost cost = edit.new_keys->sealing_input().cost;
    if (present && !edit.uses_keyring_cost)
      cost = std::max(slots[*present].kdf_input().cost, kFastKdf.cost);
    for (Slot& slot :
         wrap_file_key(old.key.file_key, old.header.content(), *edit.new_keys, stop, cost)) {
      const bool replaces = slot.type == SlotType::passphrase && present && !edit.adds &&
                            leaving.insert(*present).second;
      std::optional<size_t> place = twin_slot(slot.type, *edit.new_keys, old, leaving, stop);
      if (!place && replaces) place = leaving.extract(*present).value();
      (place ? slots[*place] : slots.emplace_back()) = std::move(slot);
    }
  }
  for (auto index = leaving.rbegin(); index != leaving.rend(); ++index)
    slots.erase(slots.begin() + static_cast<ptrdiff_t>(*index));
  if (std::ranges::none_of(slots, &Slot::is_known)) {
    throw Error(ErrorKind::failure, "its last slot cannot be removed: nothing could open it",
                "Add another passphrase first.");
  }
  return slots;
}

/// The header spans sectors, so a write can tear. The backup covers that moment.
void overwrite_header(const Descriptor& file, const Header& old, const Header& edited) {
  const FileStatus status = file.status();
  const std::filesystem::path backup_path = header_backup_path(file.name());
  FileSink backup(backup_path,
                  {.replace = true,
                   .mode = status.st_mode & (ACCESSPERMS & ~mode_t{S_IXUSR | S_IXGRP | S_IXOTH})});
  backup.write_at(0, old.bytes(), {});
  backup.commit(old.bytes().size(), {});

  file.write_at(0, edited.bytes());
  const std::array<timespec, 2> times{timespec{0, UTIME_OMIT}, status.st_mtim};
  futimens(file.number(), times.data());  // It is the plaintext's time.
  file.sync();
  if (unlink(backup_path.c_str()) != 0) throw system_failure(errno, "remove it", backup_path);
  sync_folder(folder_of(backup_path));
}

void rewrite_with_header(const std::filesystem::path& path, FileSource& source, const Header& old,
                         const Header& edited, const JobContext& context) {
  const FileStatus& status = source.status();
  const uint64_t payload_bytes = source.random_access_size().value() - old.bytes().size();
  FileSink sink(canonical(path), {true, status.st_mode & ACCESSPERMS, status.st_mtim,
                                  std::pair(status.st_uid, status.st_gid)});
  sink.expect(edited.bytes().size() + payload_bytes);
  sink.write_at(0, edited.bytes(), context.stop);
  context.progress.began(Phase::syncing, payload_bytes);
  Bytes buffer(kMiB);
  for (uint64_t done = 0; done < payload_bytes; done += buffer.size()) {
    throw_if_stopped(context.stop);
    const size_t count = source.read_at(old.bytes().size() + done, buffer, context.stop);
    sink.write_at(edited.bytes().size() + done, ByteView(buffer).first(count), context.stop);
    context.progress.advanced({.cpu_bytes = count});
  }
  source.check_unchanged();
  sink.commit(edited.bytes().size() + payload_bytes, context.stop);
  unlink(header_backup_path(path).c_str());
}

}  // namespace

JobResult edit_slots(const SlotEdit& edit, const JobContext& context) {
  return naming_failures(edit.file, [&] {
    const Descriptor file = Descriptor::open(edit.file, O_RDWR | O_NONBLOCK, "change it");
    if (!S_ISREG(file.status().st_mode))
      throw Error(ErrorKind::failure, "it is not an ordinary file");
    if (flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      throw Error(ErrorKind::failure, "another program is changing it",
                  "Try again when that has finished.");
    }
    if (header_backup_path(edit.file).filename().native().size() > NAME_MAX) {
      throw Error(ErrorKind::failure, "its name leaves no room for that of the header backup",
                  "Give it a shorter name first.");
    }
    if (edit.adds && edit.new_keys != nullptr && context.keys.secret().passphrase &&
        edit.new_keys->secret().passphrase == context.keys.secret().passphrase) {
      throw Error(ErrorKind::failure, "it has that passphrase already");
    }
    FileSource source(Descriptor::duplicate(file.number(), file.name()));
    SealedReader reader(source, context, edit.file);
    const SealedReader::Unlocked& old = reader.unlock();
    const Header edited =
        Header::create(old.header.content(), edited_slots(edit, old, context.stop),
                       old.key.file_key, old.header.bytes().size());
    throw_if_stopped(context.stop);
    JobResult result{edit.file};
    if (edited.bytes().size() == old.header.bytes().size()) {
      overwrite_header(file, old.header, edited);
    } else {
      rewrite_with_header(edit.file, source, old.header, edited, context);
      if (source.status().st_nlink > 1) {
        result.remarks.push_back(edit.file.native() +
                                 " was written anew, so its other hard links keep the old keys.");
      }
    }
    return result;
  });
}

}  // namespace warpseal
