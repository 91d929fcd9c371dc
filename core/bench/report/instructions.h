#pragma once

// What the build's disassembly found in the kernels.

#include <string>
#include <vector>

namespace warpseal::bench {

/// The machine instructions that one thread runs for one round.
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
};

struct InstructionCounts {
  int architecture = 0;
  std::vector<RoundInstructions> rounds;  // Empty if the build had no CUDA or no disassembler.
  std::vector<StepInstructions> steps;
};

/// For the built architecture that is nearest to `wanted`, or to sm_90 if that is zero.
InstructionCounts instruction_counts(int wanted);

}  // namespace warpseal::bench
