// These functions turn what a person types, pastes or names into the secret that they mean.
#pragma once

#include <filesystem>

#include "core/container/keyring.h"
#include "core/platform/folder.h"

namespace warpseal {

/// A secret for sealing must meet stricter rules. One for opening also brings its legacy secrets.
enum class SecretUse { opening, sealing };

constexpr size_t kMaxSecretBytes = 64 * kKiB;

/// Parses a passphrase or a recovery key, whichever it is. Line breaks around it are no part of it.
Secret secret_from_text(ByteView utf8, SecretUse use);

// The next functions read files as editors save them: UTF-8, or UTF-16 with a byte-order mark.

/// Returns the first line, or the key of a key file. For sealing, any other file of several lines
/// is refused. The file may be a pipe that stays open.
Secret read_passphrase_file(const std::filesystem::path& path, SecretUse use,
                            const std::stop_token& stop);
RecoveryKey read_key_file(const std::filesystem::path& path, const std::stop_token& stop);
SecretBytes key_file_text(const RecoveryKey& key);

bool is_private_key(std::string_view text);
bool is_public_key(std::string_view text);
/// Parses a public key as pasted: age's, a plugin's or SSH's. The error names what it is instead,
/// and never repeats a private key. It starts `age`, which alone can tell a mistyped key.
std::string recipient_from_text(std::string_view text, const std::stop_token& stop);
struct RecipientList {
  std::vector<std::string> recipients;
  Messages passed_over;  // Each names a line whose key cannot be used, and says why.
};

/// Reads a list of public keys in the form of age, a code host, authorized_keys or PuTTYgen.
RecipientList read_recipients_file(const std::filesystem::path& path, const std::stop_token& stop);

/// Reads private keys of age or SSH, protected or not, or a .wseal file that holds them.
Identity read_identity_file(const std::filesystem::path& path, const std::stop_token& stop);

/// Reads patterns for `Exclusions`, one on each line.
std::vector<std::string> read_pattern_file(const std::filesystem::path& path,
                                           const std::stop_token& stop);

/// Returns whether a private key or a recovery key, even a mistyped one, stands anywhere in `text`.
bool holds_key_text(std::string_view text);
/// Returns whether a file holds a key, plain or locked, or cannot be read.
bool may_hold_key(const std::filesystem::path& path);

/// Opens a file that holds a secret. If it does not exist, `path` may be the secret itself, so the
/// error shows `description` instead, unless `path` has a key file's extension or an existing
/// folder.
File open_secret_file(const std::filesystem::path& path, const Message& description);

/// Returns whether an ordinary file contains any part of `secret`.
bool file_holds(const Location& file, const Secret& secret);

/// Returns zxcvbn's estimate of the guesses needed, as a power of two.
double estimate_bits(ByteView utf8);
/// Returns seven words of the EFF's long list with hyphens between them, which is 90 bits.
SecretBytes generate_passphrase();

}  // namespace warpseal
