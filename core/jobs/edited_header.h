// This file works out the header that a change of keys produces.
#pragma once

#include "core/jobs/job.h"

namespace warpseal {

/// Returns the new header. Throws if the edit makes no sense, or would be likely to lock the user
/// out.
Header edited_header(const SlotEdit& edit, const Unlocked& old, JobContext& context);

/// Returns a warning if a post-quantum recipient shares the header with a weaker slot.
std::optional<Message> weakest_slot_remark(const Header& header, const std::filesystem::path& file);

/// Returns the index of the first slot that `unlocker` opens, skipping those in `passed_over`.
std::optional<size_t> slot_opened_by(Unlocker& unlocker, const std::vector<Slot>& slots,
                                     Content content, const std::set<size_t>& passed_over,
                                     const std::stop_token& stop);

/// Returns whether each of the keyring's secrets of this type opens a slot.
bool all_open(const Keyring& keys, SlotType type, const Header& header,
              const std::stop_token& stop);

}  // namespace warpseal
