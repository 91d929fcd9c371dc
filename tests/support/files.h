#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/base/bytes.h"

namespace warpseal::test {

/// A folder that goes away with the object.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

  /// Makes the folders on the way.
  std::filesystem::path write(const std::string& name, ByteView content) const;
  std::filesystem::path write(const std::string& name, std::string_view text) const;

  /// Sorted, hidden ones included.
  [[nodiscard]] std::vector<std::string> names() const;

 private:
  std::filesystem::path path_;
};

using Names = std::vector<std::string>;

Bytes read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, ByteView content);
void flip_bit(const std::filesystem::path& path, uint64_t offset);

/// The same for the same seed.
Bytes seeded_bytes(size_t count, uint64_t seed = 1);
Bytes from_hex(std::string_view hex);

std::filesystem::path source_folder();

/// Fixtures and NIST's vectors, which a user's machine does not have.
std::filesystem::path shared_folder();

}  // namespace warpseal::test
