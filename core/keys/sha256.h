#pragma once

#include <array>
#include <memory>

#include "core/bytes.h"

struct evp_md_ctx_st;

namespace warpseal {

class Sha256 {
 public:
  using Digest = std::array<uint8_t, 32>;

  static Digest of(ByteView bytes);

  Sha256();
  void add(ByteView bytes);
  Digest finish();

 private:
  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> context_;
};

}  // namespace warpseal
