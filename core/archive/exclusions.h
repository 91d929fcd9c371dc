// Which files a user's patterns leave out.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace warpseal {

/// Patterns as GNU tar takes them, and as people write them besides: by a full path, with "~",
/// with brackets that are meant literally, and in either Unicode form. Matching takes no longer for
/// a long list of paths. Copies share their record of what has matched, and any thread may use
/// them.
class Exclusions {
 public:
  /// A file or folder that the user named, in the spellings that a pattern may use for it.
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

  /// Whether a pattern matches the path `below` inside `input`, or with "" the input itself.
  [[nodiscard]] bool match(const Input& input, std::string_view below) const;
  /// Whether a pattern that is a path, and no mere name, matches a folder that `input` lies in.
  [[nodiscard]] bool match_folder_above(const Input& input) const;
  /// The patterns that have matched nothing so far, less those that read as comments.
  [[nodiscard]] std::vector<std::string> unmatched() const;

 private:
  class Rules;

  std::shared_ptr<Rules> rules_;
};

}  // namespace warpseal
