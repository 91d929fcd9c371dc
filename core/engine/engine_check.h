#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "core/engine/engine.h"

namespace warpseal {

/// Holds `engine` against OpenSSL, in both directions and with flipped bits, at the sizes where
/// kernels go wrong: empty, around a block, a warp's step, a chunk and the engine's batch, and at
/// chunk indexes past 2^32. Returns the first disagreement, or nothing.
std::optional<std::string> find_disagreement(Engine& engine, const std::stop_token& stop);

}  // namespace warpseal
