#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

namespace warpseal {

/// Whether users of this system expect a pattern to match in any case.
extern const bool kPatternsIgnoreCase;

/// As a shell's `*`, `?` and `[...]`, except that they match "/" too, as tar's do.
bool matches_wildcards(const std::string& pattern, const char* text);

/// A path or pattern as a user of this system types it, with the separator of an archive.
inline std::string with_slashes(std::string typed) {
  std::ranges::replace(typed, char{std::filesystem::path::preferred_separator}, '/');
  return typed;
}

inline bool has_wildcards(std::string_view pattern) {
  return pattern.find_first_of("*?[\\") != std::string_view::npos;
}

}  // namespace warpseal
