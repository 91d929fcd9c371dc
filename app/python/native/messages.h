// The messages of the Python module alone.
#pragma once

#include "core/jobs/messages.h"

namespace warpseal::msg {

// Errors. docs/error-codes.md lists their codes, which never change.
WARPSEAL_ERROR(arrays_on_several_devices, usage,
               tr("the arrays must lie on the host or on one NVIDIA card"));
WARPSEAL_ERROR(bad_kdf, usage, tr("kdf must be 'fast', 'normal' or 'strong'"));
WARPSEAL_ERROR(arrays_unfit_for_card, usage,
               tr("this content cannot be opened on a card into these arrays"));

// Remarks, losses, hints and parts of other messages.
WARPSEAL_MESSAGE(open_without_member, tr("Open it without member."));

}  // namespace warpseal::msg
