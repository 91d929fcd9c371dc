// The messages about the .wseal format, keys and compression.
#pragma once

#include "core/engine/messages.h"

namespace warpseal::msg {

// Errors. docs/error-codes.md lists their codes, which never change.
WARPSEAL_ERROR(age_missing, failure, tr("public keys need the program %1, which is not installed"));
WARPSEAL_ERROR(age_refused_identity, usage, tr("age cannot use the private key: %1"),
               tr("Check that it was copied whole. Of SSH's keys, Ed25519 and RSA work."));
WARPSEAL_ERROR(bad_character_in_public_key, usage,
               tr("the public key has a character that no key has"),
               tr("Copy it again, whole and with nothing around it."));
WARPSEAL_ERROR(bad_character_in_private_key, usage,
               tr("the private key has a character that no key has"));
WARPSEAL_ERROR(age_failed, failure, tr("the program age did not make an age file"));
WARPSEAL_ERROR(age_keygen_failed, failure, tr("age-keygen failed: %1"));
WARPSEAL_ERROR(age_refused_recipient, usage, tr("age cannot use the public key: %1"),
               tr("Check for a typing mistake. Of SSH's keys, Ed25519 and RSA work. Other kinds "
                  "need their plugin, or a newer age."));
WARPSEAL_ERROR(too_large_to_compress, failure, tr("it is too large to be compressed"));
WARPSEAL_ERROR(compression_failed, failure, tr("cannot compress it: %1"));
WARPSEAL_ERROR(damaged_header, damaged, tr("the file is damaged: %1"), kUseAnotherCopy,
               Remedy::salvage);
WARPSEAL_ERROR(truncated_before_content, damaged,
               tr("the file is truncated: it ends before its content begins"), kCopyItAgain,
               Remedy::salvage);
WARPSEAL_ERROR(truncated_after, damaged,
               tr("the file is truncated: it ends after %1 bytes, without its last chunk"),
               kCopyItAgain, Remedy::salvage);
WARPSEAL_ERROR(nothing_authentic, damaged,
               tr("the file is damaged: no part of its content is still authentic"),
               kUseAnotherCopy, Remedy::salvage);
WARPSEAL_ERROR(needs_random_access, failure, tr("it is a stream, which can be read only in order"));
WARPSEAL_ERROR(truncated, damaged, tr("the file is truncated: it lacks its last chunk"),
               kCopyItAgain, Remedy::salvage);
WARPSEAL_ERROR(frame_past_limit, damaged,
               tr("the file is damaged: a compressed frame is past the limit of 16 MiB"),
               kUseAnotherCopy, Remedy::salvage);
WARPSEAL_ERROR(frame_too_large, damaged,
               tr("the file is damaged: a compressed frame holds more than is stated, or than the "
                  "limit of 16 MiB"),
               kUseAnotherCopy, Remedy::salvage);
WARPSEAL_ERROR(damaged_compression, damaged,
               tr("the file is damaged: its compressed content is malformed: %1"), kUseAnotherCopy,
               Remedy::salvage);
WARPSEAL_ERROR(not_a_frame, damaged,
               tr("the file is damaged: its compressed content has something that is no frame"),
               kUseAnotherCopy, Remedy::salvage);
WARPSEAL_ERROR(wrong_seek_table, damaged,
               tr("the file is damaged: its seek table disagrees with its compressed frames"),
               kUseAnotherCopy, Remedy::salvage);
WARPSEAL_ERROR(newer_format, unsupported, tr("it uses %1, which this release does not know"),
               tr("A newer Warpseal may open it."));
WARPSEAL_ERROR(truncated_header, damaged, tr("the file is truncated: it ends inside its header"),
               kCopyItAgain, Remedy::salvage);
WARPSEAL_ERROR(
    empty_file, damaged, tr("the file is truncated: it is empty"),
    tr("A transfer or the program before it may have failed, or a > may have emptied it."));
WARPSEAL_ERROR(damaged_header_size, damaged,
               tr("the file is damaged: bytes 12 to 15 give an impossible header size"),
               kUseAnotherCopy, Remedy::salvage);
WARPSEAL_ERROR(slot_past_header, damaged,
               tr("the file is damaged: key slot %1 runs past the end of the header"),
               kUseAnotherCopy, Remedy::salvage);
WARPSEAL_ERROR(slot_of_wrong_length, damaged,
               tr("the file is damaged: key slot %1 has the wrong length"), kUseAnotherCopy,
               Remedy::salvage);
WARPSEAL_ERROR(too_many_recipients, usage,
               tr("a file can have at most 64 recipients, and 65,000 bytes of key slots"));
WARPSEAL_ERROR(key_cost_past_limit, damaged,
               tr("the file is damaged: its header asks for a key derivation cost past the limits"),
               kUseAnotherCopy, Remedy::salvage);
WARPSEAL_ERROR(recipients_past_limit, damaged,
               tr("the file is damaged: its header has more than 64 recipients"), kUseAnotherCopy,
               Remedy::salvage);
WARPSEAL_ERROR(no_room_for_slot, failure, tr("it has no room for another key slot of this cost"),
               tr("Remove a slot, or choose a lower key cost."));
WARPSEAL_ERROR(wrong_key_passphrase, wrong_secret, tr("wrong passphrase for this private key"));
WARPSEAL_ERROR(too_long_for_private_key, usage, tr("it is too long to hold a private key"));
WARPSEAL_ERROR(wrong_private_key, wrong_secret, tr("wrong private key"),
               tr("This file was encrypted for someone else's key."));
WARPSEAL_ERROR(wrong_recovery_key, wrong_secret, tr("wrong recovery key"),
               tr("This file has a different recovery key."));
WARPSEAL_ERROR(
    wrong_passphrase, wrong_secret, tr("wrong passphrase"),
    tr("Check Caps Lock and the keyboard layout. Damage to the start of the file looks the same."));
WARPSEAL_ERROR(needs_private_key, wrong_secret,
               tr("it has no passphrase, and only a recipient's private key opens it"), {},
               Remedy::give_identity);
WARPSEAL_ERROR(secret_needed, usage, tr("a passphrase or a recovery key is needed"));
WARPSEAL_ERROR(secret_only_opens, usage, tr("this secret can only open files"));
WARPSEAL_ERROR(
    mangled_into_utf16, unsupported,
    tr("this .wseal file was mangled into UTF-16 text, as by PowerShell's > or a text editor"),
    tr("Use the file that Warpseal wrote. Next time, let Warpseal write the output itself."));
WARPSEAL_ERROR(
    mangled_by_shell, unsupported,
    tr("this .wseal file was mangled by a shell variable or $(...), which drops zero bytes"),
    tr("Pass it through a pipe or a file instead."));
WARPSEAL_ERROR(mangled_as_text, unsupported,
               tr("this .wseal file was mangled by a text-mode transfer or a text editor"),
               tr("Transfer it again in binary mode."));
WARPSEAL_ERROR(is_recovery_key, unsupported, tr("it is not a .wseal file: it is a recovery key"),
               tr("Give it as the key, not as the file to open."));
WARPSEAL_ERROR(made_by_other_program, unsupported, tr("it is not a .wseal file: it was made by %1"),
               tr("Open it with %1."));
WARPSEAL_ERROR(has_leading_bytes, unsupported,
               tr("it is not a .wseal file: one begins after %1 other bytes, such as a shell's "
                  "greeting or an archive's header"),
               tr("Unpack it, or cut them off: tail -c +%2"));
WARPSEAL_ERROR(is_base64, unsupported, tr("it is not a .wseal file: it is one in Base64"),
               tr("Decode it: base64 -d"));
WARPSEAL_ERROR(is_gzip, unsupported, tr("it is not a .wseal file: it is compressed"),
               tr("Unpack it with gunzip."));
WARPSEAL_ERROR(is_web_page, unsupported, tr("it is not a .wseal file: it is a web page"),
               tr("A download may have saved a login or error page. A page that holds an encrypted "
                  "file cannot be read from a pipe."));
WARPSEAL_ERROR(attachment_too_large, unsupported,
               tr("the encrypted file in this page is past the limit of 100 MB"));
WARPSEAL_ERROR(
    attachment_only_read, unsupported,
    tr("it is a page for sending, which can be opened but not changed"),
    tr("Change the .wseal file that it was made from, or decrypt it and encrypt the result."));
WARPSEAL_ERROR(begins_with_zeros, unsupported, tr("it is not a .wseal file: it begins with zeros"),
               tr("A copy or download may not have finished."));
WARPSEAL_ERROR(not_wseal, unsupported, tr("it is not a .wseal file"));
WARPSEAL_ERROR(no_memory_for_key, failure,
               tr("deriving the key needs %1 of memory, which is more than is available"),
               tr("Close other programs, or use a computer with more memory."));
WARPSEAL_ERROR(key_derivation_failed, failure, tr("cannot derive the key: %1"));
WARPSEAL_ERROR(empty_passphrase, usage, tr("the passphrase is empty"), tr("Type a passphrase."));
WARPSEAL_ERROR(passphrase_not_utf8, usage, tr("the passphrase is not in the UTF-8 encoding"),
               tr("Type it in a UTF-8 terminal, or save it as UTF-8."));
WARPSEAL_ERROR(damaged_private_key, usage, tr("the private key in it is damaged"),
               tr("Check that it was copied whole."));
WARPSEAL_ERROR(age_file_for_public_key, usage,
               tr("it is an age file for a public key, and not for a passphrase"),
               tr("If it holds a private key, decrypt it with age first."));
WARPSEAL_ERROR(unknown_key_cipher, usage,
               tr("it is encrypted with the cipher %1, which neither Warpseal nor age reads"),
               tr("Encrypt it anew: ssh-keygen -p -Z aes256-ctr -f FILE"));
WARPSEAL_ERROR(recovery_key_typo, wrong_secret, tr("the recovery key has a typo: %1"),
               tr("Compare it with your copy. It uses the letters A to Z and the digits 2 to 7."));
WARPSEAL_ERROR(not_a_recovery_key, wrong_secret,
               tr("this is not a recovery key, or its start has a typo"),
               tr("A recovery key begins with WSEAL-KEY-."));
WARPSEAL_ERROR(replaced_since_opening, failure, tr("it has been replaced since you opened it"),
               tr("Lock it, and open it again."));

// Remarks, losses, hints and parts of other messages.
WARPSEAL_MESSAGE(no_reason_given, tr("it gave no reason"));
WARPSEAL_MESSAGE(opened_through_header_backup,
                 tr("%1 was opened through its header backup, which an interrupted change of its "
                    "keys left. Make that change again."));
WARPSEAL_MESSAGE(try_old_passphrase,
                 tr("A change of its passphrase was interrupted. Try the old one."));
WARPSEAL_MESSAGE(costly_key_derivation, tr("%1 asks for %2 of memory to derive its key, more than "
                                           "Warpseal's strongest setting. This may take long."));
WARPSEAL_MESSAGE(header_fails_check, tr("its header, bytes %1 to %2, fails its check"));
WARPSEAL_MESSAGE(commitment_fails_check, tr("its key commitment, bytes %1 to %2, fails its check"));
WARPSEAL_MESSAGE(format_version, tr("format version %1"));
WARPSEAL_MESSAGE(content_type, tr("content type %1"));
WARPSEAL_MESSAGE(slot_type, tr("a kind of key slot"));
WARPSEAL_MESSAGE(ask_key_passphrase, tr("Passphrase of %1:"));
WARPSEAL_MESSAGE(has_no_recipients,
                 tr("This file has no recipients; use its passphrase or recovery key."));
WARPSEAL_MESSAGE(has_no_recovery_key, tr("This file has none; use its passphrase. If this key file "
                                         "was given as one, give it that way again."));
WARPSEAL_MESSAGE(has_no_passphrase, tr("This file has no passphrase; use its recovery key."));
WARPSEAL_MESSAGE(
    passphrase_has_outer_space,
    tr("The passphrase begins or ends with white space, which counts. Is that meant?"));
WARPSEAL_MESSAGE(
    line_ends_mangled,
    tr("A text-mode transfer has mangled its line ends. Transfer it again in binary mode."));
WARPSEAL_MESSAGE(typo_in_group, tr("group %1 has a character that no key has"));
WARPSEAL_MESSAGE(typo_in_length, tr("it has %1 characters after WSEAL-KEY-, not 56"));
WARPSEAL_MESSAGE(typo_in_checksum, tr("its checksum is wrong"));
WARPSEAL_MESSAGE(
    legacy_secret_used,
    tr("Warning: %1 was locked by Warpseal 1.0.0 with %2. Run 'warpseal passwd' on it, or change "
       "its passphrase in the window, to lock it with the secret that you mean."));

}  // namespace warpseal::msg
