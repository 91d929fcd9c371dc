#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>

#include "core/base/bytes.h"

namespace warpseal {

using FileStatus = struct stat;

/// An open file. Its calls finish short transfers, and throw errors that carry its name.
class Descriptor {
 public:
  /// `action` completes "cannot ..." if it fails.
  static Descriptor open(const std::filesystem::path& path, int flags, const std::string& action);
  static Descriptor duplicate(int number, const std::string& name);

  Descriptor() = default;
  Descriptor(int number, std::string name);
  Descriptor(Descriptor&& other) noexcept;
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor();

  [[nodiscard]] bool is_open() const { return number_ >= 0; }
  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] FileStatus status() const;

  /// One of the numbers in linux/magic.h, or 0.
  [[nodiscard]] uint32_t filesystem_type() const;

  /// Returns less than asked only at the end of the file.
  [[nodiscard]] size_t read_at(uint64_t offset, MutableByteView target) const;
  void write_at(uint64_t offset, ByteView bytes) const;

  /// For pipes and terminals: these notice a stop while they wait.
  [[nodiscard]] size_t read_next(MutableByteView target, const std::stop_token& stop) const;
  void write_next(ByteView bytes, const std::stop_token& stop) const;

  void sync() const;

  /// Unlike the destructor, reports an error that the filesystem held back until now.
  void close();

 private:
  void wait_until_ready(short event, const std::stop_token& stop) const;
  [[nodiscard]] size_t write_without_blocking_limit() const;

  int number_ = -1;
  std::string name_;
};

/// Follows links. Empty if there is no such file.
std::optional<FileStatus> status_of(const std::filesystem::path& path);
bool is_same_file(const FileStatus& a, const FileStatus& b);

/// Whether size and modification time are both as they were.
bool is_same_version(const FileStatus& before, const FileStatus& now);

/// "-" stands for standard input or output.
bool is_standard_stream(const std::filesystem::path& path);

/// Throws if it is known in advance that `file` cannot grow to `bytes`.
void check_capacity(const Descriptor& file, uint64_t bytes);

/// Whether a program has `file`, which we opened only to read, open or mapped for writing. Its
/// writes need not show in the file's times. False where that cannot be known: for another user's
/// file, and over a network.
bool is_open_for_writing(const Descriptor& file);

}  // namespace warpseal
