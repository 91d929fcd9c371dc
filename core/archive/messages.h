// The messages about folders, archives and their members.
#pragma once

#include "core/container/messages.h"

namespace warpseal::msg {

constexpr Sentence kOnlyIn = tr("only in %1: %2");

// Errors. docs/error-codes.md lists their codes, which never change.
WARPSEAL_ERROR(moved_while_reading, failure, tr("it was moved while its folder was being read"),
               tr("Close the program that is changing the folder, and try again."));
WARPSEAL_ERROR(untrue_size, failure, tr("it states no true size, and holds 16 MiB or more"),
               tr("Encrypt it on its own, or copy it first."));
WARPSEAL_ERROR(output_inside_input, failure,
               tr("the output would lie inside the folder being encrypted"),
               tr("Choose an output outside that folder."));
WARPSEAL_ERROR(too_much_for_archive, failure, tr("an archive cannot hold %1"));
WARPSEAL_ERROR(wrong_index, damaged,
               tr("the file is damaged: its index disagrees with its members"),
               tr("Salvage does without the index."));
WARPSEAL_ERROR(member_behind_link, damaged, tr("its member %1 lies behind a link or a file"));
WARPSEAL_ERROR(damaged_tar_header, damaged, tr("its archive is malformed at byte %1"));
WARPSEAL_ERROR(member_not_a_file, failure, tr("its member %1 is not a file"));
WARPSEAL_ERROR(no_such_member, failure, tr("it has no member named %1"), {}, Remedy::list_members);
WARPSEAL_ERROR(several_members_to_pipe, usage,
               tr("several members were chosen, and only one can go to a pipe"),
               tr("Name a folder as the output."));
WARPSEAL_ERROR(unsafe_member, damaged, tr("its member %1 would land outside the destination"),
               tr("Warpseal never writes such a file. Be wary of where it came from."));
WARPSEAL_ERROR(archive_past_limit, damaged, tr("its archive has %1, which is past the limits"), {},
               Remedy::unpack_with_tar);
WARPSEAL_ERROR(member_data_out_of_place, damaged, tr("its member %1 has data out of place"));
WARPSEAL_ERROR(damaged_tar, damaged, tr("its archive is malformed: %1"));
WARPSEAL_ERROR(archiving_failed, failure, tr("cannot archive it: %1"));
WARPSEAL_ERROR(trees_differ, different,
               tr("it differs from %1: %2 only in %1, %3 only in %5, %4 changed"));
WARPSEAL_ERROR(differs_empty_archive, different, tr("it is empty, and %1 is a file"));
WARPSEAL_ERROR(member_without_name, damaged, tr("its archive has a member with no name"));
WARPSEAL_ERROR(hard_link_to_nothing, damaged, tr("its archive has a hard link to no member"));
WARPSEAL_ERROR(bad_member_name, usage, tr("'%1' cannot be the name of a member"));
WARPSEAL_ERROR(member_not_a_folder, failure, tr("its member %1 is not a folder"), {},
               Remedy::list_members);
WARPSEAL_ERROR(member_exists, failure, tr("it has a member named %1 already"),
               tr("Choose another name, or delete that member first."));
WARPSEAL_ERROR(member_into_itself, failure, tr("%1 cannot be moved into itself"));
WARPSEAL_ERROR(file_over_folder, failure,
               tr("its member %1 is a folder, which a file does not replace"),
               tr("Delete that member first."));
WARPSEAL_ERROR(folder_over_file, failure,
               tr("its member %1 is a file, which a folder does not replace"),
               tr("Delete that member first."));
WARPSEAL_ERROR(archive_cannot_be_changed, failure,
               tr("it has members with unsafe or repeated names, which a change would lose"), {},
               Remedy::unpack_with_tar);
WARPSEAL_ERROR(member_differs, different, tr("its member %1 is not what it should be"));

// Remarks, losses, hints and parts of other messages.
WARPSEAL_MESSAGE(loses_other_links, tr("its other hard links, which keep the plaintext"));
WARPSEAL_MESSAGE(loses_set_id_bits, tr("set-id bits"));
WARPSEAL_MESSAGE(loses_owner, tr("the owner or group"));
WARPSEAL_MESSAGE(loses_attribute, tr("the attribute %1"));
WARPSEAL_MESSAGE(loses_symlinks, tr("links, which come back as text files"));
WARPSEAL_MESSAGE(limit_of_members, tr("more than 20 million members"));
WARPSEAL_MESSAGE(limit_of_path, tr("a path longer than 32 KiB"));
WARPSEAL_MESSAGE(limit_of_depth, tr("folders nested more than 1,000 deep"));
WARPSEAL_MESSAGE(limit_of_name, tr("a name longer than 255 bytes"));
WARPSEAL_MESSAGE(limit_of_attributes, tr("more than 256 KiB of attributes on one member"));
WARPSEAL_MESSAGE(metadata_not_restored,
                 tr("This drive did not take all of the permissions or times."));
WARPSEAL_MESSAGE(member_renamed, tr("This drive cannot hold the name of %1, so it is %2."));
WARPSEAL_MESSAGE(member_left_out, tr("left out: %1 (%2)"));
WARPSEAL_MESSAGE(attribute_not_restored, tr("This drive did not take the attribute %1 of %2."));
WARPSEAL_MESSAGE(lost_member, kLost);
WARPSEAL_MESSAGE(any_members, tr("any members"));
WARPSEAL_MESSAGE(any_members_after, tr("any members after %1"));
WARPSEAL_MESSAGE(any_members_before, tr("any members before %1"));
WARPSEAL_MESSAGE(any_members_between, tr("any members after %1 before %2"));
WARPSEAL_MESSAGE(only_folder_metadata, tr("%1 (only the folder's own mode and time)"));
WARPSEAL_MESSAGE(partly_kept, tr("%1 (what is left of it is in %2)"));
WARPSEAL_MESSAGE(other_name_of_lost, tr("%1 (another name of %2)"));
WARPSEAL_MESSAGE(
    may_be_from_inner_tar,
    tr("it holds a tar file, and members that lay between two gaps may be from inside that"));
WARPSEAL_MESSAGE(doubtful_member,
                 tr("doubtful: %1 may be from a tar file that was stored in the archive"));
WARPSEAL_MESSAGE(only_in_original, kOnlyIn);
WARPSEAL_MESSAGE(only_in_copy, kOnlyIn);
WARPSEAL_MESSAGE(the_encrypted_file, tr("the encrypted file"));
WARPSEAL_MESSAGE(member_changed, tr("changed: %1 (%2)"));
WARPSEAL_MESSAGE(the_originals, tr("the originals"));
WARPSEAL_MESSAGE(since_it_was_read, tr("since it was read"));
WARPSEAL_MESSAGE(other_kind, tr("another kind of item"));
WARPSEAL_MESSAGE(other_target, tr("another target"));
WARPSEAL_MESSAGE(link_to_different_member, tr("a link to a member that differs"));
WARPSEAL_MESSAGE(from_offset, tr("from offset %1"));
WARPSEAL_MESSAGE(attributes_unreadable,
                 tr("Some attributes of %1 could not be read, and were dropped."));
WARPSEAL_MESSAGE(special_member_skipped, tr("The special member %1 was skipped."));
WARPSEAL_MESSAGE(too_large_for_drive, tr("too large for this drive"));
WARPSEAL_MESSAGE(link_became_text, tr("The link %1 is now a text file that names its target, %2."));
WARPSEAL_MESSAGE(a_pipe, tr("a pipe"));
WARPSEAL_MESSAGE(a_link_to, tr("a link to %1"));
WARPSEAL_MESSAGE(another_name_of, tr("another name of %1"));
WARPSEAL_MESSAGE(hard_links_copied,
                 tr("This drive did not take hard links, so each name has its own copy."));

}  // namespace warpseal::msg
