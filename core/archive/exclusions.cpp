#include "core/archive/exclusions.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <set>
#include <unordered_map>

#include "core/archive/member.h"
#include "core/base/text.h"
#include "core/platform/folder.h"
#include "core/platform/process.h"
#include "core/platform/wildcards.h"

namespace warpseal {
namespace {

/// Returns the form in which patterns and paths are compared.
std::string normalized(std::string_view text) {
  return kPatternsIgnoreCase ? composed(folded(text)) : composed(text);
}

std::string without_final_slashes(std::string text) {
  while (text.size() > 1 && text.ends_with('/')) text.pop_back();
  return text;
}

/// "a//b" and "a/./b" are "a/b". Two slashes at the start name a server.
std::string without_empty_steps(std::string text) {
  for (const std::string_view step : {"//", "/./"}) {
    for (size_t i = 1; (i = text.find(step, i)) != std::string::npos;)
      text.erase(i, step.size() - 1);
  }
  return text;
}

std::string absolute_spelling(const std::filesystem::path& path) {
  return without_final_slashes(with_slashes(absolute(path).lexically_normal().string()));
}

std::string appended(std::string_view top, std::string_view below) {
  std::string path(top);
  if (!below.empty() && !top.ends_with('/')) path += '/';
  return path.append(below);
}

/// Returns `path`, and what follows each of its slashes.
std::vector<std::string_view> tails_of(std::string_view path) {
  std::vector<std::string_view> tails{path};
  for (size_t i = 0; i + 1 < path.size(); ++i) {
    if (path[i] == '/') tails.push_back(path.substr(i + 1));
  }
  return tails;
}

bool matches_a_tail(const std::string& glob, const std::string& path) {
  return std::ranges::any_of(
      tails_of(path), [&](std::string_view tail) { return matches_wildcards(glob, tail.data()); });
}

/// Matches a glob that begins above the input. One of its parts must stand for the input's own
/// name, or "tmp/*.log" would take every log of an input that happens to lie in /tmp.
bool matches_from_above(const std::string& glob, const Exclusions::Input& input,
                        const std::string& below) {
  for (size_t slash = glob.find('/'); slash != std::string::npos;
       slash = glob.find('/', slash + 1)) {
    const size_t next = std::min(glob.find('/', slash + 1), glob.size());
    const std::string own = glob.substr(slash + 1, next - slash - 1);
    const bool is_last = next == glob.size();
    if (is_last != below.empty() || (is_last && own == "*" && input.is_folder)) continue;
    if (!matches_wildcards(own, input.name.c_str())) continue;
    if (!is_last && !matches_wildcards(glob.substr(next + 1), below.c_str())) continue;
    for (const std::string& spelling : input.absolute) {
      if (matches_a_tail(glob.substr(0, slash), std::string(parent_of(spelling)))) return true;
    }
  }
  return false;
}

/// One interpretation of a pattern, which may have several.
struct Rule {
  std::string text;
  bool is_anchored;  // It must match the whole path, not just a tail of it.
  size_t pattern;
};

/// Finds rules by a piece of plain text that they begin or end with.
struct RuleIndex {
  void add(std::string_view key, const Rule& rule) {
    lengths.insert(key.size());
    rules[std::string(key)].push_back(rule);
  }

  void collect(std::string_view key, std::set<const Rule*>& found) const {
    const auto bucket = rules.find(std::string(key));
    if (bucket == rules.end()) return;
    for (const Rule& rule : bucket->second) found.insert(&rule);
  }

  std::unordered_map<std::string, std::vector<Rule>> rules;
  std::set<size_t> lengths;
};

}  // namespace

class Exclusions::Rules {
 public:
  explicit Rules(std::vector<std::string> typed)
      : patterns(std::move(typed)), has_matched(patterns.size()) {
    for (size_t number = 0; number < patterns.size(); ++number) {
      const std::string& pattern = patterns[number];
      add_readings(pattern, number);
      const size_t indent = pattern.find_first_not_of(" \t");
      if (indent > 0 && indent < pattern.size()) add_readings(pattern.substr(indent), number);
    }
  }

