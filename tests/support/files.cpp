#include "tests/support/files.h"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <random>

#include "core/base/crypto.h"
#include "core/base/text.h"
#include "core/platform/folder.h"

namespace warpseal::test {

TempFolder::TempFolder() {
  std::array<uint8_t, 4> random{};
  fill_random(random);
  path_ = std::filesystem::temp_directory_path() / ("warpseal-test-" + to_hex(random));
  Location(path_).create_folder();
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempFolder::write(const std::string& name, ByteView content) const {
  std::filesystem::create_directories((path_ / name).parent_path());
  write_file(path_ / name, content);
  return path_ / name;
}

std::filesystem::path TempFolder::write(const std::string& name, std::string_view text) const {
  return write(name, bytes_of(text));
}

Names TempFolder::names() const {
  Names names;
  for (const auto& entry : std::filesystem::directory_iterator(path_)) {
    names.push_back(entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

Bytes read_file(const std::filesystem::path& path) {
  Bytes content(std::filesystem::file_size(path));
  std::ifstream(path, std::ios::binary)
      .read(reinterpret_cast<char*>(content.data()), std::ssize(content));
  return content;
}

void write_file(const std::filesystem::path& path, ByteView content) {
  std::ofstream(path, std::ios::binary) << text_of(content);
}

void flip_bit(const std::filesystem::path& path, uint64_t offset) {
  Bytes content = read_file(path);
  content.at(offset) ^= 1;
  write_file(path, content);
}

Bytes seeded_bytes(size_t count, uint64_t seed) {
  std::mt19937_64 generator(seed);
  Bytes bytes(count);
  for (size_t i = 0; i < count; i += sizeof(uint64_t)) {
    const uint64_t word = generator();
    std::memcpy(&bytes[i], &word, std::min(sizeof word, count - i));
  }
  return bytes;
}

Bytes from_hex(std::string_view hex) {
  return parse_hex(hex).value();
}

std::filesystem::path source_folder() {
  return WARPSEAL_SOURCE_DIR;
}

std::filesystem::path shared_folder() {
  return source_folder().parent_path() / "shared";
}

}  // namespace warpseal::test
