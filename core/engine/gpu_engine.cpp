#include "core/engine/gpu_engine.h"

#include "core/base/crypto.h"
#include "core/base/error.h"
#include "core/engine/messages.h"

namespace warpseal {
namespace {

static_assert(kernels::kChunkBytes == kChunkBytes);
static_assert(kernels::kSealedChunkBytes == kSealedChunkBytes);

}  // namespace

Error gpu_failure(int code, const char* description) {
  if (description == nullptr) return {msg::gpu_failed, Message(msg::cuda_error, code)};
  return {msg::gpu_failed, description};
}

kernels::ChunkBatch kernel_batch(const StreamKey& key, const ChunkBatch& batch,
                                 const uint8_t* input, uint8_t* output, uint8_t* verdicts) {
  return {.input = input,
          .output = output,
          .verdicts = verdicts,
          .base_nonce = kernels::load_bytes(key.base_nonce().data(), kNonceBytes),
          .first_index = batch.first_index,
          .chunks = static_cast<unsigned>(batch.chunks),
          .last_chunk_bytes =
              static_cast<unsigned>(batch.plain_bytes() - (batch.chunks - 1) * kChunkBytes)};
}

bool are_all_authentic(ByteView verdicts) {
  return std::ranges::count(verdicts, kernels::kAuthentic) == std::ssize(verdicts);
}

GpuEngine::GpuEngine(Device& device, kernels::KernelPath path, size_t capacity_chunks)
    : path_(std::move(path)),
      file_kernels_(device.file_kernels()),
      capacity_chunks_(capacity_chunks),
      host_memory_(device.allocate_pinned(2 * buffer_bytes() + 2 * capacity_chunks)),
      card_memory_(device.allocate(2 * buffer_bytes())),
      stream_(device.create_stream()) {}

MutableByteView GpuEngine::input_buffer() {
  return {host_memory_.get(), buffer_bytes()};
}

MutableByteView GpuEngine::output_buffer() const {
  return {host_memory_.get() + buffer_bytes(), buffer_bytes()};
}

MutableByteView GpuEngine::verdicts() const {
  return {host_memory_.get() + 2 * buffer_bytes(), capacity_chunks_};
}

MutableByteView GpuEngine::check_verdicts() const {
  return {verdicts().data() + capacity_chunks_, capacity_chunks_};
}

BatchOutput GpuEngine::process(const StreamKey& key, const ChunkBatch& batch) {
  used_bytes_ = std::max(used_bytes_, batch.chunks * kSealedChunkBytes);
  const MutableByteView output = output_buffer().first(batch.output_bytes());
  const size_t sampled = random_below(static_cast<uint32_t>(batch.chunks));
  const MutableByteView sampled_output = batch.output_chunk(output, sampled);
  const MutableByteView fetched = batch.output_wanted ? output : sampled_output;

  copy_bytes(batch.input, input_buffer());  // It usually lies there already.
  stream_->upload(input_on_card(), input_buffer().first(batch.input.size()));
  queue_kernel(key, batch);
  stream_->download(fetched, output_on_card() + (fetched.data() - output.data()));
  queue_check(key, batch);  // After the download, so that it sees any fault that went into that.

  // OpenSSL does its one chunk while the card does the batch.
  ChunkCipher cipher(key);
  const MutableByteView expected = MutableByteView(sample_).first(sampled_output.size());
  bool sample_is_authentic = true;
  if (batch.direction == Direction::encrypt) {
    cipher.seal(batch.first_index + sampled, batch.input_chunk(sampled), expected);
  } else {
    sample_is_authentic =
        cipher.open(batch.first_index + sampled, batch.input_chunk(sampled), expected);
  }
  stream_->wait();

  BatchOutput result{batch.output_wanted ? output : MutableByteView(), {}};
  if (batch.direction == Direction::decrypt) {
    result.forged = find_forged(batch, cipher);
    if (!sample_is_authentic && std::ranges::count(result.forged, sampled) == 0)
      throw Error(msg::gpu_wrong_result);
  } else if (!are_all_authentic(check_verdicts().first(batch.chunks))) {
    throw Error(msg::gpu_wrong_result);
  }
  if (!equal_in_constant_time(expected, sampled_output)) throw Error(msg::gpu_wrong_result);
  return result;
}

std::vector<size_t> GpuEngine::find_forged(const ChunkBatch& batch, ChunkCipher& cipher) {
  std::vector<size_t> forged;
  for (size_t chunk = 0; chunk < batch.chunks; ++chunk) {
    if (verdicts()[chunk] != check_verdicts()[chunk]) throw Error(msg::gpu_wrong_result);
    if (verdicts()[chunk] == kernels::kAuthentic) continue;
    if (cipher.open(batch.first_index + chunk, batch.input_chunk(chunk),
                    batch.output_chunk(output_buffer(), chunk)))
      throw Error(msg::gpu_wrong_result);
    forged.push_back(chunk);
  }
  return forged;
}

bool GpuEngine::confirms(const StreamKey& key, const ChunkBatch& batch, ByteView sealed) {
  stream_->upload(output_on_card(), sealed);
  queue_check(key, batch);
  stream_->wait();
  return are_all_authentic(check_verdicts().first(batch.chunks));
}

void GpuEngine::queue_kernel(const StreamKey& key, const ChunkBatch& batch) {
  if (!equal_in_constant_time(key_, key.key())) {
    key_ = secret_copy(key.key());
    kernels::expand_gcm_key(key_.data(), key_.size(), expanded_key_.front());
  }
  wipe(verdicts());  // So that a kernel that never ran cannot pass a chunk as authentic.
  const kernels::ChunkBatch work =
      kernel_batch(key, batch, input_on_card(), output_on_card(), verdicts().data());
  stream_->launch([this, work, direction = batch.direction](const kernels::LaunchTarget& target) {
    return path_.chunks(direction, expanded_key_.front(), work, target);
  });
}

// Nothing vouches for the card's copy of a plaintext, so the check reads the host's across the
// link. A ciphertext has its tags for that.
void GpuEngine::queue_check(const StreamKey& key, const ChunkBatch& batch) {
  const bool seals = batch.direction == Direction::encrypt;
  const uint8_t* plain = seals ? input_buffer().data() : output_on_card();
  uint8_t* sealed = seals ? output_on_card() : input_on_card();
  wipe(check_verdicts());
  const kernels::ChunkBatch work = kernel_batch(key, batch, plain, sealed, check_verdicts().data());
  stream_->launch([this, work](const kernels::LaunchTarget& target) {
    return file_kernels_.check(expanded_key_.front(), work, target);
  });
}

void GpuEngine::wipe_buffers() {
  if (used_bytes_ == 0) return;
  // Host memory is wiped second, since a download may be pending, and even if the card fails.
  std::exception_ptr failure;
  try {
    stream_->clear(input_on_card(), used_bytes_);
    stream_->clear(output_on_card(), used_bytes_);
    stream_->wait();
  } catch (...) {
    failure = std::current_exception();
    stream_.reset();
  }
  wipe(input_buffer().first(used_bytes_));
  wipe(output_buffer().first(used_bytes_));
  wipe(verdicts());
  wipe(check_verdicts());
  wipe(sample_);
  wipe({reinterpret_cast<uint8_t*>(expanded_key_.data()), sizeof(kernels::GcmKey)});
  key_ = SecretBytes();
  used_bytes_ = 0;
  if (failure) std::rethrow_exception(failure);
}

}  // namespace warpseal
