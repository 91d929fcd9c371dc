// This file decides which files a user's patterns leave out.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace warpseal {

/// `Exclusions` matches patterns as GNU tar does. It also accepts patterns with a full path, with
/// "~", with brackets that are meant literally, and in either Unicode form. Matching takes no
/// longer for a long list of paths. Copies share their record of what has matched, and any thread
/// may use them.
class Exclusions {
 public:
  /// An `Input` is a file or folder that the user named, in the spellings that a pattern may use
  /// for it.
  struct Input {
    explicit Input(const std::filesystem::path& path);

    std::string name;
    std::string typed;
    std::vector<std::string> absolute;  // As typed, and with links resolved.
    bool is_folder;
  };

  Exclusions() = default;
  explicit Exclusions(std::vector<std::string> patterns);

  [[nodiscard]] bool empty() const { return rules_ == nullptr; }
  [[nodiscard]] std::vector<std::string> patterns() const;

  /// Returns whether a pattern matches the path `below` inside `input`. An empty `below` means the
  /// input itself.
  [[nodiscard]] bool match(const Input& input, std::string_view below) const;
  /// Returns whether a pattern that is a path, and not just a name, matches a folder above `input`.
  [[nodiscard]] bool match_folder_above(const Input& input) const;
  /// Returns the patterns that have matched nothing so far, except those that look like comments.
  [[nodiscard]] std::vector<std::string> unmatched() const;

 private:
  class Rules;

  std::shared_ptr<Rules> rules_;
};

}  // namespace warpseal
