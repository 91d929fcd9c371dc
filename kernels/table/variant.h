#pragma once

// The rows of the two tables, modes and variants, which kernels/CMakeLists.txt lists.

#include <string_view>
#include <vector>

#include "kernels/launch/launch.h"
#include "kernels/table/message.h"
#include "kernels/table/mode_info.h"

namespace warpseal::kernels {

/// Zero leaves the choice to the variant.
struct Tuning {
  unsigned threads_per_block;
  unsigned blocks_per_thread;
};

using ChunkLaunch = Status (*)(Direction, const GcmKey&, const ChunkBatch&, const LaunchTarget&);
using MessageLaunch = Status (*)(const MessageKeys&, const Message&, Tuning, const LaunchTarget&);

/// A mode on one path. A direction that the path lacks is null.
struct ModeKernels {
  ModeInfo mode;
  MessageLaunch encrypt;
  MessageLaunch decrypt;
};

/// One form of a variant, and what it needs of a card.
struct KernelPath {
  std::string_view name;
  size_t shared_bytes = 0;
  Multiplier multiplier = Multiplier::integer;
  std::vector<ModeKernels> modes{};
  ChunkLaunch chunks = nullptr;  // Only the variants that may touch a user's files have this.

  /// Null if there is none.
  [[nodiscard]] MessageLaunch launch_for(std::string_view mode, Direction way) const {
    for (const ModeKernels& kernels : modes) {
      if (kernels.mode.name == mode)
        return way == Direction::encrypt ? kernels.encrypt : kernels.decrypt;
    }
    return nullptr;
  }
};

/// Marks a text that the window translates. Call it as `kernels::tr`, which tells lupdate where.
constexpr std::string_view tr(std::string_view text) {
  return text;
}

struct Variant {
  std::string_view id;
  std::string_view explanation;   // Two sentences.
  std::vector<KernelPath> paths;  // Fastest first.
  Tuning usual{};
  bool is_tunable = false;
  double blocks_in_flight = 1;  // AES blocks that one thread takes through a round at a time.
  uint64_t max_bytes = UINT64_MAX;
  unsigned revision =
      1;  // Raised when an id gets another kernel, so that saved runs are told apart.
  std::string_view label{};  // For a variant that can be chosen for files.
};

/// What a file needs of the card besides a variant.
struct FileKernels {
  /// Takes a batch as for sealing, and gives a verdict on the output that is there already.
  Status (*check)(const GcmKey&, const ChunkBatch&, const LaunchTarget&);
  /// Fills a stripe's parity rows, and the checksums of all its shards.
  Status (*parity)(const ParityStripe&, const LaunchTarget&);
  Status (*copy)(const Copies&, const LaunchTarget&);
};

/// Does `rounds` times `kProbeLookups` conflict-free look-ups on each multiprocessor.
using LookupProbe = Status (*)(unsigned rounds, uint8_t* scratch, const LaunchTarget&);
constexpr uint64_t kProbeLookups = uint64_t{1024} * 32;

/// Ready to launch on a card. Only in a build with CUDA.
std::vector<Variant> cuda_variants();
FileKernels cuda_file_kernels();
LookupProbe cuda_lookup_probe();

/// Whether the CUDA compiler of this build knew `clmad`.
bool built_with_clmad();

/// What count_instructions.py found in this build. Empty if it had no disassembler.
std::string_view instruction_counts_json();

}  // namespace warpseal::kernels
