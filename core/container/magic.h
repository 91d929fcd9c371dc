// These functions tell what a file is, or what happened to it, from its first bytes.
#pragma once

#include <array>

#include "core/base/io.h"

namespace warpseal {

constexpr std::array<uint8_t, 8> kMagic{0x89, 'W', 'S', 'E', 'A', 'L', '\r', '\n'};
/// The functions here look at this many bytes.
constexpr size_t kSniffBytes = 4096;

/// Returns whether `start` has the magic, even one that a shell or a transfer has mangled. Such a
/// file needs an explanation, not a second layer of encryption.
bool looks_sealed(ByteView start);
/// Returns the name of another program that seems to have encrypted the file, such as "GnuPG".
std::optional<std::string_view> foreign_program(ByteView start);
/// Returns whether `start`, however short, matches the magic of a .wseal file of any version.
bool has_sound_magic(ByteView start);
/// Returns an error that says what a file without a sound magic is instead.
Error why_not_sealed(ByteView start);
/// Returns `failure`, with a hint if the bytes after the magic show what mangled the file.
Error with_likely_cause(const Error& failure, Source& sealed, const std::stop_token& stop);

}  // namespace warpseal
