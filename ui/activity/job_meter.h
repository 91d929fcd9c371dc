#pragma once

#include <condition_variable>
#include <stop_token>

#include "core/base/progress.h"

namespace warpseal::ui {

/// Progress through a whole run of jobs, and the gate at which their workers pause.
class JobMeter final : public ProgressMeter {
 public:
  struct Position {
    std::string item;
    size_t number = 0;
    size_t count = 1;
    uint64_t done_bytes = 0;
    uint64_t total_bytes = 0;  // 0 if unknown.
  };

  /// `total_bytes` counts each pass over each item.
  JobMeter(size_t items, uint64_t total_bytes);

  /// From the worker. A stop ends any pause.
  void begin_item(const std::string& name, uint64_t item_bytes, const std::stop_token& stop);
  void advanced(const Tally& step) override;

  void set_paused(bool paused);
  [[nodiscard]] Position position() const;

 private:
  mutable std::mutex gate_;
  std::condition_variable_any resumed_;
  std::stop_token stop_;
  bool is_paused_ = false;
  Position position_;
  uint64_t item_end_bytes_ = 0;
};

}  // namespace warpseal::ui
