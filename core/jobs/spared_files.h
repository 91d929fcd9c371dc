#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace warpseal {

/// The files that a batch must not replace even with permission: its own inputs, its own results,
/// and those that hold its secret. They are known by identity, so no other name gets past.
class SparedFiles {
 public:
  enum class Role { input, result, secret };

  /// Ignores what is not an ordinary file.
  void add(const std::filesystem::path& path, Role role);

  void refuse_replacing(const std::filesystem::path& output) const;

  /// Throws if removing `original` would take a file that holds the secret.
  void refuse_removing(const std::filesystem::path& original) const;

 private:
  std::map<std::pair<uint64_t, uint64_t>, Role> roles_;
  std::map<std::filesystem::path, std::string> secret_names_;  // By their real paths.
};

}  // namespace warpseal