  bool match(const Input& input, const std::string& below) {
    std::vector<std::string> paths{appended("./" + input.name, below),
                                   appended(input.typed, below)};
    if (!below.empty()) paths.push_back(appended(".", below));
    for (const std::string& spelling : input.absolute) paths.push_back(appended(spelling, below));

    bool is_match = false;
    for (const std::string& path : paths) is_match = match_literals(path) || is_match;
    for (const Rule* rule : globs_that_may_match(paths)) {
      if ((is_match && has_matched[rule->pattern]) || !glob_matches(*rule, input, below, paths))
        continue;
      has_matched[rule->pattern] = is_match = true;
    }
    return is_match;
  }

  bool match_as_path(const std::string& folder) {
    std::set<const Rule*> rules = globs_that_may_match({folder});
    for (const std::string_view tail : tails_of(folder)) literals_.collect(tail, rules);
    for (const Rule* rule : rules) {
      const std::string& text = rule->text;
      const bool is_match =
          rule->is_anchored ? text == folder || matches_wildcards(text, folder.c_str())
                            : text.find('/') != std::string::npos &&
                                  (folder.ends_with('/' + text) || matches_a_tail(text, folder));
      if (is_match) return has_matched[rule->pattern] = true;
    }
    return false;
  }

  const std::vector<std::string> patterns;
  std::vector<std::atomic<bool>> has_matched;

 private:
  void add_readings(const std::string& typed, size_t pattern) {
    const std::string text = without_final_slashes(without_empty_steps(with_slashes(typed)));
    const std::filesystem::path path = text;
    if (text.starts_with("~/") && !home_folder().empty())
      add_absolute(home_folder() / text.substr(2), pattern);
    // "./d*" must not take the whole of an input that is called "docs".
    const bool may_be_the_input = has_wildcards(text) && text.rfind('/') == 1;
    if (text.starts_with("../") || (text.starts_with("./") && !may_be_the_input))
      add_absolute(path, pattern);
    if (!path.has_root_directory()) return add({normalized(text), text.starts_with("./"), pattern});

    add_absolute(path, pattern);
    // Git and rsync mean the top of the input by a leading slash. "/tmp" is more likely the
    // system's.
    if (text.starts_with('/') && !name_is_taken(text.substr(0, text.find('/', 1))))
      add({.text = normalized('.' + text), .is_anchored = true, .pattern = pattern});
  }

  void add_absolute(const std::filesystem::path& path, size_t pattern) {
    const std::string text = absolute_spelling(path);
    add({.text = normalized(text), .is_anchored = true, .pattern = pattern});
    // The input may have been reached without a link that the pattern goes through.
    const std::string folder(parent_of(std::string_view(text).substr(0, text.find_first_of("*?"))));
    if (!std::filesystem::path(folder).has_relative_path()) return;
    if (!real_folders_.contains(folder))
      real_folders_[folder] = with_slashes(real_input_path(folder).string());
    if (const std::string& real = real_folders_[folder]; real != folder)
      add({.text = normalized(appended(real, text.substr(folder.size() + 1))),
           .is_anchored = true,
           .pattern = pattern});
  }

  void add(Rule rule) {
    literals_.add(rule.text, rule);
    if (!has_wildcards(rule.text)) return;
    add_glob(rule);
    if (rule.text.find('[') == std::string::npos ||
        rule.text.find_first_of("*?") == std::string::npos)
      return;
    // The brackets may be meant literally, as in "Pay [2024]/*.pdf".
    for (size_t i = 0; (i = rule.text.find('[', i)) != std::string::npos; i += 3)
      rule.text.replace(i, 1, "[[]");
    add_glob(rule);
  }

