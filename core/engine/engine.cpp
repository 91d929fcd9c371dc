#include "core/engine/engine.h"

namespace warpseal {

CpuEngine::CpuEngine(size_t capacity_chunks) : capacity_chunks_(capacity_chunks) {}

MutableByteView CpuEngine::input_buffer() {
  return input_.first(capacity_chunks_ * kSealedChunkBytes);
}

BatchOutput CpuEngine::process(const StreamKey& key, const ChunkBatch& batch) {
  const MutableByteView outputs = output_.first(batch.output_bytes());
  BatchOutput result;
  ChunkCipher cipher(key);
  for (size_t chunk = 0; chunk < batch.chunks; ++chunk) {
    const uint64_t index = batch.first_index + chunk;
    MutableByteView output = batch.output_chunk(outputs, chunk);
    // Bytes that nobody wants all go to one place, which stays in the cache.
    if (!batch.output_wanted) output = outputs.first(output.size());
    if (batch.direction == Direction::encrypt) {
      cipher.seal(index, batch.input_chunk(chunk), output);
    } else if (!cipher.open(index, batch.input_chunk(chunk), output)) {
      result.forged.push_back(chunk);
    }
  }
  if (batch.output_wanted) result.bytes = outputs;
  return result;
}

}  // namespace warpseal
