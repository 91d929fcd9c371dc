#include "core/engine/card_parity.h"

namespace warpseal {

CardParity::CardParity(Device& device, const kernels::ParityStripe& shape)
    : shape_(shape),
      file_kernels_(device.file_kernels()),
      card_memory_(device.allocate(2 * stripe_bytes_)),
      host_memory_(device.allocate_pinned(stripe_bytes_ + 2 * table_bytes(shape.row_stride))),
      stream_(device.create_stream()) {}

size_t CardParity::table_bytes(size_t row_bytes) const {
  return row_bytes / shape_.shard_bytes * (shape_.data_rows + shape_.parity_rows) *
         sizeof(uint32_t);
}

std::optional<ByteView> CardParity::encode(size_t row_bytes) {
  shape_.row_bytes = static_cast<unsigned>(row_bytes);
  const ByteView first = queue_encoding(0);
  stream_->download(rows().subspan(data_bytes_), card_memory_.get() + data_bytes_);
  const ByteView second = queue_encoding(1);
  stream_->wait();
  if (text_of(first) != text_of(second)) return {};
  return first;
}

MutableByteView CardParity::queue_encoding(size_t copy) {
  kernels::ParityStripe stripe = shape_;
  stripe.rows = card_memory_.get() + copy * stripe_bytes_;
  stripe.checksums = host_memory_.get() + stripe_bytes_ + copy * table_bytes(shape_.row_stride);
  stream_->upload(stripe.rows, rows().first(data_bytes_));
  stream_->launch([this, stripe](const kernels::LaunchTarget& target) {
    return file_kernels_.parity(stripe, target);
  });
  return {stripe.checksums, table_bytes(shape_.row_bytes)};
}

}  // namespace warpseal
