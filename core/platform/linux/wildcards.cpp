#include "core/platform/wildcards.h"

#include <fnmatch.h>

#include <clocale>

#include "core/platform/process.h"

namespace warpseal {

const bool kPatternsIgnoreCase = false;

bool matches_wildcards(const std::string& pattern, const char* text) {
  // So that ? is one character, whatever the program's locale.
  static locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  locale_t previous = uselocale(utf8);
  const bool matches = fnmatch(pattern.c_str(), text, 0) == 0;
  uselocale(previous);
  return matches;
}

std::vector<std::string> paths_meant_by(const std::string& argument) {
  return {argument};
}

}  // namespace warpseal
