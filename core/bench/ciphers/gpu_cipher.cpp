#include "core/bench/ciphers/gpu_cipher.h"

#include <algorithm>
#include <cstring>

#include "core/base/crypto.h"
#include "core/base/error.h"
#include "core/engine/path_check.h"

namespace warpseal::bench {

kernels::KernelPath path_for(const Device& device, std::string_view name) {
  std::string reason = "is not built for this GPU";
  for (const kernels::Variant& variant : device.variants()) {
    for (const kernels::KernelPath& path : variant.paths) {
      if (variant.id != name && path.name != name) continue;
      const std::optional<std::string> unfit = why_unfit(path, device.info());
      if (!unfit) return path;
      reason = *unfit;
    }
  }
  throw Error(ErrorKind::unsupported, "it " + reason);
}

GpuCipher::GpuCipher(const kernels::KernelPath& path, const Task& task, kernels::Tuning tuning)
    : path_(path), task_(task), tuning_(tuning) {
  if (task.mode == Mode::gcm) {
    kernels::expand_gcm_key(task.key.data(), task.key.size(), key_);
  } else {
    kernels::expand_key(task.key.data(), task.key.size(), key_.round_keys);
  }
  counter_ = task.is_divisible()
                 ? kernels::load_bytes(task.iv.data(), static_cast<unsigned>(task.iv.size()))
                 : kernels::gcm_first_counter(key_.hash_key, task.iv.data(), task.iv.size());
}

Bytes GpuCipher::constants() const {
  const kernels::KeyInMemory key = kernels::key_in_memory(key_.round_keys);
  Bytes bytes(sizeof key + round_up_to_blocks(task_.aad.size()));
  std::memcpy(bytes.data(), &key, sizeof key);
  std::ranges::copy(task_.aad, bytes.begin() + sizeof key);
  return bytes;
}

uint64_t GpuCipher::check_bytes(uint64_t plain_bytes) const {
  if (!task_.is_divisible()) return kTagBytes;
  const bool has_verdicts = task_.mode == Mode::gcm && task_.direction == Direction::decrypt;
  return has_verdicts ? (plain_bytes + kChunkBytes - 1) / kChunkBytes : 0;
}

Launch GpuCipher::launch_of(const Piece& piece, const Places& places) const {
  if (task_.is_chunked) {
    const uint64_t chunks = (piece.plain_bytes + kChunkBytes - 1) / kChunkBytes;
    const kernels::ChunkBatch batch{
        places.input,
        places.output,
        places.check,
        counter_,
        piece.first_chunk,
        static_cast<unsigned>(chunks),
        static_cast<unsigned>(piece.plain_bytes - (chunks - 1) * kChunkBytes)};
    return [this, batch](const kernels::LaunchTarget& target) {
      return path_.chunks(task_.direction, key_, batch, target);
    };
  }
  const kernels::Message message{
      .key = reinterpret_cast<const kernels::KeyInMemory*>(places.constants),
      .input = places.input,
      .output = places.output,
      .bytes = piece.plain_bytes,
      .counter = kernels::advance_counter(counter_, piece.first_chunk * kernels::kSegmentBlocks,
                                          kernels::Carry::all_128_bits),
      .scratch = places.scratch,
      .direction = task_.direction,
      .aad = places.constants + sizeof(kernels::KeyInMemory),
      .aad_bytes = task_.aad.size(),
      .tag = places.check};
  kernels::MessageLaunch launch =
      task_.direction == Direction::encrypt ? path_.ecb_encrypt : path_.ecb_decrypt;
  if (task_.mode != Mode::ecb) launch = task_.mode == Mode::ctr ? path_.ctr : path_.gcm;
  return [this, launch, message](const kernels::LaunchTarget& target) {
    return launch(key_, message, tuning_, target);
  };
}

bool GpuCipher::finish(ByteView check, ByteView input, MutableByteView output) const {
  if (task_.is_divisible())
    return std::ranges::count(check, kernels::kAuthentic) == std::ssize(check);
  const ByteView tag = check.first(task_.tag_bytes);
  if (task_.direction == Direction::decrypt)
    return equal_in_constant_time(tag, input.last(tag.size()));
  std::ranges::copy(tag, output.last(tag.size()).begin());
  return true;
}

}  // namespace warpseal::bench
