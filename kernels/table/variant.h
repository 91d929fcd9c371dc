#pragma once

#include <string_view>
#include <vector>

#include "kernels/modes/chunk_batch.h"
#include "kernels/modes/message.h"

namespace warpseal::kernels {

using ChunkLaunch = Status (*)(Direction, const GcmKey&, const ChunkBatch&, const LaunchTarget&);
using MessageLaunch = Status (*)(const GcmKey&, const Message&, Tuning, const LaunchTarget&);

/// One form of a variant, and what it needs of a card. A mode that it lacks is null.
struct KernelPath {
  std::string_view name;
  size_t shared_bytes = 0;
  Multiplier multiplier = Multiplier::integer;
  MessageLaunch ecb_encrypt = nullptr;
  MessageLaunch ecb_decrypt = nullptr;
  MessageLaunch ctr = nullptr;
  MessageLaunch gcm = nullptr;
  ChunkLaunch chunks = nullptr;  // Only the variants that may touch a user's files have this.
};

struct Variant {
  std::string_view id;
  std::string_view explanation;   // Two sentences.
  std::vector<KernelPath> paths;  // Fastest first.
  Tuning usual{};
  bool is_tunable = false;
  double blocks_in_flight = 1;  // AES blocks that one thread takes through a round at a time.
  uint64_t max_bytes = UINT64_MAX;
};

/// Does `rounds` times `kProbeLookups` conflict-free look-ups on each multiprocessor.
using LookupProbe = Status (*)(unsigned rounds, uint8_t* scratch, const LaunchTarget&);
constexpr uint64_t kProbeLookups = uint64_t{1024} * 32;

LookupProbe cuda_lookup_probe();

/// Every variant, ready to launch on a card. Only in a build with CUDA.
std::vector<Variant> cuda_variants();

/// Whether the CUDA compiler of this build knew `clmad`.
bool built_with_clmad();

/// What count_instructions.py found in this build. Empty if it had no disassembler.
std::string_view instruction_counts_json();

}  // namespace warpseal::kernels
