#include "core/jobs/edited_header.h"

#include "core/container/age.h"
#include "core/jobs/key_messages.h"

namespace warpseal {
namespace {

/// Returns the slot that the old passphrase opened. If another key opened the file, it is the only
/// passphrase slot, if there is just one.
std::optional<size_t> present_passphrase_slot(const Unlocked& old) {
  const std::vector<Slot>& slots = old.header.slots();
  if (slots[old.key.slot_index].type == SlotType::passphrase) return old.key.slot_index;
  if (old.header.count(SlotType::passphrase) != 1) return {};
  return std::ranges::find(slots, SlotType::passphrase, &Slot::type) - slots.begin();
}

std::vector<Unlocker*> unlockers_to_add(const SlotEdit& edit, const Unlocked& old,
                                        JobContext& context) {
  std::vector<Unlocker*> added;
  // A legacy secret's slot is always removed, so the secret that was meant needs a slot.
  if (old.key.legacy_secret != nullptr && !edit.replaces_passphrase) {
    for (const auto& meant : context.keys.value().unlockers()) added.push_back(meant.get());
  }
  if (!context.new_keys) return added;
  const Secret& present = context.keys.value().secret();
  const Secret& next = context.new_keys->secret();
  if (!edit.replaces_passphrase && present.passphrase && next.passphrase == present.passphrase)
    throw Error(msg::passphrase_already_there);
  for (const auto& unlocker : context.new_keys->unlockers()) added.push_back(unlocker.get());
  return added;
}

struct EditedSlots {
  std::vector<Slot> slots;
  bool has_lost_a_key;
};

EditedSlots edited_slots(const SlotEdit& edit, const Unlocked& old, JobContext& context) {
  std::vector<Slot> slots = old.header.slots();
  const std::optional<size_t> present = present_passphrase_slot(old);
  if (edit.replaces_passphrase && !present && !edit.remove_slot &&
      old.header.count(SlotType::passphrase) > 1) {
    throw Error(msg::which_passphrase);
  }
  std::set<size_t> leaving;
  if (edit.remove_slot) leaving.insert(*edit.remove_slot - 1);
  bool reuses_old_slot = present &&
                         (edit.replaces_passphrase || old.key.legacy_secret != nullptr) &&
                         leaving.insert(*present).second;
  const KdfCost cost = present && !edit.uses_batch_cost ? cost_like(slots[*present]) : context.cost;
  const bool has_lost_a_key = !leaving.empty();

  const Bytes preamble = preamble_for(old.header.content());
  for (Unlocker* unlocker : unlockers_to_add(edit, old, context)) {
    // The old passphrase is known to differ from the new one, so skipping its slot saves a
    // derivation.
    std::set<size_t> passed_over = leaving;
    if (slots[old.key.slot_index].type == SlotType::passphrase)
      passed_over.insert(old.key.slot_index);
    // Reuse a key's slot. A second one would still open the file after the first was removed.
    std::optional<size_t> place =
        slot_opened_by(*unlocker, slots, old.header.content(), passed_over, context.pass.stop);
    if (!place && std::exchange(reuses_old_slot, false)) place = leaving.extract(*present).value();
    const Slot slot = unlocker->wrap(old.key.file_key, preamble, cost, context.pass.stop);
    if (place) {
      slots[*place] = slot;
    } else {
      slots.push_back(slot);
    }
  }
  for (auto index = leaving.rbegin(); index != leaving.rend(); ++index)
    slots.erase(slots.begin() + static_cast<ptrdiff_t>(*index));
  if (std::ranges::none_of(slots, &Slot::is_known)) {
    throw Error(msg::last_slot);
  }
  return {slots, has_lost_a_key};
}

/// Slots do not name their recipients, so a user could easily remove their own by mistake.
void check_not_locked_out(const SlotEdit& edit, const Unlocked& old, const Header& edited,
                          JobContext& context) {
  const Slot& opener = old.header.slots()[old.key.slot_index];
  if (std::ranges::count(edited.slots(), opener) > 0) return;
  if (edit.keeps_a_proven_key && edited.count(SlotType::recipient) == edited.slots().size()) {
    throw Error(msg::only_unproved_keys_left);
  }
  if (opener.type != SlotType::recipient || context.new_keys) return;
  try {
    context.keys.value().unwrap(edited, context.pass.stop);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::wrong_secret) throw;
    throw Error(msg::own_key_not_removed, old.key.slot_index + 1);
  }
}

}  // namespace

std::optional<size_t> slot_opened_by(Unlocker& unlocker, const std::vector<Slot>& slots,
                                     Content content, const std::set<size_t>& passed_over,
                                     const std::stop_token& stop) {
  for (size_t i = 0; i < slots.size(); ++i) {
    const Slot& slot = slots[i];
    if (slot.type != unlocker.slot_type() || passed_over.contains(i)) continue;
    try {
      if (unlocker.unwrap(slot, preamble_for(content), stop)) return i;
    } catch (const Error& error) {
      // A slot that is too costly for this computer must not block the job.
      if (error.kind() == ErrorKind::cancelled) throw;
    }
  }
  return {};
}

Header edited_header(const SlotEdit& edit, const Unlocked& old, JobContext& context) {
  if (edit.remove_slot &&
      (*edit.remove_slot < 1 || *edit.remove_slot > old.header.slots().size())) {
    throw Error(msg::no_such_slot, *edit.remove_slot);
  }
  auto [slots, has_lost_a_key] = edited_slots(edit, old, context);
  Header edited = Header::create(
      old.header.content(), std::move(slots), old.key.file_key, old.header.bytes().size(),
      has_lost_a_key ? Header::KeyRemovedMark::present : old.header.mark());
  check_not_locked_out(edit, old, edited, context);
  return edited;
}

// A recovery key is 256 random bits, which a quantum computer does not weaken enough to matter.
std::optional<Message> weakest_slot_remark(const Header& header,
                                           const std::filesystem::path& file) {
  const auto post_quantum =
      static_cast<size_t>(std::ranges::count_if(header.slots(), [](const Slot& slot) {
        return slot.type == SlotType::recipient && age_key_type(slot.fields()).starts_with("mlkem");
      }));
  const bool has_older_key = header.count(SlotType::recipient) > post_quantum;
  if (post_quantum == 0 || (!has_older_key && header.count(SlotType::passphrase) == 0)) return {};
  return Message(
      has_older_key ? msg::post_quantum_with_older_key : msg::post_quantum_with_passphrase, file);
}

bool all_open(const Keyring& keys, SlotType type, const Header& header,
              const std::stop_token& stop) {
  return std::ranges::all_of(keys.unlockers(), [&](const auto& unlocker) {
    return unlocker->slot_type() != type ||
           slot_opened_by(*unlocker, header.slots(), header.content(), {}, stop);
  });
}

}  // namespace warpseal
