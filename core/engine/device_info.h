#pragma once

#include <cstdint>
#include <string>

namespace warpseal {

struct DeviceInfo {
  int index = 0;
  std::string name;
  int architecture = 0;  // 90 for sm_90.
  unsigned multiprocessors = 1;
  uint64_t shared_bytes = 0;  // The most that one thread block can have.
  uint64_t memory_bytes = 0;
  uint64_t cache_bytes = 0;
  double clock_hertz = 0;
  std::string driver;  // The newest CUDA that the driver supports: "13.0".
  bool has_clmad = false;
};

}  // namespace warpseal
