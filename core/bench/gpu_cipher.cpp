#include "core/bench/gpu_cipher.h"

#include <algorithm>
#include <cstring>

#include "core/base/error.h"
#include "core/bench/messages.h"
#include "core/engine/path_check.h"

namespace warpseal::bench {

kernels::KernelPath path_for(const Device& device, std::string_view name) {
  Message reason = msg::not_built_for_gpu;
  for (const kernels::Variant& variant : device.variants()) {
    for (const kernels::KernelPath& path : variant.paths) {
      if (variant.id != name && path.name != name) continue;
      const std::optional<Message> unfit = why_unfit(path, device.info());
      if (!unfit) return path;
      reason = *unfit;
    }
  }
  throw Error(msg::variant_unfit, reason);
}

GpuCipher::GpuCipher(const kernels::KernelPath& path, const Task& task, kernels::Tuning tuning)
    : launch_(path.launch_for(task.mode->name, task.direction)), task_(task), tuning_(tuning) {
  if (launch_ == nullptr) throw Error(msg::variant_lacks_mode);
  task.mode->expand_keys(task.key.data(), task.key.size(), keys_);
  keys_.iv = task.iv;
}

Bytes GpuCipher::constants() const {
  const kernels::KeyInMemory key = kernels::key_in_memory(keys_.round_keys);
  Bytes bytes(sizeof key + round_up_to_blocks(task_.aad.size()));
  std::memcpy(bytes.data(), &key, sizeof key);
  std::ranges::copy(task_.aad, bytes.begin() + sizeof key);
  return bytes;
}

Launch GpuCipher::launch_of(const Piece& piece, const CardBuffers& places) const {
  const auto iv_bytes = static_cast<unsigned>(task_.iv.size());
  const kernels::Message message{
      .key = reinterpret_cast<const kernels::KeyInMemory*>(places.constants),
      .input = places.input,
      .output = places.output,
      .bytes = piece.plain_bytes,
      .first_block = piece.plain_offset / kernels::kBlockBytes,
      .first_message = piece.plain_offset == 0 ? 0 : task_.messages(piece.plain_offset),
      .message_bytes = task_.message_bytes,
      .iv_bytes = iv_bytes,
      .iv = kernels::load_bytes(task_.iv.data(), iv_bytes),
      .direction = task_.direction,
      .scratch = places.scratch,
      .aad = places.constants + sizeof(kernels::KeyInMemory),
      .aad_bytes = task_.aad.size(),
      .tag_bytes = static_cast<unsigned>(task_.tag_bytes),
      .verdicts = places.verdicts};
  return [this, message](const kernels::LaunchTarget& target) {
    return launch_(keys_, message, tuning_, target);
  };
}

}  // namespace warpseal::bench
