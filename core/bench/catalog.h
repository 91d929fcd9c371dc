// This file lists what this build can measure: its modes and variants, and what its disassembly
// found in them.
#pragma once

#include <set>

#include "core/bench/messages.h"
#include "core/bench/report.h"
#include "kernels/table/mode_info.h"

namespace warpseal::bench {

using kernels::ModeInfo;

const std::vector<ModeInfo>& modes();
/// Returns the mode of that name, or null if there is none.
const ModeInfo* find_mode(std::string_view name);

/// A `VariantInfo` describes a variant as front ends see it, whether or not this machine can run
/// it.
struct VariantInfo {
  std::string id;
  std::string explanation;
  std::string label{};  // For Settings. Only a GPU variant that may touch files has one.
  bool on_gpu = false;
  bool handles_files = false;
  bool uses_all_cores = false;
  bool is_tunable = false;
  std::vector<std::string> paths{};
  std::set<std::pair<std::string_view, Direction>> abilities{};
  unsigned threads_per_block = 0;
  uint64_t shared_bytes = 0;
  double blocks_in_flight = 1;
  uint64_t max_bytes = UINT64_MAX;
  unsigned revision = 1;

  [[nodiscard]] bool has(std::string_view mode, Direction direction) const {
    return abilities.contains({mode, direction});
  }
};

/// Returns the GPU variants, then the CPU's.
const std::vector<VariantInfo>& catalog();
/// Finds a variant by its own name or that of one of its paths. Returns null if there is none.
const VariantInfo* find_variant(std::string_view name);
/// Returns whether `name` is a prefix of the name of a GPU path that may touch files.
bool names_file_kernel(std::string_view name);

/// Returns a sentence on how a trial's data is cut into messages, unless that makes no difference.
std::optional<Message> message_note(const Trial& trial);

/// Returns whether a saved result comes from an earlier revision of its variant's kernel.
bool is_from_earlier_kernel(const Result& result);

/// A `Rung` is one step in the ladder of optimisations that starts from the simplest variant.
struct Rung {
  std::string_view variant;
  std::string_view built_on;
  Sentence change;
  std::string_view authors{};
  double published_speedup = 0;  // Relative to the first rung. Zero if no write-up has this step.
};

const std::vector<Rung>& ladder();

struct Limit {
  Message name;
  double gb_per_s;  // Zero if it was not measured.
};

/// Returns the ceiling that a result cannot exceed.
Limit limit_of(const Result& result, const Ceilings& ceilings);

/// `RoundInstructions` counts the machine instructions that one thread runs for one round.
struct RoundInstructions {
  std::string variant;
  unsigned memory, logic, permute, control;
  double blocks_in_flight;  // The AES blocks that those instructions serve.
  unsigned registers;
  uint64_t shared_bytes;
  double occupancy;  // The share of a multiprocessor's threads that can be resident.

  [[nodiscard]] unsigned total() const { return memory + logic + permute + control; }
};

struct StepInstructions {
  std::string variant;
  std::string step;
  unsigned ptx;
  unsigned machine;
  unsigned published;  // Zero if no write-up gives one.
};

unsigned published_instructions(std::string_view variant, std::string_view step);

struct InstructionCounts {
  int architecture = 0;
  std::vector<RoundInstructions> rounds;  // Empty if the build had no CUDA or no disassembler.
  std::vector<StepInstructions> steps;
};

/// Returns the counts for the built architecture that is nearest to `wanted`, or to sm_90 if that
/// is zero.
InstructionCounts instruction_counts(int wanted);

}  // namespace warpseal::bench
