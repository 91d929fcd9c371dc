#pragma once

#include "core/engine/device.h"
#include "core/engine/engine.h"

namespace warpseal {

/// Returns `batch` as a kernel takes it, in memory that the card can reach.
kernels::ChunkBatch kernel_batch(const StreamKey& key, const ChunkBatch& batch,
                                 const uint8_t* input, uint8_t* output, uint8_t* verdicts);

bool are_all_authentic(ByteView verdicts);

/// A `GpuEngine` is one stream and its buffers. Several engines on as many threads overlap copies
/// with work. A second kernel checks every batch. OpenSSL checks one random chunk of it, and every
/// chunk that the card calls forged. If any of them disagree, `process` throws `gpu_wrong_result`.
class GpuEngine final : public Engine {
 public:
  static constexpr size_t kDefaultChunks = 256;

  GpuEngine(Device& device, kernels::KernelPath path, size_t capacity_chunks = kDefaultChunks);

  [[nodiscard]] EngineKind kind() const override { return EngineKind::gpu; }
  [[nodiscard]] size_t capacity_chunks() const override { return capacity_chunks_; }
  [[nodiscard]] MutableByteView input_buffer() override;
  BatchOutput process(const StreamKey& key, const ChunkBatch& batch) override;
  bool confirms(const StreamKey& key, const ChunkBatch& batch, ByteView sealed) override;

  /// Zeroes what the batches so far left in host and card memory. If it throws, the engine must not
  /// be used again.
  void wipe_buffers();

 private:
  [[nodiscard]] size_t buffer_bytes() const { return capacity_chunks_ * kSealedChunkBytes; }
  [[nodiscard]] MutableByteView output_buffer() const;
  [[nodiscard]] uint8_t* input_on_card() const { return card_memory_.get(); }
  [[nodiscard]] uint8_t* output_on_card() const { return card_memory_.get() + buffer_bytes(); }
  [[nodiscard]] MutableByteView verdicts() const;
  [[nodiscard]] MutableByteView check_verdicts() const;
  void queue_kernel(const StreamKey& key, const ChunkBatch& batch);
  void queue_check(const StreamKey& key, const ChunkBatch& batch);
  std::vector<size_t> find_forged(const ChunkBatch& batch, ChunkCipher& cipher);

  kernels::KernelPath path_;
  kernels::FileKernels file_kernels_;
  size_t capacity_chunks_;
  size_t used_bytes_ = 0;
  DeviceMemory host_memory_;  // Input, output, the kernel's verdicts, the check's.
  DeviceMemory card_memory_;  // Input, output.
  SecretBytes key_;
  SecretVector<kernels::GcmKey> expanded_key_{1};
  Bytes sample_ = Bytes(kSealedChunkBytes);
  std::unique_ptr<DeviceStream> stream_;  // Last, so that it drains before the memory goes.
};

}  // namespace warpseal
