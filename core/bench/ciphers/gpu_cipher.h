#pragma once

#include "core/bench/task.h"
#include "core/engine/device.h"

namespace warpseal::bench {

/// Sizes of buffers on the card are multiples of this.
constexpr uint64_t round_up_to_blocks(uint64_t bytes) {
  return (bytes + 15) / 16 * 16;
}

/// The named path, or the named variant's fastest that the card can run. Throws if there is none.
kernels::KernelPath path_for(const Device& device, std::string_view name);

/// A task made ready for one kernel path.
class GpuCipher {
 public:
  /// Where a piece lies on the card. `check` gets a verdict for each chunk, or a message's tag.
  struct Places {
    const uint8_t* constants;
    const uint8_t* input;
    uint8_t* output;
    uint8_t* check;
    uint8_t* scratch;
  };

  GpuCipher(const kernels::KernelPath& path, const Task& task, kernels::Tuning tuning = {});

  /// What the card must hold at `Places::constants`.
  [[nodiscard]] Bytes constants() const;

  /// The size of the check for this much plaintext.
  [[nodiscard]] uint64_t check_bytes(uint64_t plain_bytes) const;

  /// It refers to this object.
  [[nodiscard]] Launch launch_of(const Piece& piece, const Places& places) const;

  /// Puts a sealed message's tag behind it, or judges the tags of what was opened.
  [[nodiscard]] bool finish(ByteView check, ByteView input, MutableByteView output) const;

 private:
  kernels::KernelPath path_;
  const Task& task_;
  kernels::Tuning tuning_;
  kernels::GcmKey key_{};
  kernels::Block counter_{};
};

}  // namespace warpseal::bench