  void add_glob(const Rule& rule) {
    const std::string_view text = rule.text;
    const std::string_view prefix = text.substr(0, text.find_first_of("*?[\\"));
    const std::string_view suffix = text.substr(text.find_last_of("*?[]\\") + 1);
    if (prefix.size() > suffix.size()) {
      by_prefix_.add(prefix, rule);
    } else {
      by_suffix_.add(suffix, rule);
    }
  }

  bool match_literals(const std::string& path) {
    bool is_match = false;
    for (const std::string_view tail : tails_of(path)) {
      std::set<const Rule*> rules;
      if (literals_.lengths.contains(tail.size())) literals_.collect(tail, rules);
      for (const Rule* rule : rules) {
        if (!rule->is_anchored || tail == path) has_matched[rule->pattern] = is_match = true;
      }
    }
    return is_match;
  }

  [[nodiscard]] std::set<const Rule*> globs_that_may_match(
      const std::vector<std::string>& paths) const {
    std::set<const Rule*> rules;
    for (const std::string_view path : paths) {
      for (const size_t length : by_suffix_.lengths) {
        if (length <= path.size()) by_suffix_.collect(path.substr(path.size() - length), rules);
      }
      if (by_prefix_.rules.empty()) continue;
      for (const std::string_view tail : tails_of(path)) {
        for (const size_t length : by_prefix_.lengths) {
          if (length <= tail.size()) by_prefix_.collect(tail.substr(0, length), rules);
        }
      }
    }
    return rules;
  }

  static bool glob_matches(const Rule& rule, const Input& input, const std::string& below,
                           const std::vector<std::string>& paths) {
    const std::string& glob = rule.text;
    if (rule.is_anchored) {
      // "./d*" means what is at the top of the input, even if that is itself called "docs".
      if (glob.starts_with("./") && input.is_folder &&
          matches_wildcards(glob, paths.front().substr(0, input.name.size() + 2).c_str()))
        return !below.empty() && matches_wildcards(glob, appended(".", below).c_str());
      return std::ranges::any_of(
          paths, [&](const std::string& path) { return matches_wildcards(glob, path.c_str()); });
    }
    if (matches_a_tail(glob, appended(input.name, below))) return true;
    if (glob.find('/') == std::string::npos) return false;
    // Match the path as it was typed, as tar does, unless the folders above the input satisfy the
    // glob by themselves.
    if (matches_a_tail(glob, appended(input.typed, below)) && !matches_a_tail(glob, input.typed))
      return true;
    return matches_from_above(glob, input, below);
  }

  RuleIndex literals_;
  RuleIndex by_prefix_;
  RuleIndex by_suffix_;
  std::map<std::string, std::string> real_folders_;
};

Exclusions::Input::Input(const std::filesystem::path& path)
    : name(normalized(path.filename().string())),
      typed(normalized(with_slashes(path.string()))),
      absolute{normalized(absolute_spelling(path))},
      is_folder(leads_to_folder(path)) {
  const std::string real = normalized(absolute_spelling(real_input_path(path)));
  if (real != absolute.front()) absolute.push_back(real);
}

Exclusions::Exclusions(std::vector<std::string> patterns) {
  if (!patterns.empty()) rules_ = std::make_shared<Rules>(std::move(patterns));
}

std::vector<std::string> Exclusions::patterns() const {
  return empty() ? std::vector<std::string>() : rules_->patterns;
}

bool Exclusions::match(const Input& input, std::string_view below) const {
  return !empty() && rules_->match(input, normalized(below));
}

bool Exclusions::match_folder_above(const Input& input) const {
  std::string_view folder = input.absolute.back();
  while (!empty() && !(folder = parent_of(folder)).empty()) {
    if (rules_->match_as_path(std::string(folder))) return true;
  }
  return false;
}

std::vector<std::string> Exclusions::unmatched() const {
  std::vector<std::string> patterns;
  for (size_t number = 0; !empty() && number < rules_->patterns.size(); ++number) {
    const std::string& pattern = rules_->patterns[number];
    if (!rules_->has_matched[number] && !pattern.starts_with("# ")) patterns.push_back(pattern);
  }
  return patterns;
}

}  // namespace warpseal
