// The messages about making parity and repairing with it.
#pragma once

#include "core/jobs/key_messages.h"

namespace warpseal::msg {

// Sentences that several messages share.
constexpr Sentence kMakeParityAnew = tr("If it verifies, make its parity anew.");

// Errors. docs/error-codes.md lists their codes, which never change.
WARPSEAL_ERROR(
    no_parity, failure, tr("it has no parity: there is no %1"),
    tr("Parity has to be made before the damage. Salvage keeps what is still authentic."));
WARPSEAL_ERROR(parity_of_another_file, failure, tr("%1 is the parity of another file"),
               tr("If this one verifies, make its parity anew."));
WARPSEAL_ERROR(beyond_repair, damaged, tr("it is damaged beyond what its parity can mend: %1"),
               tr("Use another copy if you have one. Salvage keeps what is still authentic."));
WARPSEAL_ERROR(parity_cannot_judge, damaged,
               tr("its parity is damaged itself, and can neither check nor mend %1 of it"),
               tr("Verify the file. If it is intact, delete the parity and make it anew."));
WARPSEAL_ERROR(header_needs_secret, usage,
               tr("its header has other keys than the spare in its parity, and only a passphrase "
                  "or key can show which is right"),
               tr("Nothing was changed. Give one that opens the file now."));
WARPSEAL_ERROR(key_was_removed, wrong_secret, tr("that passphrase or key has been removed from it"),
               tr("Nothing was changed. Give one that opens the file now."));
WARPSEAL_ERROR(uneven_volumes, failure, tr("its volumes are not all of one size"),
               tr("Verify it, join them with cat, and make parity for that."));
WARPSEAL_ERROR(temporary_folder_unfit, failure,
               tr("the temporary folder must be on an ordinary drive"));
WARPSEAL_ERROR(
    parity_finds_damage, damaged, tr("the parity that it has finds damage, so that is kept"),
    tr("Repair it first. If it verifies all the same, delete the parity and make it anew."));
WARPSEAL_ERROR(last_volume_needs_secret, usage, tr("its last volume is full, so %1 may be missing"),
               tr("Put all the volumes into one folder. If they are, give its passphrase or key to "
                  "show that."));
WARPSEAL_ERROR(bad_parity_percent, usage, tr("parity can be from 1 to 100 percent"));
WARPSEAL_ERROR(file_follows, damaged, tr("another .wseal file follows it from byte %1 of %2 on"),
               tr("Cut the two apart, with head -c and tail -c."));
WARPSEAL_ERROR(parity_lacks_volumes, damaged,
               tr("its parity was made without the volumes after %1"), kMakeParityAnew);
WARPSEAL_ERROR(extra_volumes, damaged, tr("it has %1 volumes, and those after %2 are not its own"),
               tr("Move them away."));
WARPSEAL_ERROR(needs_repair, damaged, tr("it needs repair, and its parity can mend all of it: %1"));
WARPSEAL_ERROR(parity_not_renewed, failure,
               tr("it was written, but its parity was not renewed: %1"));

// Remarks, losses, hints and parts of other messages.
WARPSEAL_MESSAGE(most_is_missing, tr("most of it is missing, or the parity is another file's"));
WARPSEAL_MESSAGE(nothing_matches_parity,
                 tr("nothing in it is as the parity describes, which may be another file's"));
WARPSEAL_MESSAGE(no_header_readable, tr("neither its header nor the spare can be read"));
WARPSEAL_MESSAGE(damage_within, tr("damage within %1"));
WARPSEAL_MESSAGE(damage_to_parity, tr("damage to the parity itself"));
WARPSEAL_MESSAGE(spare_has_other_keys, tr("a spare header with other keys than the file's own"));
WARPSEAL_MESSAGE(header_rebuilt,
                 tr("The header of %1 was damaged after its keys had changed. The key that you "
                    "gave opens it again; try the others, and add any that does not."));
WARPSEAL_MESSAGE(damage_to_header, tr("damage to the header"));
WARPSEAL_MESSAGE(header_has_shifted, tr("its header spans volumes, and has shifted"));
WARPSEAL_MESSAGE(damage_too_dense, tr("the damage within %1 is too dense"));
WARPSEAL_MESSAGE(partly_mended, tr("The damage within %1 was mended."));
WARPSEAL_MESSAGE(
    last_volume_is_full,
    tr("The last volume of %1 is full, so more may be missing. Only verifying it can tell."));
WARPSEAL_MESSAGE(loss_of, tr("the loss of %1"));
WARPSEAL_MESSAGE(the_end, tr("the end"));
WARPSEAL_MESSAGE(the_end_of, tr("the end of %1"));
WARPSEAL_MESSAGE(missing_from, tr("%1 missing from %2"));
WARPSEAL_MESSAGE(added_to, tr("%1 added to %2"));
WARPSEAL_MESSAGE(mended, tr("Mended in %1: %2."));

}  // namespace warpseal::msg
