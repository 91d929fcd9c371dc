#pragma once

#include <string>

namespace warpseal {

/// As a shell's `*`, `?` and `[...]`, except that they match "/" too, as tar's do.
bool matches_wildcards(const std::string& pattern, const char* text);

inline bool has_wildcards(std::string_view pattern) {
  return pattern.find_first_of("*?[\\") != std::string_view::npos;
}

}  // namespace warpseal
