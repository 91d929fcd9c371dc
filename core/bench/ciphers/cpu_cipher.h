#pragma once

#include <memory>

#include "core/bench/task.h"

namespace warpseal::bench {

/// One thread's means of doing a task, which must outlive it.
class CpuCipher {
 public:
  virtual ~CpuCipher() = default;

  /// `input` and `output` are those of the whole task. False if a tag is wrong.
  virtual bool crypt(const Piece& piece, const uint8_t* input, uint8_t* output) = 0;
};

std::unique_ptr<CpuCipher> make_openssl_cipher(const Task& task);

/// The baseline's byte loops, on the CPU. It has no GCM.
std::unique_ptr<CpuCipher> make_portable_cipher(const Task& task);

}  // namespace warpseal::bench
