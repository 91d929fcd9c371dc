#include "tests/support/flipping_device.h"

#include "core/engine/engine.h"
#include "core/engine/path_check.h"

namespace warpseal::test {
namespace {

using Place = Flip::Place;

/// What the last launch on this thread asks its stream to do before and after the kernel.
struct FlipOrder {
  uint8_t* before = nullptr;
  uint8_t* after = nullptr;
};

Flip* wanted_flip = nullptr;
kernels::ChunkLaunch real_chunks = nullptr;
kernels::FileKernels real_file_kernels{};
thread_local FlipOrder* order_to_fill = nullptr;  // Set while a launch is only being looked at.

bool is_due(bool is_parity) {
  return wanted_flip->place != Place::tensor &&
         (wanted_flip->place >= Place::parity_input) == is_parity && wanted_flip->countdown-- == 0;
}

FlipOrder order_for(Direction way, const kernels::ChunkBatch& batch) {
  const size_t bytes = (batch.chunks - 1) * kChunkBytes + batch.last_chunk_bytes;
  const size_t plain_offset = wanted_flip->bit / 8 % bytes;
  const size_t chunk = plain_offset / kChunkBytes;
  const size_t sealed_offset = plain_offset + chunk * kTagBytes;
  const size_t tag_offset =
      std::min((chunk + 1) * kChunkBytes, bytes) + chunk * kTagBytes + plain_offset % kTagBytes;
  const bool seals = way == Direction::encrypt;
  auto* inputs = const_cast<uint8_t*>(batch.input);
  uint8_t* input = inputs + (seals ? plain_offset : sealed_offset);
  uint8_t* output = batch.output + (seals ? sealed_offset : plain_offset);
  if (wanted_flip->place == Place::input) return {.before = input};
  if (wanted_flip->place == Place::keystream && seals) return {.before = input, .after = input};
  if (wanted_flip->place != Place::tag) return {.after = output};
  return seals ? FlipOrder{.after = batch.output + tag_offset}
               : FlipOrder{.before = inputs + tag_offset};
}

FlipOrder order_for(const kernels::ParityStripe& stripe) {
  const size_t byte = wanted_flip->bit / 8;
  const auto in_row = [&](size_t row) {
    return stripe.rows + row * stripe.row_stride + byte % stripe.row_bytes;
  };
  if (wanted_flip->place == Place::parity_input) return {.before = in_row(byte % stripe.data_rows)};
  if (wanted_flip->place == Place::parity_output)
    return {.after = in_row(stripe.data_rows + byte % stripe.parity_rows)};
  return {.after = stripe.checksums + byte % (stripe.data_rows * sizeof(uint32_t))};
}

kernels::Status watched_chunks(Direction way, const kernels::GcmKey& key,
                               const kernels::ChunkBatch& batch,
                               const kernels::LaunchTarget& target) {
  if (order_to_fill == nullptr) return real_chunks(way, key, batch, target);
  if (is_due(/*is_parity=*/false)) *order_to_fill = order_for(way, batch);
  return 0;
}

kernels::Status watched_check(const kernels::GcmKey& key, const kernels::ChunkBatch& batch,
                              const kernels::LaunchTarget& target) {
  return order_to_fill == nullptr ? real_file_kernels.check(key, batch, target) : 0;
}

kernels::Status watched_parity(const kernels::ParityStripe& stripe,
                               const kernels::LaunchTarget& target) {
  if (order_to_fill == nullptr) return real_file_kernels.parity(stripe, target);
  if (is_due(/*is_parity=*/true)) *order_to_fill = order_for(stripe);
  return 0;
}

kernels::Status watched_copy(const kernels::Copies& copies, const kernels::LaunchTarget& target) {
  if (order_to_fill == nullptr) return real_file_kernels.copy(copies, target);
  for (unsigned i = 0; i < copies.count; ++i) {
    if (wanted_flip->place == Place::tensor && wanted_flip->countdown-- == 0)
      order_to_fill->after = copies.list[i].target + wanted_flip->bit / 8 % copies.list[i].bytes;
  }
  return 0;
}

class FlippingStream final : public DeviceStream {
 public:
  explicit FlippingStream(Device& device)
      : byte_(device.allocate_pinned(1)), stream_(device.create_stream()) {}

  void upload(uint8_t* target, ByteView source) override { stream_->upload(target, source); }
  void download(MutableByteView target, const uint8_t* source) override {
    stream_->download(target, source);
  }
  void copy_on_card(uint8_t* target, const uint8_t* source, size_t bytes) override {
    stream_->copy_on_card(target, source, bytes);
  }
  void clear(uint8_t* target, size_t bytes) override { stream_->clear(target, bytes); }
  void wait() override { stream_->wait(); }
  double time(const Launch& kernel) override { return stream_->time(kernel); }

  void launch(const Launch& kernel) override {
    FlipOrder order;
    order_to_fill = &order;
    kernel({});
    order_to_fill = nullptr;
    flip(order.before);
    stream_->launch(kernel);
    flip(order.after);
  }

 private:
  void flip(uint8_t* place) {
    if (place == nullptr) return;
    stream_->download({byte_.get(), 1}, place);
    stream_->wait();
    *byte_ ^= static_cast<uint8_t>(1U << wanted_flip->bit % 8);
    stream_->upload(place, {byte_.get(), 1});
    stream_->wait();
  }

  DeviceMemory byte_;
  std::unique_ptr<DeviceStream> stream_;
};

class FlippingDevice final : public Device {
 public:
  explicit FlippingDevice(std::unique_ptr<Device> device)
      : device_(std::move(device)), path_(choose_path(*device_, "tuned")) {
    real_chunks = std::exchange(path_.chunks, watched_chunks);
    real_file_kernels = device_->file_kernels();
  }

  const DeviceInfo& info() const override { return device_->info(); }
  std::vector<kernels::Variant> variants() const override { return {{"tuned", "", {path_}}}; }
  kernels::FileKernels file_kernels() const override {
    return {watched_check, watched_parity, watched_copy};
  }
  kernels::LookupProbe lookup_probe() const override { return device_->lookup_probe(); }
  uint64_t free_bytes() const override { return device_->free_bytes(); }
  DeviceMemory allocate(size_t bytes) override { return device_->allocate(bytes); }
  DeviceMemory allocate_pinned(size_t bytes) override { return device_->allocate_pinned(bytes); }
  std::unique_ptr<DeviceStream> create_stream() override {
    return std::make_unique<FlippingStream>(*device_);
  }

 private:
  std::unique_ptr<Device> device_;
  kernels::KernelPath path_;
};

}  // namespace

std::unique_ptr<Device> make_flipping_device(std::unique_ptr<Device> device, Flip& flip) {
  wanted_flip = &flip;
  return std::make_unique<FlippingDevice>(std::move(device));
}

}  // namespace warpseal::test
