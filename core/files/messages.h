// The messages about where results may go, volumes and removal.
#pragma once

#include "core/archive/messages.h"

namespace warpseal::msg {

// Sentences that several messages share.
constexpr Sentence kMoveItFirst = tr("Move that file elsewhere first.");
constexpr Sentence kGatherVolumes = tr("Put all the volumes, whole, into one folder.");

// Errors. docs/error-codes.md lists their codes, which never change.
WARPSEAL_ERROR(is_a_folder, failure, tr("it is a folder, and a file is needed here"));
WARPSEAL_ERROR(other_users_job_killed, failure,
               tr("another user's job was killed while it was replacing it"),
               tr("That user has to finish what it left in its folder."), Remedy::clean);
WARPSEAL_ERROR(newer_parity, unsupported, tr("it is parity from a later release"),
               tr("A newer Warpseal may use it."));
WARPSEAL_ERROR(impossible_parity, damaged, tr("it describes an impossible shape of parity"));
WARPSEAL_ERROR(damaged_parity, damaged, tr("it is no parity file, or is damaged at both ends"),
               tr("If the .wseal file verifies, make its parity anew."));
WARPSEAL_ERROR(output_is_input, output_protected,
               tr("it is the same file as an input, so it is not replaced"), kChooseAnotherName);
WARPSEAL_ERROR(output_holds_secret, output_protected,
               tr("it holds the passphrase or key, so it is not replaced"), kChooseAnotherName);
WARPSEAL_ERROR(output_is_earlier_result, output_protected,
               tr("it is the result of an earlier item, so it is not replaced"),
               kChooseAnotherName);
WARPSEAL_ERROR(output_is_mount_point, output_protected,
               tr("another filesystem is mounted on it, so it cannot be replaced"),
               kChooseAnotherName);
WARPSEAL_ERROR(output_is_folder, output_protected,
               tr("a folder of this name already exists, and is never replaced"), kMoveItAway);
WARPSEAL_ERROR(output_is_special, output_protected,
               tr("it already exists, and is not an ordinary file"), kChooseAnotherName);
WARPSEAL_ERROR(output_is_special_link, output_protected,
               tr("it is a link to something that is not an ordinary file"), kChooseAnotherName);
WARPSEAL_ERROR(output_is_part_of_input, output_protected, tr("it is part of %1, so it stays"),
               kChooseAnotherName);
WARPSEAL_ERROR(output_is_only_copy, output_protected,
               tr("it is the only whole copy of originals that were removed in part"),
               tr("Decrypt it, or choose another name. To replace it anyway, delete %1."));
WARPSEAL_ERROR(output_is_no_volume, output_protected,
               tr("it is a whole .wseal file and no volume, so it is not replaced"),
               kChooseAnotherName);
WARPSEAL_ERROR(
    name_refused, failure, tr("this drive does not take that name"),
    tr("Choose one without \" * : < > ? \\ | or a final dot, and no device's, such as CON."));
WARPSEAL_ERROR(edit_of_secret, failure, tr("it holds the passphrase or key, so it is not changed"));
WARPSEAL_ERROR(named_twice, failure, tr("it was named twice, and has been changed once"));
WARPSEAL_ERROR(removal_takes_secret, failure,
               tr("removing it would remove %1, which holds the passphrase or key"), kMoveItFirst);
WARPSEAL_ERROR(removal_takes_result, failure,
               tr("removing it would remove %1, which is the result of an earlier item"),
               kMoveItFirst);
WARPSEAL_ERROR(original_changed, failure, tr("%1 changed meanwhile"),
               tr("The encrypted file has the earlier version."));
WARPSEAL_ERROR(removal_of_link, failure,
               tr("it is a link or a device, and removing that would not remove its data"),
               tr("Name the file itself, or keep the original."));
WARPSEAL_ERROR(removal_of_mount_point, failure,
               tr("another filesystem is mounted on it, and nothing is ever removed from there"),
               tr("Unmount it, or keep the original."));
WARPSEAL_ERROR(original_in_use, failure, tr("another program had %1 open for writing"),
               tr("Close that program, and encrypt it again."));
WARPSEAL_ERROR(
    original_of_other_user, failure,
    tr("%1 is another user's, so there is no telling whether a program is writing to it"),
    tr("Delete the original yourself, or encrypt it as that user or as root."));
WARPSEAL_ERROR(volume_renamed, failure,
               tr("its volume %1 has been renamed, so it can be read but not changed"),
               tr("Call it %2 again, and any others likewise."));
WARPSEAL_ERROR(temporary_is_mount_point, failure, tr("a filesystem is mounted on it"));
WARPSEAL_ERROR(changed_by_another, failure,
               tr("another program changed it meanwhile, so it was left as it is"),
               tr("Look at what is there now, and try again if it should still be changed."));
WARPSEAL_ERROR(too_many_volumes, usage, tr("it would take more than 9,999 volumes"),
               tr("Choose larger ones."));
WARPSEAL_ERROR(output_is_volume, output_protected,
               tr("it is one volume of a file, so it is not replaced alone"), kChooseAnotherName);
WARPSEAL_ERROR(volumes_past_limit, damaged,
               tr("the file is damaged: it would have more than 9,999 volumes"), kUseAnotherCopy,
               Remedy::salvage);
WARPSEAL_ERROR(volume_missing, damaged,
               tr_n("its volumes %1 are missing", "its volume %1 is missing"),
               tr("Put all the volumes into one folder."));
WARPSEAL_ERROR(volume_of_wrong_size, damaged,
               tr("its volume %1 is not of the same size as the others: a transfer has changed it, "
                  "or those after it are left from an older set"),
               kGatherVolumes);
WARPSEAL_ERROR(second_volume_missing, damaged,
               tr("its volume %1 is missing, or else the first is damaged at its end"),
               kGatherVolumes);
WARPSEAL_ERROR(members_exist, output_exists,
               tr_n("%n members are there already, so nothing was restored",
                    "%n member is there already, so nothing was restored"),
               {}, Remedy::replace);
WARPSEAL_ERROR(members_clash, output_protected,
               tr_n("something is in the way of %n members",
                    "something is in the way of %n member"),
               tr("Move it away, or choose another folder."));
WARPSEAL_MESSAGE(restored_in_part, tr("Some members may have been restored, and others were not."));
WARPSEAL_ERROR(link_in_place_of_folder, output_protected,
               tr("it is a link, where the archive has a folder"));
WARPSEAL_ERROR(file_in_place_of_folder, output_protected,
               tr("it is a file, where the archive has a folder"));
WARPSEAL_ERROR(folder_in_place_of_file, output_protected,
               tr("it is a folder, where the archive has a file"));
WARPSEAL_ERROR(folder_less_private, output_protected,
               tr("it is another user's, and lets in more people than the stored folder"));
WARPSEAL_ERROR(folder_on_other_drive, output_protected, tr("another drive is mounted on it"));

// Remarks, losses, hints and parts of other messages.
WARPSEAL_MESSAGE(name_a_folder_inside,
                 tr("Name a new folder inside it, or end the output's name with a slash."));
WARPSEAL_MESSAGE(killed_job_has_volumes,
                 tr("A job was killed in this folder, and what it left may have them."));

}  // namespace warpseal::msg
