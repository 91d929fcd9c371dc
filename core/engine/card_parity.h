#pragma once

#include <optional>

#include "core/engine/device.h"

namespace warpseal {

/// A `CardParity` makes parity on the card, a stripe at a time. A wrong checksum could make a
/// repair damage a sound file, so it does everything twice, from two copies of the data.
class CardParity {
 public:
  /// Throws if there is no room. The pointers of `shape` are ignored.
  CardParity(Device& device, const kernels::ParityStripe& shape);

  /// Returns the stripe's memory on the host. The caller fills the data rows.
  [[nodiscard]] MutableByteView rows() const { return {host_memory_.get(), stripe_bytes_}; }

  /// Fills the first `row_bytes` of the parity rows, and returns the checksums of all shards up to
  /// there. Returns nothing if the two results differ.
  std::optional<ByteView> encode(size_t row_bytes);

 private:
  [[nodiscard]] size_t table_bytes(size_t row_bytes) const;
  MutableByteView queue_encoding(size_t copy);

  kernels::ParityStripe shape_;
  kernels::FileKernels file_kernels_;
  size_t data_bytes_ = size_t{shape_.data_rows} * shape_.row_stride;
  size_t stripe_bytes_ = data_bytes_ + size_t{shape_.parity_rows} * shape_.row_stride;
  DeviceMemory card_memory_;              // Two stripes.
  DeviceMemory host_memory_;              // A stripe, two tables of checksums.
  std::unique_ptr<DeviceStream> stream_;  // Last, so that it drains before the memory goes.
};

}  // namespace warpseal
