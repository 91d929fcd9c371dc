// The messages about encrypting, decrypting and checking files.
#pragma once

#include "core/jobs/parity_messages.h"

namespace warpseal::msg {

// Errors. docs/error-codes.md lists their codes, which never change.
WARPSEAL_ERROR(differs_in_kind, different,
               tr("it differs from %1: one is a folder and the other a file"));
WARPSEAL_ERROR(empty_input, failure,
               tr("the input gave no bytes at all, so this file was not replaced"),
               tr("The program that feeds the pipe may have failed. To store nothing here, delete "
                  "the file first."));
WARPSEAL_ERROR(items_skipped, failure, tr("some items in it were skipped"));
WARPSEAL_ERROR(metadata_not_stored, failure, tr("some of its metadata is not stored"));
WARPSEAL_ERROR(partly_removed, failure, tr("it was encrypted, but could not be wholly removed: %1"),
               tr("Keep %2: it may be the only whole copy."));
WARPSEAL_ERROR(not_removed, failure, tr("it was encrypted, but not removed: %1"));
WARPSEAL_ERROR(parity_not_made, failure, tr("it was encrypted, but has no parity: %1"));
WARPSEAL_ERROR(not_removed_without_parity, failure,
               tr("it was encrypted, but has no parity, and so was not removed: %1"));
WARPSEAL_ERROR(wrong_length, damaged, tr("the file is truncated: it has the wrong length"),
               kCopyItAgain, Remedy::salvage);
WARPSEAL_ERROR(verification_failed, different,
               tr("the encrypted copy failed verification and was discarded (%1)"),
               tr("The original is untouched. Unless it was changed meanwhile, the drive, the "
                  "memory or the GPU may be faulty."));
WARPSEAL_ERROR(pipe_cannot_be_verified, usage,
               tr("a pipe cannot be read a second time, so it cannot be verified"));
WARPSEAL_ERROR(removal_needs_secret, usage,
               tr("the original is removed only once the result has been opened, and a public key "
                  "opens nothing"),
               tr("Also give a passphrase, a recovery key, or a recipient's private key."),
               Remedy::give_identity);
WARPSEAL_ERROR(removal_needs_file, usage,
               tr("the original is removed only if the output is a file"));
WARPSEAL_ERROR(volumes_need_file, usage, tr("a pipe cannot be split into volumes"),
               tr("Name a file as the output."));
WARPSEAL_ERROR(parity_needs_file, usage, tr("parity is made only if the output is a file"));
WARPSEAL_ERROR(volume_too_small, usage, tr("a volume must be 4 KiB or more"),
               tr("Give its size with a unit, such as 700MiB."));
WARPSEAL_ERROR(removal_with_followed_links, usage,
               tr("what links lead to lies outside the original, so the two cannot be stored and "
                  "removed as one"),
               tr("Follow the links without removing the original."));
WARPSEAL_ERROR(bad_compression_level, usage, tr("the level of compression can be from 1 to 19"));
WARPSEAL_ERROR(special_file_has_no_name, failure,
               tr("only ordinary files and folders can be stored with their names"),
               tr("Encrypt it on its own, and name the output yourself."));
WARPSEAL_ERROR(nested_bundle_items, failure, tr("it lies inside another item of the bundle"),
               tr("Leave it out."));
WARPSEAL_ERROR(standard_input_has_no_name, usage,
               tr("standard input has no name to store or to remove"));
WARPSEAL_ERROR(bundle_names_clash, failure, tr("another item of the bundle has the same name"),
               tr("Rename one, or bundle their folders."));
WARPSEAL_ERROR(
    identity_is_no_recipient, wrong_secret,
    tr("the private key is none of the recipients', so the original could not be removed"),
    kNothingWasChanged);
WARPSEAL_ERROR(
    input_unreadable, failure,
    tr("there is no permission to read it, or it is locked, so nothing is left to encrypt"));
WARPSEAL_ERROR(input_excluded, failure, tr("it is excluded itself, so nothing is left to encrypt"));
WARPSEAL_ERROR(partly_restored, failure,
               tr("it was decrypted, but this drive cannot hold all of it"),
               tr("Keep the encrypted file, or decrypt it onto another drive."));
WARPSEAL_ERROR(member_cannot_be_piped, failure,
               tr("its member %1 is not a file, so it cannot go to a pipe"));
WARPSEAL_ERROR(link_target_passed, failure,
               tr("%1 shares its data with another member, which a pipe has already passed"),
               tr("Decrypt from a file."));
WARPSEAL_ERROR(archive_name_taken, output_protected,
               tr("it already exists, and a name that the archive chose never replaces anything"),
               tr("Move it away, or name the output yourself."));
WARPSEAL_ERROR(no_wseal_in_folder, failure, tr("there is no .wseal file in this folder"));
WARPSEAL_ERROR(neither_file_nor_folder, failure, tr("it is neither a file nor a folder"));
WARPSEAL_ERROR(no_member_left, damaged, tr("the file is damaged: none of its members is left"),
               kUseAnotherCopy, Remedy::salvage);
WARPSEAL_ERROR(salvaged, damaged, tr("the file is damaged; %1 was salvaged into %2"));
WARPSEAL_ERROR(not_an_archive, failure, tr("it holds the bytes of one file, and has no members"),
               tr("Decrypt it whole."));
WARPSEAL_ERROR(not_an_ordinary_file, failure, tr("it is not an ordinary file"));
WARPSEAL_ERROR(differs_file_and_folder, different, tr("it holds one file, and %1 is a folder"));
WARPSEAL_ERROR(too_large_to_view, failure, tr("it is too large to open in memory"), kTakeItOut);
WARPSEAL_ERROR(only_files_can_be_viewed, failure, tr("only an ordinary file can be opened"));
WARPSEAL_ERROR(output_made_by_this_run, output_protected,
               tr("it is not replaced by what this same run has just made"), kChooseAnotherName);
WARPSEAL_ERROR(nothing_to_change, usage, tr("nothing was given to add, delete or move"));
WARPSEAL_ERROR(
    lone_file_takes_one_file, failure,
    tr("it holds the bytes of one file, so all that can change is that one file takes their place"),
    tr("To hold several, encrypt a folder or a bundle."));
WARPSEAL_ERROR(lone_file_of_other_name, failure,
               tr("it holds just the file %1, which %2 would replace"),
               tr("Only a folder or a bundle can hold both."), Remedy::replace);
WARPSEAL_ERROR(command_failed, failure,
               tr("it ended with exit code %1, so its output is not whole"));
WARPSEAL_ERROR(
    changes_with_removal, usage,
    tr("an original that may change cannot be removed, since its copy may not be exact"));
WARPSEAL_ERROR(live_needs_pipe, usage, tr("a recording must come from a pipe or a command"));
WARPSEAL_ERROR(live_in_one_piece, usage,
               tr("a recording cannot have volumes or parity while it grows"),
               tr("Add the parity when it has ended."));
WARPSEAL_ERROR(live_never_replaces, output_protected,
               tr("it already exists, and a recording never replaces a file"), kChooseAnotherName);

// Remarks, losses, hints and parts of other messages.
WARPSEAL_MESSAGE(skipped_unreadable,
                 tr("Skipped %1: there is no permission to read it, or it is locked."));
WARPSEAL_MESSAGE(
    skipped_special,
    tr("Skipped %1: sockets, devices and kernel files that give no content cannot be stored."));
WARPSEAL_MESSAGE(skipped_vanished, tr("Skipped %1: it was deleted before it could be read."));
WARPSEAL_MESSAGE(attributes_left_out,
                 tr("The largest attributes of %1 are left out: it has over 256 KiB."));
WARPSEAL_MESSAGE(skipped_late, tr("Skipped %1: it appeared after its folder had been read."));
WARPSEAL_MESSAGE(
    was_open_for_writing,
    tr("Another program had %1 open for writing, so the copy may not be its final state."));
WARPSEAL_MESSAGE(recovery_key_lost,
                 tr("The file that %1 replaced had a recovery key, and this one has none."));
WARPSEAL_MESSAGE(old_volumes_left,
                 tr("The volumes from %1.001 on are an earlier file, and were left alone."));
WARPSEAL_MESSAGE(stale_parity,
                 tr("%1 was made for an earlier file, and does not protect this one."));
WARPSEAL_MESSAGE(writers_unknown,
                 tr("The drive of %1 cannot tell whether a program had it open for writing."));
WARPSEAL_MESSAGE(links_lead_out,
                 tr("These links lead out of the input, and what they lead to is not stored: %1. "
                    "To store it, use the option to follow links."));
WARPSEAL_MESSAGE(links_lead_nowhere,
                 tr("These links lead out of the input, and what they lead to is not stored: %1. "
                    "Nothing is there, or they lead in a circle."));
WARPSEAL_MESSAGE(result_renamed, tr("This drive cannot hold the name %1, so it is %2."));
WARPSEAL_MESSAGE(holes_become_zeros, tr("The holes of %1 will come back as zeros that take room. "
                                        "In a folder or a bundle they stay holes."));
WARPSEAL_MESSAGE(loses_shared_permissions, tr("permissions for the group and others"));
WARPSEAL_MESSAGE(vanished_before_comparing, tr("%1 is stored, but was not there to be compared."));
WARPSEAL_MESSAGE(tar_is_malformed, tr("its tar stream is malformed"));
WARPSEAL_MESSAGE(size_and_members, tr("%1 with %2 of its members whole"));
WARPSEAL_MESSAGE(
    spare_header_used,
    tr("The header of %1 is damaged, and the spare in its parity stood in. Repair the file."));
WARPSEAL_MESSAGE(rough_byte_range, tr("bytes %1 to about %2; what follows may be out of place"));
WARPSEAL_MESSAGE(lost_ranges_hold_zeros, tr("Lost ranges hold zeros."));
WARPSEAL_MESSAGE(no_member_lost, tr("No member is lost."));
WARPSEAL_MESSAGE(partial_members_hold_zeros,
                 tr("Members whose names end in .partial hold zeros where data is lost."));
WARPSEAL_MESSAGE(parity_may_mend_it, tr("It has parity, which may mend it."));
WARPSEAL_MESSAGE(half_replaced,
                 tr("A job is replacing it, or was killed while it did. Nothing is lost."));
WARPSEAL_MESSAGE(other_volumes_nearby,
                 tr("Other files have the numbers of its volumes, and may be the right ones: %1. "
                    "Put one version's volumes into a folder of their own, under one name."));
WARPSEAL_MESSAGE(
    split_for_fat32,
    tr("FAT32 stops at 4 GiB. Split the result into volumes, or choose another drive."));
WARPSEAL_MESSAGE(change_revokes_nothing,
                 tr("Copies made before this change still open with the old passphrase or key, and "
                    "whoever kept such a copy can also open this file."));
WARPSEAL_MESSAGE(patterns_matched_nothing,
                 tr("Nothing was left out for these patterns, which matched nothing: %1"));
WARPSEAL_MESSAGE(volume_lost, tr("missing: %1"));
WARPSEAL_MESSAGE(no_parity_to_repair_from, tr("Nothing was changed. It has no parity that repair "
                                              "could use, so take another copy if you have one."));
WARPSEAL_MESSAGE(added_beside_folder,
                 tr("It now holds something beside its folder %1, and not inside it."));
WARPSEAL_MESSAGE(changed_meanwhile,
                 tr("%1 changed while it was being stored, so its copy may not be exact."));
WARPSEAL_ERROR(recorder_failed, failure,
               tr("it ended with exit code %1; the recording holds all that it gave"));
WARPSEAL_MESSAGE(recorder_cut_off,
                 tr("The program that was recorded had not finished, and was cut off."));
WARPSEAL_MESSAGE(partial_file_kept, tr("What had arrived is in %1, which is not whole."));

}  // namespace warpseal::msg
