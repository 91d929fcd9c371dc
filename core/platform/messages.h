// The messages about files, terminals and other programs.
#pragma once

#include "core/base/messages.h"

namespace warpseal::msg {

// Errors. docs/error-codes.md lists their codes, which never change.
WARPSEAL_ERROR(no_terminal, usage, tr("there is no terminal to ask for a passphrase on"), {},
               Remedy::give_passphrase_file);
WARPSEAL_ERROR(read_back_differs, different,
               tr("the drive gave back other bytes than were written"));
WARPSEAL_ERROR(file_size_limit, failure, tr("%1: File too large for this process's limit of %2"),
               tr("Raise the file-size limit (ulimit -f)."));
WARPSEAL_ERROR(no_memory_folder, failure, tr("this computer has no folder that lives in memory"),
               kTakeItOut);
WARPSEAL_ERROR(terminal_closed, cancelled, tr("the terminal was closed"));
WARPSEAL_ERROR(paste_ignored, usage, tr("this terminal does not paste on Ctrl-V"),
               tr("Paste with a right-click."), Remedy::give_passphrase_file);
WARPSEAL_ERROR(trash_refused, failure, tr("the Trash did not take it (%1)"));
WARPSEAL_ERROR(recycle_bin_refused, failure, tr("the Recycle Bin did not take it (%1)"));
WARPSEAL_ERROR(name_not_unicode, failure, tr("its name is not valid Unicode"), tr("Rename it."));
WARPSEAL_ERROR(no_file_matches, failure, tr("no file matches it"));
WARPSEAL_ERROR(fuse_missing, failure, tr("mounting needs FUSE, which is not installed"),
               tr("Install the package 'fuse3'."));
WARPSEAL_ERROR(fuse_unusable, failure, tr("mounting needs FUSE, and /dev/fuse cannot be used: %1"),
               tr("Install the package 'fuse3', and run 'modprobe fuse' as root. A container needs "
                  "to be given that device and the right to mount."));
WARPSEAL_ERROR(
    mount_refused, failure, tr("the system refused to mount there"),
    tr("Choose a folder in your home folder. A container needs to be given the right to mount."));
WARPSEAL_ERROR(mount_folder_not_empty, failure, tr("a mount needs an empty folder of its own"),
               tr("Choose an empty folder, or a new name."));
WARPSEAL_ERROR(no_mount_on_windows, failure, tr("Warpseal cannot mount on Windows"));
WARPSEAL_ERROR(mounted_already, failure, tr("something is mounted there already"),
               tr("Choose an empty folder, or a new name."));

// Remarks, losses, hints and parts of other messages.
WARPSEAL_MESSAGE(cannot_read, tr("cannot read it"));
WARPSEAL_MESSAGE(cannot_write, tr("cannot write it"));
WARPSEAL_MESSAGE(cannot_open, tr("cannot open it"));
WARPSEAL_MESSAGE(cannot_create, tr("cannot create it"));
WARPSEAL_MESSAGE(cannot_change, tr("cannot change it"));
WARPSEAL_MESSAGE(cannot_remove, tr("cannot remove it"));
WARPSEAL_MESSAGE(cannot_list, tr("cannot list it"));
WARPSEAL_MESSAGE(cannot_examine, tr("cannot examine it"));
WARPSEAL_MESSAGE(cannot_reach, tr("cannot reach it"));
WARPSEAL_MESSAGE(cannot_replace, tr("cannot replace it"));
WARPSEAL_MESSAGE(cannot_start, tr("cannot start it"));
WARPSEAL_MESSAGE(cannot_wait, tr("cannot wait for it"));
WARPSEAL_MESSAGE(cannot_write_in_folder, tr("cannot write in it"));
WARPSEAL_MESSAGE(cannot_open_folder, tr("cannot open the folder"));
WARPSEAL_MESSAGE(cannot_name_output, tr("cannot give the output its name"));
WARPSEAL_MESSAGE(cannot_read_link, tr("cannot read the link"));
WARPSEAL_MESSAGE(cannot_create_link, tr("cannot create the link"));
WARPSEAL_MESSAGE(cannot_sync, tr("cannot write it to the drive"));
WARPSEAL_MESSAGE(cannot_sync_drive, tr("cannot write to the drive"));
WARPSEAL_MESSAGE(cannot_close, tr("cannot finish writing it"));
WARPSEAL_MESSAGE(cannot_read_attributes, tr("cannot read its attributes"));
WARPSEAL_MESSAGE(cannot_write_attributes, tr("cannot write its attributes"));
WARPSEAL_MESSAGE(cannot_make_pipe, tr("cannot make a pipe"));
WARPSEAL_MESSAGE(cannot_make_terminal, tr("cannot make a terminal"));
WARPSEAL_MESSAGE(cannot_ask, tr("cannot ask on it"));
WARPSEAL_MESSAGE(cannot_turn_off_echo, tr("cannot turn off its echo"));
WARPSEAL_MESSAGE(cannot_find_user, tr("cannot find the user"));
WARPSEAL_MESSAGE(cannot_write_size, tr("cannot write %1"));
WARPSEAL_MESSAGE(cannot_write_where_free, tr("cannot write %1 where %2 is free"));
WARPSEAL_MESSAGE(another_program_is_changing_it, tr("another program is changing it"));
WARPSEAL_MESSAGE(warpseal_is_changing_it, tr("Warpseal (process %1) is changing it"));
WARPSEAL_MESSAGE(try_again_later, tr("Try again when that has finished."));
WARPSEAL_MESSAGE(install_age_package, tr("Install the package 'age'."));
WARPSEAL_MESSAGE(install_age_program,
                 tr("Put age.exe and age-keygen.exe beside warpseal.exe, or on the PATH."));
WARPSEAL_MESSAGE(
    drive_takes_only_uploads,
    tr("This drive takes only new files, from start to end. Mount it with a write cache (rclone's "
       "--vfs-cache-mode writes), or do this on another drive and copy the result."));
WARPSEAL_MESSAGE(drive_has_no_bin, tr("removable drives and shares have none"));
WARPSEAL_MESSAGE(path_unfit_for_bin, tr("its path is too long or too odd"));
WARPSEAL_MESSAGE(bin_cancelled, tr("it was cancelled"));
WARPSEAL_MESSAGE(open_in_another_program, tr("another program has it open"));
WARPSEAL_MESSAGE(windows_error, tr("error %1 of Windows"));
WARPSEAL_MESSAGE(backslash_before_quote,
                 tr("Windows takes \\\" for a quote in the name. Leave out the last backslash."));
WARPSEAL_MESSAGE(cannot_make_permissions, tr("cannot make private permissions"));

}  // namespace warpseal::msg
