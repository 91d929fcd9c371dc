// These functions tell what can be known of files without a secret. Nothing that a header says here
// is authenticated.
#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/container/header.h"
#include "core/files/names.h"
#include "core/files/overwrite_guard.h"
#include "core/files/temporary.h"

namespace warpseal {

struct SlotInfo {
  SlotType type;
  std::string_view
      kind;  // Its word in JSON: "passphrase", "recovery key", "recipient" or "unknown".
  std::optional<KdfCost> cost;
  std::string key_type{};  // A recipient's, in age's words: "X25519". No slot says whose it is.
};

struct SealedInfo {
  unsigned version;
  bool holds_archive;
  uint64_t header_bytes;
  std::optional<uint64_t> content_bytes;  // Empty for a pipe, and for a truncated file.
  bool is_truncated;
  std::vector<SlotInfo> slots;
  bool is_compressed = false;  // Then `content_bytes` is the compressed size.
  size_t volumes = 0;          // 0 if it is in one piece.
  bool has_parity = false;
  bool is_attachment = false;  // It is a web page with the .wseal file inside.

  [[nodiscard]] size_t count(SlotType type) const {
    return static_cast<size_t>(std::ranges::count(slots, type, &SlotInfo::type));
  }
  /// Returns whether public keys open it, and no passphrase does.
  [[nodiscard]] bool is_for_recipients_only() const {
    return count(SlotType::recipient) > 0 && count(SlotType::passphrase) == 0;
  }
};

SealedInfo inspect(const std::filesystem::path& path, const std::stop_token& stop);

/// A search for files to change leaves attachments out.
enum class Attachments { left_out, included };

/// Returns the .wseal files that `paths` stand for. It searches each folder at any depth, and
/// throws if one has none. The volumes, parity and header backup of one file become one path.
std::vector<std::filesystem::path> sealed_files_among(
    const std::vector<std::filesystem::path>& paths, const std::stop_token& stop,
    Attachments attachments = Attachments::left_out);

/// Returns whether a .wseal file, with all its volumes, can be sent inside the web page.
bool fits_an_attachment(const std::filesystem::path& path);
/// Returns the web page `page` with that file inside it.
std::string attachment_of(const std::filesystem::path& path, std::string_view page,
                          const std::stop_token& stop);

/// Returns the one path that stands for a file's volumes and its parity. Any other path comes back
/// as it is.
std::filesystem::path main_file_of(const std::filesystem::path& path);
/// Returns "a.wseal" for any of its volumes.
std::filesystem::path whole_name_of(const std::filesystem::path& path);

/// Returns whether the content, the other volumes or the parity show a .wseal file. An unreadable
/// file gives false.
bool is_sealed_file(const std::filesystem::path& path);

struct ItemInfo {
  enum class Kind { plain_file, sealed_file, folder };

  Kind kind;
  uint64_t bytes;         // For a folder, those of its files.
  uint64_t stream_bytes;  // About what a job will encrypt or decrypt, with any tar headers.
  std::string_view foreign_program{};  // Another tool that seems to have encrypted it.
  bool holds_archive = false;
  bool is_attachment = false;
};

/// Tells by its content what a dropped item is. Throws if it cannot be read or is none of these.
ItemInfo identify(const std::filesystem::path& path, const std::stop_token& stop);

/// Compares two plain files or folders. Returns the bytes compared, or throws
/// `ErrorKind::different`.
uint64_t compare(const std::filesystem::path& first, const std::filesystem::path& second,
                 ProgressSink& progress, const std::stop_token& stop);

/// Returns the SHA-256 in hex. For a folder it hashes "HASH  PATH\n" for each file below it, in
/// sorted order.
std::string sha256_of(const std::filesystem::path& path, ProgressSink& progress,
                      const std::stop_token& stop);

}  // namespace warpseal
