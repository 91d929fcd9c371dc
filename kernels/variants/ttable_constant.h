#pragma once

#include "kernels/aes/plain_tables.h"
#include "kernels/modes/block_kernel.h"
#include "kernels/modes/single_team_gcm.h"

namespace warpseal::kernels {

#ifdef __CUDACC__
static __constant__ PlainTables constant_forward_tables = compute_plain_tables(Direction::encrypt);
static __constant__ PlainTables constant_inverse_tables = compute_plain_tables(Direction::decrypt);
#endif

struct ConstantTableCipher : BlockCipherDefaults {
  using Setup = RoundKeys;

  static Setup set_up(const RoundKeys& keys, const Message& /*message*/, Direction way) {
    return way == Direction::encrypt ? keys : inverse_keys(keys);
  }

  template <Direction Way>
  WARPSEAL_HD static Block crypt(const Setup& keys, const uint8_t* /*shared*/, const Block& block) {
#ifdef __CUDA_ARCH__
    const PlainTables& tables =
        Way == Direction::encrypt ? constant_forward_tables : constant_inverse_tables;
#else
    static const PlainTables tables = compute_plain_tables(Way);
#endif
    return crypt_with_tables<Way>(block, keys, tables);
  }
};

template <class Launcher>
Variant ttable_constant_variant() {
  Variant variant = block_variant<Launcher, ConstantTableCipher, Decryption::present>(
      "ttable-constant",
      "Four T-tables in constant memory, which serves one address at a time, so a warp's 32 "
      "look-ups queue up. Its GCM runs in a single thread block and multiplies bit by bit.");
  variant.paths.front().gcm = launch_single_team_gcm<Launcher, ConstantTableCipher>;
  return variant;
}

}  // namespace warpseal::kernels
