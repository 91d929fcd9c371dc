#include "core/engine/cpu_engine.h"

namespace warpseal {

CpuEngine::CpuEngine(size_t capacity_chunks) : capacity_chunks_(capacity_chunks) {}

CpuEngine::~CpuEngine() {
  wipe(input_);
  wipe(output_);
}

MutableByteView CpuEngine::input_buffer() {
  input_.resize(capacity_chunks_ * kSealedChunkBytes);
  return input_;
}

BatchOutput CpuEngine::process(const StreamKey& key, const Batch& batch) {
  if (output_.size() < batch.output_bytes()) {
    wipe(output_);
    output_ = Bytes(batch.output_bytes());
  }
  BatchOutput result;
  ChunkCipher cipher(key);
  for (size_t chunk = 0; chunk < batch.chunks; ++chunk) {
    const uint64_t index = batch.first_index + chunk;
    MutableByteView output = batch.output_chunk(output_, chunk);
    // Bytes that nobody wants all go to one place, which stays in the cache.
    if (!batch.output_wanted) output = MutableByteView(output_).first(output.size());
    if (batch.direction == Direction::encrypt) {
      cipher.seal(index, batch.input_chunk(chunk), output);
    } else if (!cipher.open(index, batch.input_chunk(chunk), output)) {
      result.forged.push_back(chunk);
    }
  }
  if (batch.output_wanted) result.bytes = ByteView(output_).first(batch.output_bytes());
  return result;
}

}  // namespace warpseal
