// The GPU variants, as the benchmark and the self-test launch them.
#pragma once

#include "core/bench/task.h"
#include "core/engine/device.h"

namespace warpseal::bench {

/// Sizes of buffers on the card are multiples of this.
constexpr uint64_t round_up_to_blocks(uint64_t bytes) {
  return (bytes + 15) / 16 * 16;
}

inline bool are_all_authentic(ByteView verdicts) {
  return std::ranges::count(verdicts, kernels::kAuthentic) == std::ssize(verdicts);
}

/// The named path, or the named variant's fastest that the card can run. Throws if there is none.
kernels::KernelPath path_for(const Device& device, std::string_view name);

/// A task made ready for one kernel path.
class GpuCipher {
 public:
  /// Where a piece lies on the card.
  struct Places {
    const uint8_t* constants;
    const uint8_t* input;
    uint8_t* output;
    uint8_t* verdicts;
    uint8_t* scratch;
  };

  GpuCipher(const kernels::KernelPath& path, const Task& task, kernels::Tuning tuning = {});

  /// What the card must hold at `Places::constants`.
  [[nodiscard]] Bytes constants() const;

  /// It refers to this object.
  [[nodiscard]] Launch launch_of(const Piece& piece, const Places& places) const;

 private:
  kernels::MessageLaunch launch_;
  const Task& task_;
  kernels::Tuning tuning_;
  kernels::MessageKeys keys_{};
};

}  // namespace warpseal::bench
