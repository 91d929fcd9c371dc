// What a change of keys makes of a header.
#pragma once

#include "core/jobs/job.h"

namespace warpseal {

/// Throws if the edit makes no sense, or would be likely to lock its maker out.
Header edited_header(const SlotEdit& edit, const Unlocked& old, JobContext& context);

/// What the user should know of a header that has just been made, if anything.
std::optional<Message> weakest_slot_remark(const Header& header, const std::filesystem::path& file);

/// The slot that `unlocker` opens, if there is one.
std::optional<size_t> slot_opened_by(Unlocker& unlocker, const std::vector<Slot>& slots,
                                     Content content, const std::set<size_t>& passed_over,
                                     const std::stop_token& stop);

}  // namespace warpseal
