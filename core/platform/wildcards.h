#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

namespace warpseal {

/// This says whether users of this system expect a pattern to match in any case.
extern const bool kPatternsIgnoreCase;

/// Matches `*`, `?` and `[...]` as a shell does, except that they match "/" too, as in tar.
bool matches_wildcards(const std::string& pattern, const char* text);

/// Replaces this system's separator in a typed path or pattern with "/", as archives have it.
inline std::string with_slashes(std::string typed) {
  std::ranges::replace(typed, char{std::filesystem::path::preferred_separator}, '/');
  return typed;
}

inline bool has_wildcards(std::string_view pattern) {
  return pattern.find_first_of("*?[\\") != std::string_view::npos;
}

}  // namespace warpseal
