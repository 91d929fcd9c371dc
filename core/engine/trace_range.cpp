#include "core/engine/trace_range.h"

#include <mutex>

#if __has_include(<nvtx3/nvToolsExt.h>)
#include <nvtx3/nvToolsExt.h>
#else
namespace {
void nvtxRangePushA(const char* /*name*/) {}
void nvtxRangePop() {}
}  // namespace
#endif

namespace warpseal {

TraceRange::TraceRange(const char* name) {
  // NVTX fills its table of functions at the first call, while other threads may be reading it.
  static std::once_flag is_started;
  std::call_once(is_started, [] {
    nvtxRangePushA("start");
    nvtxRangePop();
  });
  nvtxRangePushA(name);
}

TraceRange::~TraceRange() {
  nvtxRangePop();
}

}  // namespace warpseal
