// Windows has no fnmatch, and its own matching knows no [...].
#include "core/platform/wildcards.h"

#include <utf8proc.h>

#include <algorithm>

#include "core/base/text.h"
#include "core/platform/folder.h"
#include "core/platform/messages.h"
#include "core/platform/process.h"

namespace warpseal {
namespace {

/// A byte that is not valid UTF-8 is a character of its own, past Unicode's.
std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  for (ByteView rest = bytes_of(text); !rest.empty();) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(rest.data(), std::ssize(rest), &code);
    characters += static_cast<char32_t>(length > 0 ? code : 0x110000 + rest.front());
    rest = rest.subspan(length > 0 ? static_cast<size_t>(length) : 1);
  }
  return characters;
}

/// The length of the pattern's first item if that matches `character`, or else 0.
size_t matching_item(std::u32string_view pattern, char32_t character) {
  if (pattern.empty()) return 0;
  const size_t first = pattern.starts_with(U"[!") || pattern.starts_with(U"[^") ? 2 : 1;
  const size_t end = pattern.find(U']', first + 1);
  if (pattern.front() != U'[' || end == std::u32string_view::npos)
    return pattern.front() == U'?' || pattern.front() == character ? 1 : 0;
  bool is_listed = false;
  for (size_t i = first; i < end; ++i) {
    const char32_t least = pattern[i];
    if (i + 2 < end && pattern[i + 1] == U'-') i += 2;
    is_listed = is_listed || (character >= least && character <= pattern[i]);
  }
  return is_listed == (first == 1) ? end + 1 : 0;
}

}  // namespace

const bool kPatternsIgnoreCase = true;

bool matches_wildcards(const std::string& pattern, const char* text) {
  const std::u32string items = characters_of(pattern);
  const std::u32string characters = characters_of(text);
  size_t item = 0;
  std::optional<std::pair<size_t, size_t>> after_star;  // In the pattern and in the text.
  for (size_t position = 0; position < characters.size();) {
    if (items[item] == U'*') {
      after_star = {++item, position};
    } else if (const size_t length =
                   matching_item(std::u32string_view(items).substr(item), characters[position])) {
      item += length;
      ++position;
    } else if (after_star) {
      item = after_star->first;
      position = ++after_star->second;
    } else {
      return false;
    }
  }
  return items.find_first_not_of(U'*', item) == std::u32string::npos;
}

// FindFirstFile would match the hidden 8.3 names too, so that *.htm takes page.html.
std::vector<std::string> paths_meant_by(const std::string& argument) {
  const size_t start = argument.find_last_of("\\/:") + 1;
  if (argument.find_first_of("*?", start) == std::string::npos) return {argument};
  const auto in_capitals = [](std::string_view name) {
    std::u32string characters = characters_of(name);
    for (char32_t& code : characters)
      code = static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(code)));
    return std::filesystem::path(characters).string();
  };
  std::string pattern;
  for (const char character : in_capitals(argument.substr(start)))
    pattern += character == '[' ? "[[]" : std::string(1, character);
  const std::string folder = argument.substr(0, start);
  // As in cmd, *.* and *. take the names that have no dot.
  const bool implies_dot = pattern.ends_with('.') || pattern.ends_with(".*");
  std::vector<std::string> paths;
  for (const std::string& name : names_in(Location(folder.empty() ? "." : folder).open())) {
    if (name.starts_with(".warpseal-")) continue;  // It may be a running job's.
    const bool gets_dot = implies_dot && name.find('.') == std::string::npos;
    if (matches_wildcards(pattern, in_capitals(gets_dot ? name + '.' : name).c_str()))
      paths.push_back(is_standard_stream(folder + name) ? ".\\-" : folder + name);
  }
  if (paths.empty()) throw Error(msg::no_file_matches).about(argument);
  std::ranges::sort(paths);
  return paths;
}

}  // namespace warpseal
