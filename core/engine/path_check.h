#pragma once

// Deciding which kernel a card may be trusted with.

#include <optional>
#include <string>

#include "core/engine/device.h"
#include "core/engine/engine.h"

namespace warpseal {

/// The paths that may touch a user's files.
std::vector<kernels::KernelPath> file_paths(const Device& device);

/// Why the card cannot run `path`, if it cannot.
std::optional<std::string> why_unfit(const kernels::KernelPath& path, const DeviceInfo& device);

/// Whether `engine` seals and opens a fixed message as an independent implementation does, and
/// refuses it with a bit flipped. It needs room for `kKnownAnswerChunks`.
bool gives_known_answer(Engine& engine);
constexpr size_t kKnownAnswerChunks = 3;

/// The fastest path whose name starts with `wanted`, that fits the card, and that gives the known
/// answer on it.
kernels::KernelPath choose_path(Device& device, std::string_view wanted);

}  // namespace warpseal
