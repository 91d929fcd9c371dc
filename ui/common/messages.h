// The messages of the window alone.
#pragma once

#include "core/jobs/messages.h"

namespace warpseal::msg {

// Errors. docs/error-codes.md lists their codes, which never change.
WARPSEAL_ERROR(not_a_small_file, failure, tr("it is not a small, ordinary file"));
WARPSEAL_ERROR(damaged_contacts, unsupported, tr("it is damaged, or from a newer Warpseal"),
               tr("Mend %1 or move it away, and start Warpseal again."));
WARPSEAL_ERROR(contact_key_exists, usage, tr("you have that key already, as %1"));
WARPSEAL_ERROR(contact_name_exists, usage, tr("you have a contact of that name already"));
WARPSEAL_ERROR(key_not_unlocked, wrong_secret, tr("the private key was not unlocked"));

// Remarks, losses, hints and parts of other messages.
WARPSEAL_MESSAGE(own_key_unreadable, tr("Your key pair could not be read: %1."));
WARPSEAL_MESSAGE(key_never_replaced, tr("Not saved: that file may hold an older key, so it is "
                                        "never replaced. Choose another name."));

}  // namespace warpseal::msg
