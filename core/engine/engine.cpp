#include "core/engine/engine.h"

#include <utility>

namespace warpseal {

CpuEngine::CpuEngine(size_t capacity_chunks) : capacity_chunks_(capacity_chunks) {}

MutableByteView CpuEngine::input_buffer() {
  if (input_.bytes().empty()) input_ = PageBuffer(capacity_chunks_ * kSealedChunkBytes);
  return input_.bytes();
}

void CpuEngine::release() {
  wipe(std::exchange(input_, {}).bytes());
  wipe(std::exchange(output_, {}).bytes());
}

BatchOutput CpuEngine::process(const StreamKey& key, const ChunkBatch& batch) {
  const size_t room = batch.output_wanted ? batch.output_bytes() : kSealedChunkBytes;
  if (output_.bytes().size() < room) wipe(std::exchange(output_, PageBuffer(room)).bytes());
  const MutableByteView outputs = output_.bytes().first(room);
  BatchOutput result;
  ChunkCipher cipher(key);
  for (size_t chunk = 0; chunk < batch.chunks; ++chunk) {
    const uint64_t index = batch.first_index + chunk;
    // Bytes that nobody wants all go to one place, which stays in the cache.
    const size_t input_bytes = batch.input_chunk(chunk).size();
    const MutableByteView output = outputs.subspan(
        batch.output_wanted ? chunk * output_chunk_bytes(batch.direction) : 0,
        batch.direction == Direction::encrypt ? input_bytes + kTagBytes : input_bytes - kTagBytes);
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
