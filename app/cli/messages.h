// The messages of the command line alone.
#pragma once

#include "core/jobs/messages.h"

namespace warpseal::msg {

// Errors. docs/error-codes.md lists their codes, which never change.
WARPSEAL_ERROR(bad_arguments, usage, kVerbatim, {}, Remedy::help);
WARPSEAL_ERROR(no_command, usage, tr("a command is needed"), {}, Remedy::help);
WARPSEAL_ERROR(unexpected_arguments, usage, tr("not expected here: %1"), {}, Remedy::help);
WARPSEAL_ERROR(secret_in_arguments, usage,
               tr("argument %1 is a private key or a recovery key itself. A secret is never an "
                  "argument: give the name of its file, or a pipe"),
               {}, Remedy::help);
WARPSEAL_ERROR(no_disassembly, failure, tr("this build has no disassembly of its kernels"));
WARPSEAL_ERROR(json_with_csv, usage, tr("choose either --json or --csv"));
WARPSEAL_ERROR(variant_wrong, failure, tr("a variant gave wrong output"), {}, Remedy::selftest);
WARPSEAL_ERROR(nothing_measured, failure, tr("nothing could be measured: %1"));
WARPSEAL_ERROR(output_must_be_folder, usage,
               tr("with several inputs, -o must name an existing folder"));
WARPSEAL_ERROR(standard_input_into_folder, usage,
               tr("standard input has no name to take in a folder"));
WARPSEAL_ERROR(bad_size, usage, tr("--split: '%1' is not a size"),
               tr("Give one such as 700MiB or 4.7GB."));
WARPSEAL_ERROR(output_is_terminal, usage, tr("encrypted data would be written to the terminal"),
               tr("Redirect it, or name a file with -o."));
WARPSEAL_ERROR(salvage_with_only, usage, tr("choose either --salvage or --only"));
WARPSEAL_ERROR(one_file_needed, usage, tr("this command takes one file"));
WARPSEAL_ERROR(two_paths_needed, usage, tr("compare takes two files or two folders"));
WARPSEAL_ERROR(not_a_folder, failure, tr("it is not a folder"));
WARPSEAL_ERROR(output_needed, usage, tr("name the key file with -o"));
WARPSEAL_ERROR(passphrases_differ, usage, tr("the two passphrases do not match"),
               kNothingWasChanged);
WARPSEAL_ERROR(standard_input_used_twice, usage, tr("standard input can be read only once"),
               tr("Give the others as files, or as pipes such as <(command)."));
WARPSEAL_ERROR(key_file_with_recovery_key, usage, tr("give either --key-file or --recovery-key"));
WARPSEAL_ERROR(command_needed, usage, tr("a command must follow --"));
WARPSEAL_ERROR(recovery_key_and_none, usage, tr("give either --recovery-key or --no-recovery-key"));
WARPSEAL_ERROR(run_with_paths, usage,
               tr("--run encrypts the output of its command, and takes no PATH"));
WARPSEAL_ERROR(run_needs_output, usage, tr("--run needs -o to name the result"));
WARPSEAL_ERROR(into_with_output, usage, tr("--into cannot be combined with -o or --salvage"));

// Remarks, losses, hints and parts of other messages.
WARPSEAL_MESSAGE(empty_pattern_file, tr("%1 has no pattern, so it leaves nothing out."));
WARPSEAL_MESSAGE(removing_with_losses, tr("Removing %1. Not stored: %2."));
WARPSEAL_MESSAGE(
    leftover_found,
    tr("An interrupted job left %1, which may hold plaintext. To remove it: warpseal clean %2"));
WARPSEAL_MESSAGE(no_file_kernel, tr("No kernel for files is named %1, so the GPU cannot be used."));
WARPSEAL_MESSAGE(
    old_key_kept,
    tr("The key that was in %1 is kept as %2. Files that were encrypted with it still need it."));
WARPSEAL_MESSAGE(mounted, tr("%1 is open at %2, read-only. Press Ctrl-C to close it."));
WARPSEAL_MESSAGE(
    unmounted_while_busy,
    tr("%1 was still in use by %2. It is closed now, and they can read no more of it."));
WARPSEAL_MESSAGE(
    only_rekey_revokes,
    tr("Copies made before this change still open with the old passphrase or key, and whoever kept "
       "one can also open this file. To revoke it, use 'warpseal rekey'."));

}  // namespace warpseal::msg
