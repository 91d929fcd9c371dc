#pragma once

// What can be told of a file without a secret. None of it is authenticated.

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/container/passphrase.h"

namespace warpseal {

struct SlotInfo {
  uint16_t type;
  std::string_view kind;  // "passphrase", "recovery key" or "unknown".
  std::optional<KdfCost> cost;
};

struct SealedInfo {
  unsigned version;
  bool holds_archive;
  uint64_t header_bytes;
  std::optional<uint64_t> content_bytes;  // Empty for a pipe, and for a truncated file.
  bool is_truncated;
  std::vector<SlotInfo> slots;
};

SealedInfo inspect(const std::filesystem::path& path, const std::stop_token& stop);

/// By its content. False if it cannot be read.
bool is_sealed_file(const std::filesystem::path& path);

struct ItemInfo {
  enum class Kind { plain_file, sealed_file, folder };

  Kind kind;
  uint64_t bytes;
  std::string_view foreign_program{};  // Another tool that seems to have encrypted it.
  bool holds_archive = false;
};

/// Tells by its content what a dropped item is. Throws if it cannot be read or is none of these.
ItemInfo identify(const std::filesystem::path& path, const std::stop_token& stop);

}  // namespace warpseal
