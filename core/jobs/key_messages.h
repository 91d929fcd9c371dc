// The messages about passphrases, key files and changes of keys.
#pragma once

#include "core/files/messages.h"

namespace warpseal::msg {

// Sentences that several messages share.
constexpr Sentence kPrivateKeyForm =
    tr("One has a line that begins with AGE-SECRET-KEY-, or is SSH's file without .pub.");
constexpr Sentence kPublicKeyForm =
    tr("One is a line that begins with age1, ssh-ed25519 or ssh-rsa.");

// Errors. docs/error-codes.md lists their codes, which never change.
WARPSEAL_ERROR(name_too_long_for_backup, failure,
               tr("its name leaves no room for that of the header backup"),
               tr("Give it a shorter name first."));
WARPSEAL_ERROR(backup_name_taken, failure, tr("it is no header backup, and is in the way of one"),
               tr("Move it away."));
WARPSEAL_ERROR(key_removed_by_interrupted_change, wrong_secret,
               tr("an interrupted change of its keys has removed that passphrase or key"),
               tr("Give the interrupted command again, or use a key that opens the file now."));
WARPSEAL_ERROR(
    old_keys_remain, failure,
    tr("its keys were changed, but its parity or its header backup still has the old ones: %1"),
    tr("Give the same command again."));
WARPSEAL_ERROR(passphrase_already_there, failure, tr("it has that passphrase already"));
WARPSEAL_ERROR(which_passphrase, failure,
               tr("it has several passphrases, and a key does not say which to change"),
               tr("Add the new passphrase, and remove the old one by its slot number."));
WARPSEAL_ERROR(last_slot, failure, tr("its last slot cannot be removed: nothing could open it"),
               tr("Add another passphrase first."));
WARPSEAL_ERROR(only_unproved_keys_left, failure,
               tr("only people's keys would be left, and none of those has been seen to open it"),
               tr("Open it with such a key to remove this one, or add a recovery key first."));
WARPSEAL_ERROR(own_key_not_removed, failure,
               tr("slot %1 is that of the private key that you gave, so it is not removed"),
               tr("Choose another number. To remove this key, open the file with one that stays."));
WARPSEAL_ERROR(no_such_slot, failure, tr("it has no slot %1"), {}, Remedy::list_slots);
WARPSEAL_ERROR(wrong_encoding, usage,
               tr("its encoding is neither UTF-8 nor UTF-16 with a byte-order mark"),
               tr("Save the file as UTF-8."));
WARPSEAL_ERROR(secret_too_long, usage, tr("it is too long to be a passphrase or a key"),
               tr("Check that this is the right text or file. The limit is 64 KiB."));
WARPSEAL_ERROR(text_too_long, usage, tr("it is longer than the limit of %1"));
WARPSEAL_ERROR(
    is_pdf, usage, tr("it is a PDF document, and no key file"),
    tr("If it is a recovery sheet, open it, and type its key where the passphrase goes."));
WARPSEAL_ERROR(putty_key, usage, tr("it is a private key in PuTTY's form, which age does not read"),
               tr("Convert it. In PuTTYgen: Conversions, Export OpenSSH key. Or: puttygen KEY.ppk "
                  "-O private-openssh-new -o KEY"));
WARPSEAL_ERROR(recovery_key_as_identity, usage, tr("it holds a recovery key, and no private key"),
               {}, Remedy::give_key_file);
WARPSEAL_ERROR(public_key_as_identity, usage,
               tr("it holds a public key, where the private one is needed"), kPrivateKeyForm);
WARPSEAL_ERROR(no_private_key, usage, tr("there is no private key in it"), kPrivateKeyForm);
WARPSEAL_ERROR(damaged_public_key, usage, tr("the key in SSH2's form is damaged"),
               tr("Copy it again, whole."));
WARPSEAL_ERROR(private_key_as_recipient, usage,
               tr("that is a private key, where a public one is needed"),
               tr("Keep it secret. Its public key begins with age1, or is in SSH's .pub file. "
                  "PuTTYgen has it under Save public key."));
WARPSEAL_ERROR(two_keys_on_a_line, usage, tr("there are two public keys in it"),
               tr("Give each a line of its own."));
WARPSEAL_ERROR(recovery_key_as_recipient, usage,
               tr("that is a recovery key, where a public key is needed"), kPublicKeyForm);
WARPSEAL_ERROR(not_a_public_key, usage, tr("that is not a public key"), kPublicKeyForm,
               Remedy::give_recipient);
WARPSEAL_ERROR(unusable_public_key, usage, tr("that is %1"),
               tr("Of SSH's keys, Ed25519 and RSA work."));
WARPSEAL_ERROR(encrypted_file_as_recipients, usage,
               tr("it is an encrypted file, where public keys are needed"),
               tr("The public key of identity.wseal is in identity.pub."));
WARPSEAL_ERROR(no_usable_public_key, usage, tr("there is no public key in it that can be used"),
               tr("Those of age, and SSH's Ed25519 and RSA keys, work."));
WARPSEAL_ERROR(keys_cannot_be_kept, failure, tr("its keys cannot be kept for this content"));
WARPSEAL_ERROR(heading_as_passphrase, usage,
               tr("its first line is a comment or the heading of a key file, which is no secret"),
               tr("Give a passphrase, or the whole of a key file."));
WARPSEAL_ERROR(public_key_as_passphrase, usage, tr("that is a public key, which is no secret"),
               tr("Give it as a recipient."), Remedy::give_recipient);
WARPSEAL_ERROR(several_lines, usage,
               tr("it has several lines, and only the first would be the passphrase"),
               tr("If that is the passphrase, give it alone, as 'head -n 1' does. If the file is a "
                  "key, give it as one."),
               Remedy::give_key_file);
WARPSEAL_ERROR(encrypted_file_as_key, usage, tr("it is an encrypted file, and no recovery key"),
               tr("It may hold a private key."), Remedy::give_identity);
WARPSEAL_ERROR(control_character_in_passphrase, usage,
               tr("the passphrase has a line break or a control character in it"),
               tr("An arrow key or a paste of several lines does that. Enter it again."));
WARPSEAL_ERROR(identity_as_key_file, usage,
               tr("it holds a private key of age or SSH, and no recovery key"), {},
               Remedy::give_identity);
WARPSEAL_ERROR(
    update_needs_all_keys, usage,
    tr("one of its keys was removed or changed, and whoever had that one must not get new content. "
       "So this once, an update needs every passphrase and key that opens it"),
    tr("Give them all, or choose its keys anew."), Remedy::rekey);
WARPSEAL_ERROR(recovery_key_would_be_lost, usage,
               tr("it has a recovery key, and would be left with none"), {},
               Remedy::choose_recovery_key);
WARPSEAL_ERROR(
    rekey_needs_secret, usage,
    tr("it is replaced only once the new file has been opened, and a public key opens nothing"),
    tr("Also give a new passphrase, a recovery key, or a recipient's private key."),
    Remedy::give_identity);
WARPSEAL_ERROR(update_adds_no_key, failure,
               tr("the passphrase or the recovery key that you gave is not one of its keys, and an "
                  "update adds none"),
               tr("Give only what opens it now, or add that key to it first."));
WARPSEAL_ERROR(leaked_passphrase_again, usage, tr("the new passphrase is the one that has leaked"),
               tr("Choose another."));

// Remarks, losses, hints and parts of other messages.
WARPSEAL_MESSAGE(key_passed_over, tr("Passed over %1."));
WARPSEAL_MESSAGE(
    change_already_made,
    tr("An unfinished run had made this change to %1 already, so it is not made twice."));
WARPSEAL_MESSAGE(hard_links_keep_old_keys,
                 tr("%1 was written anew, so its other hard links keep the old keys."));
WARPSEAL_MESSAGE(parity_left_alone, tr("%1 is damaged or another file's, and was left alone."));
WARPSEAL_MESSAGE(
    own_slot_removed,
    tr("Slot %1 was that of the passphrase or key that you gave, which no longer opens %2."));
WARPSEAL_MESSAGE(only_recipients_open, tr("From now on only a recipient's private key opens %1. "
                                          "Verify it with such a key, to check that one does."));
WARPSEAL_MESSAGE(post_quantum_with_older_key,
                 tr("%1 has a post-quantum key, but also an older kind of public key, so it is not "
                    "safe from a quantum computer."));
WARPSEAL_MESSAGE(
    post_quantum_with_passphrase,
    tr("%1 has a post-quantum key, but also a passphrase, so it is only as strong as that."));
WARPSEAL_MESSAGE(revoked_key, tr("a key that is marked as revoked"));
WARPSEAL_MESSAGE(authority_key, tr("the key of a certificate authority"));
WARPSEAL_MESSAGE(short_rsa_key, tr("an RSA key of fewer than 2,048 bits"));
WARPSEAL_MESSAGE(unusable_key_type, tr("a key of the type %1, to which nothing can be encrypted"));
WARPSEAL_MESSAGE(unusable_line, tr("line %1 of %2, %3"));
WARPSEAL_MESSAGE(line_number, tr("line %1"));
WARPSEAL_MESSAGE(legacy_key_text, tr("the text of a key as its passphrase"));
WARPSEAL_MESSAGE(legacy_first_line,
                 tr("the first line of a key file as its passphrase, which anyone can guess"));
WARPSEAL_MESSAGE(legacy_start, tr("only the start of this passphrase"));
WARPSEAL_MESSAGE(legacy_line_break, tr("a line break pasted after this passphrase"));
WARPSEAL_MESSAGE(legacy_line_breaks, tr("the line breaks that were pasted with this text"));
WARPSEAL_MESSAGE(put_it_on_first_line, tr("Put it on the file's first line."));
WARPSEAL_MESSAGE(give_path_not_secret, tr("Give the path of a file, and not the secret itself. In "
                                          "case it is that, it is not repeated here."));
WARPSEAL_MESSAGE(the_passphrase_file, tr("the passphrase file"));
WARPSEAL_MESSAGE(the_key_file, tr("the key file"));
WARPSEAL_MESSAGE(the_private_key_file, tr("the private key's file"));
WARPSEAL_MESSAGE(keys_revoked,
                 tr("These no longer open %1: %2. Copies made before now still open with them."));
WARPSEAL_MESSAGE(old_passphrases, tr_n("%n old passphrases", "its old passphrase"));
WARPSEAL_MESSAGE(old_recovery_keys, tr_n("%n old recovery keys", "an old recovery key"));
WARPSEAL_MESSAGE(old_recipients, tr_n("the keys of its %n recipients", "the key of its recipient"));
WARPSEAL_MESSAGE(old_recipients_unless_named,
                 tr_n("the keys of its %n recipients, except those named again",
                      "the key of its recipient, unless it was named again"));
WARPSEAL_MESSAGE(old_unknown_keys, tr_n("%n keys of an unknown kind", "a key of an unknown kind"));

}  // namespace warpseal::msg
