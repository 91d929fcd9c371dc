#pragma once

#include <cerrno>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace warpseal::test {

/// While it lives, the product's file system calls ask `decide` first. It returns the errno to
/// fail with, or 0. `flags` is `open`'s, and otherwise 0. Windows's calls go by Linux's names.
class SystemFaults {
 public:
  using Decider = std::function<int(std::string_view call, int flags)>;

  /// In place of an errno for `pwritev`: it reports success, and writes nothing.
  static constexpr int kLostWrite = -1;

  /// Where NTFS's streams are kept. While it is empty there are none, as on FAT.
  static inline std::filesystem::path streams_folder;

  /// What every filesystem claims to be.
  enum class Filesystem { itself, fat32, fuse };

  explicit SystemFaults(Decider decide, Filesystem claim = Filesystem::itself);
  SystemFaults(const SystemFaults&) = delete;
  SystemFaults& operator=(const SystemFaults&) = delete;
  ~SystemFaults();
};

/// A filesystem with no unnamed files, no hard links and no rename that refuses to replace.
int like_exfat(std::string_view call, int flags);

}  // namespace warpseal::test
