// From what a person types, pastes or names to the secret that they mean.
#pragma once

#include <filesystem>

#include "core/container/keyring.h"
#include "core/platform/folder.h"

namespace warpseal {

/// A new secret is held to stricter rules, and an old one also gets 1.0.0's misreadings.
enum class SecretUse { opening, sealing };

constexpr size_t kMaxSecretBytes = 64 * kKiB;

/// A passphrase or a recovery key, whichever it is. Line breaks around it are no part of it.
Secret secret_from_text(ByteView utf8, SecretUse use);

// Files are as editors save them: UTF-8, or UTF-16 with a byte-order mark.

/// The first line, or the key if it is a key file. Any other file of several lines locks nothing.
/// The file may be a pipe that stays open.
Secret read_passphrase_file(const std::filesystem::path& path, SecretUse use,
                            const std::stop_token& stop);
RecoveryKey read_key_file(const std::filesystem::path& path, const std::stop_token& stop);
SecretBytes key_file_text(const RecoveryKey& key);

bool is_private_key(std::string_view text);
bool is_public_key(std::string_view text);
/// A public key as pasted: age's, a plugin's or SSH's. The error names what it is instead, and
/// never repeats a private key. It starts `age`, which alone can tell a mistyped key.
std::string recipient_from_text(std::string_view text, const std::stop_token& stop);
struct RecipientList {
  std::vector<std::string> recipients;
  Messages passed_over;  // Each names a line whose key cannot be used, and says why.
};

/// A list as age, a code host or authorized_keys has it, or as PuTTYgen saves one key.
RecipientList read_recipients_file(const std::filesystem::path& path, const std::stop_token& stop);

/// Private keys of age or SSH, protected or not, or a .wseal file that holds them.
Identity read_identity_file(const std::filesystem::path& path, const std::stop_token& stop);

/// One on each line, for `Exclusions`.
std::vector<std::string> read_pattern_file(const std::filesystem::path& path,
                                           const std::stop_token& stop);

/// Whether a private key or a recovery key, even a mistyped one, stands anywhere in `text`.
bool holds_key_text(std::string_view text);
/// Whether a file holds a key, plain or locked, or cannot be read.
bool may_hold_key(const std::filesystem::path& path);

/// If there is no such file, `path` may be the secret itself. The error then has `description` in
/// its place, unless it has the extension of a key file, or leads into a folder that exists.
File open_secret_file(const std::filesystem::path& path, const std::string& description);

/// Whether an ordinary file would give any part of `secret`.
bool file_holds(const Location& file, const Secret& secret);

/// zxcvbn's estimate of the guesses needed, as a power of two.
double estimate_bits(ByteView utf8);
/// Seven words of the EFF's long list with hyphens between them, which is 90 bits.
SecretBytes generate_passphrase();

}  // namespace warpseal
