#pragma once

#include <string>

#include "core/bench/task.h"
#include "core/engine/device.h"

namespace warpseal::bench {

/// Empty when the input must be refused: a wrong tag, or bad padding.
using Answer = std::optional<Bytes>;

struct Question {
  std::string origin;
  Task task;
  Bytes input;
  Answer answer;
};

/// Puts whole messages through a CPU variant, or through a kernel path on `device`. On a card they
/// go together: one upload, a launch each, one download.
std::vector<Answer> solve(const std::vector<const Question*>& questions, std::string_view path_name,
                          Device* device);

}  // namespace warpseal::bench
