#pragma once

#include "kernels/aes/key_schedule.h"
#include "kernels/ghash/lane_hash.h"

namespace warpseal::kernels {

/// All that a kernel knows of a key. It travels as a kernel parameter, never in a global.
struct GcmKey {
  RoundKeys round_keys;
  HashKey hash_key;
};

inline void expand_gcm_key(const uint8_t* key, size_t key_bytes, GcmKey& expanded) {
  expand_key(key, key_bytes, expanded.round_keys);
  expand_hash_key(encrypt_without_tables(expanded.round_keys, Block{}), expanded.hash_key);
}

}  // namespace warpseal::kernels
