#pragma once

namespace warpseal {

enum class EngineChoice {
  automatic,   // Whatever is fastest: never waits for the GPU, and never fails for lack of one.
  prefer_gpu,  // The GPU for all but small inputs, or the CPU if it cannot be used.
  gpu,         // The GPU or failure.
  cpu,
};

}  // namespace warpseal
