#include "core/engine/path_check.h"

#include <algorithm>

#include "core/base/crypto.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/engine/engine.h"
#include "core/engine/gpu_engine.h"
#include "core/engine/messages.h"

namespace warpseal {
namespace {

// Two full chunks and a ragged one, across the index at which a second nonce word changes.
// tests/interop/test_cobblestone.py derives the same digest with Python's `cryptography`.
constexpr size_t kKnownMessageBytes = 2 * kChunkBytes + 1001;
constexpr uint64_t kKnownFirstIndex = (uint64_t{1} << 32) - 1;
constexpr std::string_view kKnownSealedSha256 =
    "9e2735168da345a850842ae14f74146fe78a3b959fdd193213b802187222a09f";

Bytes counting_bytes(size_t count) {
  Bytes bytes(count);
  for (size_t i = 0; i < count; ++i) bytes[i] = static_cast<uint8_t>(i % 251);
  return bytes;
}

struct EdgeCase {
  size_t chunks;
  size_t bytes;
  uint64_t first_index;
};

std::vector<EdgeCase> edge_cases(size_t capacity_chunks) {
  std::vector<EdgeCase> cases;
  const size_t full = capacity_chunks * kChunkBytes;
  for (const uint64_t index :
       {uint64_t{0}, (uint64_t{1} << 32) - 1, kMaxChunks - capacity_chunks}) {
    for (const size_t bytes : std::initializer_list<size_t>{
             0, 1, 15, 16, 17, 511, 512, 513, 4064, 4065, kChunkBytes - 1, kChunkBytes,
             kChunkBytes + 1, full - kChunkBytes, full - kChunkBytes + 1, full - 1}) {
      cases.push_back({bytes / kChunkBytes + 1, bytes, index});
    }
    cases.push_back({capacity_chunks, full, index});
  }
  return cases;
}

BatchOutput process_copy(Engine& engine, const StreamKey& key, ChunkBatch batch) {
  const MutableByteView buffer = engine.input_buffer().first(batch.input.size());
  copy_bytes(batch.input, buffer);
  batch.input = buffer;
  return engine.process(key, batch);
}

std::optional<std::string> check_case(Engine& engine, const EdgeCase& edge) {
  const StreamKey key = StreamKey::create(random_key(), {});
  Bytes plain(edge.bytes);
  fill_random(plain);
  const ChunkBatch sealing{Direction::encrypt, edge.first_index, edge.chunks, plain};
  CpuEngine reference;
  const ByteView expected = reference.process(key, sealing).bytes;
  if (!std::ranges::equal(process_copy(engine, key, sealing).bytes, expected)) return "sealing";

  Bytes sealed(expected.begin(), expected.end());
  const ChunkBatch opening{Direction::decrypt, edge.first_index, edge.chunks, sealed};
  const BatchOutput opened = process_copy(engine, key, opening);
  if (!opened.forged.empty() || !std::ranges::equal(opened.bytes, plain)) return "opening";

  const size_t last = sealed.size() - 1;
  for (const size_t place : {size_t{0}, last, last - std::min(last, kTagBytes),
                             size_t{random_below(static_cast<uint32_t>(sealed.size()))}}) {
    const auto bit = static_cast<uint8_t>(1U << random_below(8));
    sealed[place] ^= bit;
    if (process_copy(engine, key, opening).forged != std::vector{place / kSealedChunkBytes}) {
      return "refusing a flipped bit in";
    }
    sealed[place] ^= bit;
  }
  return {};
}

}  // namespace

std::vector<kernels::KernelPath> file_paths(const Device& device) {
  std::vector<kernels::KernelPath> paths;
  for (const kernels::Variant& variant : device.variants()) {
    std::ranges::copy_if(variant.paths, std::back_inserter(paths),
                         [](const auto& path) { return path.chunks != nullptr; });
  }
  return paths;
}

std::optional<Message> why_unfit(const kernels::KernelPath& path, const DeviceInfo& device) {
  if (path.shared_bytes > device.shared_bytes) {
    return Message(msg::needs_shared_memory, format_binary_size(path.shared_bytes));
  }
  if (path.multiplier == kernels::Multiplier::clmad && !device.has_clmad) {
    return msg::needs_clmad;
  }
  return {};
}

bool gives_known_answer(Engine& engine) {
  const StreamKey key(counting_bytes(32), {}, StreamStart{});
  const auto run = [&](Direction direction, ByteView input) {
    const MutableByteView buffer = engine.input_buffer().first(input.size());
    copy_bytes(input, buffer);
    return engine.process(key, {direction, kKnownFirstIndex, kKnownAnswerChunks, buffer});
  };
  const Bytes message = counting_bytes(kKnownMessageBytes);
  Bytes sealed;
  append(sealed, run(Direction::encrypt, message).bytes);
  if (to_hex(Sha256::of(sealed)) != kKnownSealedSha256) return false;

  const BatchOutput opened = run(Direction::decrypt, sealed);
  if (!opened.forged.empty() || !std::ranges::equal(opened.bytes, message)) return false;

  sealed[kSealedChunkBytes + 100] ^= 1;
  sealed.back() ^= 0x80;
  return run(Direction::decrypt, sealed).forged == std::vector<size_t>{1, 2};
}

kernels::KernelPath choose_path(Device& device, std::string_view wanted) {
  Error failure(msg::no_such_kernel, wanted);
  for (const kernels::KernelPath& path : file_paths(device)) {
    if (!path.name.starts_with(wanted) || why_unfit(path, device.info())) continue;
    try {
      GpuEngine engine(device, path, kKnownAnswerChunks);
      if (gives_known_answer(engine)) return path;
      failure = {msg::gpu_failed_known_answer};
    } catch (const Error& error) {
      failure = error;
    }
  }
  throw Error(failure);
}

std::optional<std::string> find_disagreement(Engine& engine, const std::stop_token& stop) {
  for (const EdgeCase& edge : edge_cases(engine.capacity_chunks())) {
    throw_if_stopped(stop);
    if (const std::optional<std::string> step = check_case(engine, edge)) {
      return "wrong in " + *step + " " + std::to_string(edge.bytes) + " bytes at chunk " +
             std::to_string(edge.first_index);
    }
  }
  return {};
}

}  // namespace warpseal
