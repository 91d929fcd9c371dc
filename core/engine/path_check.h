// These functions decide which kernel a card may be trusted with.
#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "core/engine/device.h"
#include "core/engine/engine.h"

namespace warpseal {

/// Returns the paths that may touch a user's files.
std::vector<kernels::KernelPath> file_paths(const Device& device);

/// Returns why the card cannot run `path`, if it cannot.
std::optional<Message> why_unfit(const kernels::KernelPath& path, const DeviceInfo& device);

/// Returns whether `engine` seals and opens a fixed message as an independent implementation does,
/// and refuses it with a bit flipped. It needs room for `kKnownAnswerChunks`.
bool gives_known_answer(Engine& engine);
constexpr size_t kKnownAnswerChunks = 3;

/// Returns the fastest path whose name starts with `wanted`, that fits the card, and that gives the
/// known answer on it.
kernels::KernelPath choose_path(Device& device, std::string_view wanted);

/// Compares `engine` with OpenSSL, in both directions and with flipped bits, at the sizes where
/// kernels go wrong: empty, around a block, a warp's step, a chunk and the engine's batch, and at
/// chunk indexes past 2^32. Returns the first disagreement, or nothing.
std::optional<std::string> find_disagreement(Engine& engine, const std::stop_token& stop);

}  // namespace warpseal
