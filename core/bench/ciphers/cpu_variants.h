#pragma once

#include "core/bench/ciphers/cpu_cipher.h"
#include "core/bench/ciphers/thread_team.h"

namespace warpseal::bench {

struct CpuVariant {
  std::string_view id;
  std::string_view explanation;
  bool uses_openssl;
  bool uses_all_cores;
};

inline constexpr std::array<CpuVariant, 4> kCpuVariants{{
    {"cpu-sequential",
     "Plain portable AES on one CPU thread, with the same byte loops as the baseline. It uses none "
     "of the processor's AES instructions.",
     false, false},
    {"cpu-threads",
     "The same portable AES on every core, in tasks of 4,096 to 16,384 blocks. It shows what "
     "threads alone are worth.",
     false, true},
    {"openssl-1",
     "OpenSSL on one thread, with the processor's AES and carry-less instructions. This is what "
     "most encryption tools run on.",
     true, false},
    {"openssl-all",
     "OpenSSL on every core. It is the figure that a GPU has to beat, and what Warpseal uses when "
     "there is none.",
     true, true},
}};

const CpuVariant& cpu_variant(std::string_view id);

/// A CPU variant made ready for one task and size, so that a run is nothing but the work.
class CpuRun {
 public:
  /// Zero `blocks_per_task` is the usual 16,384.
  CpuRun(const CpuVariant& variant, const Task& task, uint64_t plain_bytes,
         unsigned blocks_per_task = 0);

  /// False if a tag is wrong.
  bool run(const uint8_t* input, uint8_t* output);

 private:
  std::vector<Piece> pieces_;
  std::vector<std::unique_ptr<CpuCipher>> ciphers_;
  std::unique_ptr<ThreadTeam> team_;
};

}  // namespace warpseal::bench
