// This file runs the CPU variants.
#pragma once

#include <memory>

#include "core/base/thread_pool.h"
#include "core/bench/task.h"

namespace warpseal::bench {

/// A `CpuCipher` does pieces of a task on one thread. The task must outlive it.
class CpuCipher {
 public:
  virtual ~CpuCipher() = default;

  /// `input` and `output` are those of the whole task. Returns false if a tag is wrong.
  virtual bool crypt(const Piece& piece, const uint8_t* input, uint8_t* output) = 0;
};

/// Returns a cipher with the baseline's byte loops. It supports only ECB and CTR.
std::unique_ptr<CpuCipher> make_portable_cipher(const Task& task);

/// A `CpuRun` is a CPU variant made ready for one task and size, so that a run is nothing but the
/// work.
class CpuRun {
 public:
  /// A `blocks_per_task` of zero means the default, 16,384.
  CpuRun(std::string_view variant, const Task& task, uint64_t plain_bytes,
         unsigned blocks_per_task = 0);

  /// Does the whole task, and returns false if a tag is wrong.
  bool run(const uint8_t* input, uint8_t* output);

 private:
  std::vector<Piece> pieces_;
  std::vector<std::unique_ptr<CpuCipher>> ciphers_;
  std::optional<ThreadPool> pool_;
};

}  // namespace warpseal::bench
