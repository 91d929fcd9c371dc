#pragma once

namespace warpseal {

/// A `TraceRange` marks a stage for Nsight while it lives. Without a profiler, or without CUDA, it
/// does nothing.
class TraceRange {
 public:
  explicit TraceRange(const char* name);
  TraceRange(const TraceRange&) = delete;
  TraceRange& operator=(const TraceRange&) = delete;
  ~TraceRange();
};

}  // namespace warpseal
