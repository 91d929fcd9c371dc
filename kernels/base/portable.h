#pragma once

// Kernel code is written once and compiled twice: by nvcc for the card, and by the host compiler
// so that tests can run it without one.

#ifdef __CUDACC__
#define WARPSEAL_HD __host__ __device__ __forceinline__
#define WARPSEAL_CALLED __host__ __device__ __noinline__
#else
#define WARPSEAL_HD inline
#define WARPSEAL_CALLED
#endif

#ifdef __CUDA_ARCH__
#define WARPSEAL_UNROLL _Pragma("unroll")
#define WARPSEAL_PRAGMA(words) _Pragma(#words)
#define WARPSEAL_UNROLL_BY(count) WARPSEAL_PRAGMA(unroll count)
#define WARPSEAL_NO_UNROLL _Pragma("unroll 1")
#elif defined(WARPSEAL_UNROLL_ON_HOST)
#define WARPSEAL_UNROLL _Pragma("GCC unroll 16")
#define WARPSEAL_UNROLL_BY(count)
#define WARPSEAL_NO_UNROLL
#else
#define WARPSEAL_UNROLL
#define WARPSEAL_UNROLL_BY(count)
#define WARPSEAL_NO_UNROLL
#endif

namespace warpseal::kernels {

constexpr unsigned kWarpLanes = 32;

enum class Direction : unsigned char { encrypt, decrypt };

/// `std::array` for both sides: device code cannot call the members of the standard one.
template <class T, unsigned Size>
struct Array {
  T items[Size];

  WARPSEAL_HD constexpr T& operator[](unsigned index) { return items[index]; }
  WARPSEAL_HD constexpr const T& operator[](unsigned index) const { return items[index]; }
};

template <class T>
WARPSEAL_HD constexpr T smaller(T a, T b) {
  return a < b ? a : b;
}

template <class T>
WARPSEAL_HD constexpr T divide_up(T value, T divisor) {
  return (value + divisor - 1) / divisor;
}

}  // namespace warpseal::kernels
