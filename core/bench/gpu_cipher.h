// This file launches the GPU variants for the benchmark and the self-test.
#pragma once

#include "core/bench/task.h"
#include "core/engine/device.h"

namespace warpseal::bench {

/// Rounds up to whole AES blocks, as the sizes of buffers on the card must be.
constexpr uint64_t round_up_to_blocks(uint64_t bytes) {
  return (bytes + 15) / 16 * 16;
}

/// Returns the named path, or the named variant's fastest that the card can run. Throws if there is
/// none.
kernels::KernelPath path_for(const Device& device, std::string_view name);

/// A `GpuCipher` is a task made ready for one kernel path.
class GpuCipher {
 public:
  /// `CardBuffers` says where a piece lies on the card.
  struct CardBuffers {
    const uint8_t* constants;
    const uint8_t* input;
    uint8_t* output;
    uint8_t* verdicts;
    uint8_t* scratch;
  };

  GpuCipher(const kernels::KernelPath& path, const Task& task, kernels::Tuning tuning = {});

  /// Returns what the card must hold at `CardBuffers::constants`.
  [[nodiscard]] Bytes constants() const;

  /// Returns the launch for one piece. It refers to this object, and must not outlive it.
  [[nodiscard]] Launch launch_of(const Piece& piece, const CardBuffers& places) const;

 private:
  kernels::MessageLaunch launch_;
  const Task& task_;
  kernels::Tuning tuning_;
  kernels::MessageKeys keys_{};
};

}  // namespace warpseal::bench
