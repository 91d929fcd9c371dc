#pragma once

#include <cerrno>
#include <cstdint>
#include <functional>
#include <string_view>

namespace warpseal::test {

/// While it lives, the product's file system calls ask `decide` first. It returns the errno to
/// fail with, or 0. `flags` is `open`'s, and otherwise 0.
class SystemFaults {
 public:
  using Decider = std::function<int(std::string_view call, int flags)>;

  /// In place of an errno for `pwritev`: it reports success, and writes nothing.
  static constexpr int kLostWrite = -1;

  /// With `filesystem_type`, from linux/magic.h, every filesystem claims to be of that kind.
  explicit SystemFaults(Decider decide, uint32_t filesystem_type = 0);
  SystemFaults(const SystemFaults&) = delete;
  SystemFaults& operator=(const SystemFaults&) = delete;
  ~SystemFaults();
};

/// A filesystem with no unnamed files, no hard links and no rename that refuses to replace.
int like_exfat(std::string_view call, int flags);

}  // namespace warpseal::test
