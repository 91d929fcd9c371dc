// The messages about the system's failures, and what every folder of the core shares.
#pragma once

#include "core/base/error.h"

namespace warpseal::msg {

// Sentences that several messages share.
constexpr Sentence kVerbatim = tr("%1");
constexpr Sentence kLabelled = tr("%1: %2");
constexpr Sentence kLost = tr("lost: %1");
constexpr Sentence kMoveItAway = tr("Move it away or choose another name.");
constexpr Sentence kChooseAnotherName = tr("Choose another name for the output.");
constexpr Sentence kNothingWasChanged = tr("Nothing was changed.");
constexpr Sentence kUseAnotherCopy = tr("Use another copy if you have one.");
constexpr Sentence kCopyItAgain =
    tr("Copy or download it again; the last transfer may not have finished.");
constexpr Sentence kTakeItOut = tr("Take the file out instead.");

// Errors. docs/error-codes.md lists their codes, which never change.
WARPSEAL_ERROR(not_found, failure, kLabelled, tr("Check the path."));
WARPSEAL_ERROR(no_permission, failure, kLabelled,
               tr("Check the permissions of the file and its folder."));
WARPSEAL_ERROR(drive_full, failure, kLabelled,
               tr("Free some space, or choose another output folder."));
WARPSEAL_ERROR(read_only_drive, failure, kLabelled,
               tr("Choose an output folder that can be written to."));
WARPSEAL_ERROR(file_too_large, failure, kLabelled,
               tr("Choose a drive that takes larger files; FAT32 stops at 4 GiB."));
WARPSEAL_ERROR(name_too_long, failure, kLabelled, tr("Choose a shorter name for the output."));
WARPSEAL_ERROR(broken_pipe, failure, kLabelled,
               tr("The program reading the output stopped early."));
WARPSEAL_ERROR(drive_failed, failure, kLabelled,
               tr("The drive may be failing or may have been unplugged. Check it and try again."));
WARPSEAL_ERROR(in_use, failure, kLabelled,
               tr("Close the program that is using it, and try again."));
WARPSEAL_ERROR(too_many_open_files, failure, kLabelled,
               tr("Raise the limit on open files (ulimit -n)."));
WARPSEAL_ERROR(system_error, failure, kLabelled);
WARPSEAL_ERROR(out_of_memory, failure, tr("there is not enough memory"),
               tr("Close other programs and try again."));
WARPSEAL_ERROR(internal_error, failure, kVerbatim);
WARPSEAL_ERROR(cancelled, cancelled, tr("cancelled"));
WARPSEAL_ERROR(input_interrupted, cancelled, tr("cancelled before the end of the input"));
WARPSEAL_ERROR(output_exists, output_exists, tr("it already exists"), kMoveItAway, Remedy::replace);
WARPSEAL_ERROR(changed_while_reading, failure, tr("it changed while it was being read"),
               tr("Close the program that is writing to it, and try again."));
WARPSEAL_ERROR(
    openssl_failed, failure, tr("OpenSSL refused an operation"),
    tr("Check that memory is free and that OpenSSL's configuration allows AES and SHA-2."));
WARPSEAL_ERROR(differs_at_offset, different, tr("it differs from %1 at offset %2"));
WARPSEAL_ERROR(differs_longer, different, tr("it differs from %1 at offset %2, where that ends"));
WARPSEAL_ERROR(differs_shorter, different,
               tr("it differs from %1 at offset %2, where this ends and that goes on"));

// Remarks, losses, hints and parts of other messages.
WARPSEAL_MESSAGE(verbatim, kVerbatim);
WARPSEAL_MESSAGE(labelled, kLabelled);
WARPSEAL_MESSAGE(and_more, tr_n("%1 and %n more", "%1 and %n more"));
WARPSEAL_MESSAGE(no_such_file, tr("No such file or directory"));
WARPSEAL_MESSAGE(permission_denied, tr("Permission denied"));
WARPSEAL_MESSAGE(not_permitted, tr("Operation not permitted"));
WARPSEAL_MESSAGE(no_space_left, tr("No space left on device"));
WARPSEAL_MESSAGE(read_only_system, tr("Read-only file system"));
WARPSEAL_MESSAGE(too_large_a_file, tr("File too large"));
WARPSEAL_MESSAGE(too_long_a_name, tr("File name too long"));
WARPSEAL_MESSAGE(input_output_error, tr("Input/output error"));
WARPSEAL_MESSAGE(cannot_use, tr("cannot use it"));
WARPSEAL_MESSAGE(cannot_start_thread, tr("cannot start a thread"));
WARPSEAL_MESSAGE(raise_process_limits,
                 tr("Close other programs, or raise the limits on memory and processes."));

}  // namespace warpseal::msg
