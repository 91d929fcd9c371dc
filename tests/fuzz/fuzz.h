#pragma once

#include <cstdlib>

#include "core/base/io.h"

namespace warpseal {

inline void insist(bool holds) {
  if (!holds) std::abort();
}

class InputSource final : public Source {
 public:
  explicit InputSource(ByteView input) : input_(input) {}

  [[nodiscard]] std::string name() const override { return "input"; }
  [[nodiscard]] std::optional<uint64_t> random_access_size() const override {
    return input_.size();
  }
  size_t read_at(uint64_t offset, MutableByteView target,
                 const std::stop_token& /*stop*/) override {
    return copy_bytes(input_.subspan(std::min<uint64_t>(offset, input_.size())), target);
  }

 private:
  ByteView input_;
};

void fuzz_index(ByteView input);
void fuzz_frames(ByteView input);
void fuzz_parity(ByteView input);

}  // namespace warpseal
