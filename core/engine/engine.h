#pragma once

#include <algorithm>
#include <vector>

#include "core/base/secret.h"
#include "core/engine/chunk_cipher.h"
#include "core/platform/machine.h"
#include "kernels/base/portable.h"

namespace warpseal {

using kernels::Direction;

enum class EngineKind { cpu, gpu };

constexpr size_t input_chunk_bytes(Direction direction) {
  return direction == Direction::encrypt ? kChunkBytes : kSealedChunkBytes;
}

constexpr size_t output_chunk_bytes(Direction direction) {
  return direction == Direction::encrypt ? kSealedChunkBytes : kChunkBytes;
}

/// A `ChunkBatch` is one or more consecutive chunks of a stream. Only the last may be short.
struct ChunkBatch {
  Direction direction;
  uint64_t first_index;
  size_t chunks;
  ByteView input;
  bool output_wanted = true;

  [[nodiscard]] size_t output_bytes() const {
    const size_t tags = chunks * kTagBytes;
    return direction == Direction::encrypt ? input.size() + tags : input.size() - tags;
  }

  [[nodiscard]] size_t plain_bytes() const { return std::min(input.size(), output_bytes()); }

  [[nodiscard]] ByteView input_chunk(size_t chunk) const {
    return piece(input, chunk, input_chunk_bytes(direction));
  }

  [[nodiscard]] MutableByteView output_chunk(MutableByteView output, size_t chunk) const {
    return piece(output.first(output_bytes()), chunk, output_chunk_bytes(direction));
  }

 private:
  template <class View>
  static View piece(View whole, size_t index, size_t stride) {
    return whole.subspan(index * stride, std::min(stride, whole.size() - index * stride));
  }
};

struct BatchOutput {
  MutableByteView bytes;       // Valid until the engine's next call; empty unless wanted.
  std::vector<size_t> forged;  // Chunks of the batch whose tag is wrong. Their bytes are zeros.
};

/// An `Engine` seals or opens batches for one thread. All engines give the same bytes, and none
/// writes to its input, so a batch that one fails can go to another.
class Engine {
 public:
  virtual ~Engine() = default;

  [[nodiscard]] virtual EngineKind kind() const = 0;
  [[nodiscard]] virtual size_t capacity_chunks() const = 0;

  /// Returns room for `capacity_chunks` sealed chunks, in the memory that this engine reads
  /// fastest.
  [[nodiscard]] virtual MutableByteView input_buffer() = 0;

  virtual BatchOutput process(const StreamKey& key, const ChunkBatch& batch) = 0;

  /// Returns true if a check of its own finds that `sealed` is the sealed form of the batch that it
  /// has just processed. False leaves the question to OpenSSL.
  virtual bool confirms(const StreamKey& /*key*/, const ChunkBatch& /*batch*/,
                        ByteView /*sealed*/) {
    return false;
  }
};

/// A `CpuEngine` runs OpenSSL on the calling thread. It takes batches of any size, from any memory.
class CpuEngine final : public Engine {
 public:
  /// At this size, input and output together stay in a core's own cache.
  static constexpr size_t kDefaultChunks = 32;

  explicit CpuEngine(size_t capacity_chunks = kDefaultChunks);
  CpuEngine(const CpuEngine&) = delete;
  CpuEngine& operator=(const CpuEngine&) = delete;
  ~CpuEngine() override { release(); }

  [[nodiscard]] EngineKind kind() const override { return EngineKind::cpu; }
  [[nodiscard]] size_t capacity_chunks() const override { return capacity_chunks_; }
  [[nodiscard]] MutableByteView input_buffer() override;
  BatchOutput process(const StreamKey& key, const ChunkBatch& batch) override;
  /// Wipes and frees its buffers. They are allocated again when they are needed.
  void release();

 private:
  size_t capacity_chunks_;
  PageBuffer input_;
  PageBuffer output_;
};

}  // namespace warpseal
