// The messages about the benchmark and the self-test.
#pragma once

#include "core/jobs/messages.h"

namespace warpseal::msg {

// Errors. docs/error-codes.md lists their codes, which never change.
WARPSEAL_ERROR(trial_needs_memory, failure, tr("it needs %1 of free memory"));
WARPSEAL_ERROR(wrong_test_file, failure, tr("the test file is not of the size that was written"));
WARPSEAL_ERROR(variant_unfit, unsupported, kVerbatim);
WARPSEAL_ERROR(variant_lacks_mode, unsupported, tr("it does not have this mode"));
WARPSEAL_ERROR(malformed_vector, failure, tr("%1 is not a well-formed vector"));
WARPSEAL_ERROR(no_vectors, failure, tr("it holds no vectors"),
               tr("Name a folder with NIST's .rsp files, such as ECBVarKey256.rsp."));
WARPSEAL_ERROR(impossible_trial, usage, kVerbatim, {}, Remedy::help);
WARPSEAL_ERROR(not_a_benchmark, unsupported, tr("it is not a saved benchmark: %1"),
               tr("Choose a JSON file that the benchmark has saved."));

// Remarks, losses, hints and parts of other messages.
WARPSEAL_MESSAGE(not_built_for_gpu, tr("it is not built for this GPU"));
WARPSEAL_MESSAGE(no_such_variant, tr("there is no variant named %1"));
WARPSEAL_MESSAGE(no_such_mode, tr("there is no mode named %1"));
WARPSEAL_MESSAGE(key_sizes, tr("a key has 128, 192 or 256 bits"));
WARPSEAL_MESSAGE(trial_sizes, tr("a size is from 1 byte to 64 GiB"));
WARPSEAL_MESSAGE(thread_counts, tr("threads a block are a multiple of 32, up to 1,024"));
WARPSEAL_MESSAGE(block_counts,
                 tr("blocks a thread are 1 to 16, or 4096, 8192 or 16384 for cpu-threads"));
WARPSEAL_MESSAGE(no_variant_does_that,
                 tr("no chosen variant has that mode, key size, direction and scope. XTS has no "
                    "192-bit keys, and files are AES-256-GCM only"));
WARPSEAL_MESSAGE(not_an_object, tr("%1 is not an object"));
WARPSEAL_MESSAGE(field_missing, tr("%1 has no \"%2\""));
WARPSEAL_MESSAGE(a_text, tr("text"));
WARPSEAL_MESSAGE(a_possible_number, tr("a possible number"));
WARPSEAL_MESSAGE(a_flag, tr("true or false"));
WARPSEAL_MESSAGE(a_known_name, tr("a known name"));
WARPSEAL_MESSAGE(field_wrong, tr("\"%1\" of %2 is not %3"));
WARPSEAL_MESSAGE(a_speed, tr("a speed"));
WARPSEAL_MESSAGE(a_size, tr("a size"));
WARPSEAL_MESSAGE(nested_too_deeply, tr("it is nested too deeply"));
WARPSEAL_MESSAGE(json_wrong_at, tr("its JSON goes wrong at byte %1"));
WARPSEAL_MESSAGE(number_too_large, tr("it has a number that is too large"));
WARPSEAL_MESSAGE(larger_than, tr("it is larger than %1"));
WARPSEAL_MESSAGE(a_short_list, tr("a list of at most 5,000"));
WARPSEAL_MESSAGE(result_number, tr("result %1"));
WARPSEAL_MESSAGE(no_ordinary_file, tr("it is not an ordinary file"));
WARPSEAL_MESSAGE(the_file, tr("the file"));
WARPSEAL_MESSAGE(limit_of_drive, tr("the drive"));
WARPSEAL_MESSAGE(limit_of_link, tr("the link"));
WARPSEAL_MESSAGE(limit_of_memory, tr("memory copy"));
WARPSEAL_MESSAGE(limit_of_card_memory, tr("card memory"));
WARPSEAL_MESSAGE(limit_of_lookups, tr("look-ups"));
WARPSEAL_MESSAGE(ran_as_one_message, tr("%1 ran as one message."));
WARPSEAL_MESSAGE(ran_as_messages, tr("%1 ran as independent messages of %2."));
WARPSEAL_MESSAGE(energy_note, tr("Joules are the whole card's, idle draw included, by its own "
                                 "counter while the work repeats."));
WARPSEAL_MESSAGE(differs_from_openssl, tr("its output differs from OpenSSL's"));

}  // namespace warpseal::msg
