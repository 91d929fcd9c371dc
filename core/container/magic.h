#pragma once

// Telling what a file is from its first bytes.

#include <array>
#include <optional>
#include <string_view>

#include "core/base/bytes.h"

namespace warpseal {

constexpr std::array<uint8_t, 8> kMagic{0x89, 'W', 'S', 'E', 'A', 'L', '\r', '\n'};

/// How many bytes the functions here look at.
constexpr size_t kSniffBytes = 16;

/// True also of a magic that a text-mode transfer has changed: such a file wants an explanation,
/// not a second layer of encryption.
bool looks_sealed(ByteView start);

/// "age", "GnuPG", "7-Zip" or "openssl enc".
std::optional<std::string_view> foreign_program(ByteView start);

/// Throws, saying what the file is instead, unless `start` agrees with the magic as far as it goes.
void check_magic(ByteView start);

}  // namespace warpseal
