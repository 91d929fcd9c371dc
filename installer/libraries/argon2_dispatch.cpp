// Argon2's inner loop is built once for each instruction set, and chosen here.
#include <cstdint>

/// The layout of `argon2_position_t`.
struct Argon2Position {
  uint32_t pass;
  uint32_t lane;
  uint8_t slice;
  uint32_t index;
};

extern "C" {
void fill_segment_sse2(const void* instance, Argon2Position position);
void fill_segment_avx2(const void* instance, Argon2Position position);
void fill_segment_avx512f(const void* instance, Argon2Position position);

void fill_segment(const void* instance, Argon2Position position) {
  if (__builtin_cpu_supports("avx512f")) return fill_segment_avx512f(instance, position);
  if (__builtin_cpu_supports("avx2")) return fill_segment_avx2(instance, position);
  fill_segment_sse2(instance, position);
}
}
