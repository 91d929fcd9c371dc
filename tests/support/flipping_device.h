#pragma once

#include <atomic>

#include "core/engine/device.h"

namespace warpseal::test {

/// One stray bit in a card's memory. A flip in the keystream is made as one in the plaintext that
/// only the kernel sees: the result is the same, a valid tag over wrong data.
struct Flip {
  enum class Place {
    tensor,
    input,
    keystream,
    output,
    tag,
    parity_input,
    parity_output,
    parity_checksum
  };

  Place place = Place::input;
  uint64_t bit = 0;  // Taken modulo the size of the place.
  /// The number of launches to let pass before the one flip. It is negative once that is done.
  std::atomic<int> countdown = -1;
};

/// Wraps a fake card or a real one. Kernels are plain functions, so they all share `flip`, which
/// must outlive the device.
std::unique_ptr<Device> make_flipping_device(std::unique_ptr<Device> device, Flip& flip);

}  // namespace warpseal::test
