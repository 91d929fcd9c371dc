// The errors that both systems report alike.

#include <cerrno>

#include "core/platform/messages.h"
#include "core/platform/name_lock.h"

namespace warpseal {

Error not_enough_free_space(uint64_t bytes, uint64_t free_bytes, const DisplayName& file) {
  return system_failure(
      ENOSPC, {msg::cannot_write_where_free, format_size(bytes), format_size(free_bytes)}, file);
}

Error in_use(const DisplayName& file, uint64_t process) {
  const Message reason = process == 0 ? Message(msg::another_program_is_changing_it)
                                      : Message(msg::warpseal_is_changing_it, process);
  return system_failure(EBUSY, msg::cannot_change, file, reason).with_advice(msg::try_again_later);
}

}  // namespace warpseal
