// Telling what a file is, or what happened to it, from its first bytes.
#pragma once

#include <array>

#include "core/base/io.h"

namespace warpseal {

constexpr std::array<uint8_t, 8> kMagic{0x89, 'W', 'S', 'E', 'A', 'L', '\r', '\n'};
/// How many bytes the functions here look at.
constexpr size_t kSniffBytes = 4096;

/// True also of a magic that a shell or a transfer has changed: such a file wants an explanation,
/// not a second layer of encryption.
bool looks_sealed(ByteView start);
/// "age", "GnuPG", "7-Zip" or "openssl enc".
std::optional<std::string_view> foreign_program(ByteView start);
/// Whether it begins as a .wseal file of any version does, as far as it goes.
bool has_sound_magic(ByteView start);
/// What a file without a sound magic is instead.
Error why_not_sealed(ByteView start);
/// `failure`, with a hint at what mangled the file if that has left a trace past the magic.
Error with_likely_cause(const Error& failure, Source& sealed, const std::stop_token& stop);

}  // namespace warpseal
