#include "ui/activity/job_meter.h"

#include <mutex>

namespace warpseal::ui {

JobMeter::JobMeter(size_t items, uint64_t total_bytes) : position_{{}, 0, items, 0, total_bytes} {}

void JobMeter::begin_item(const std::string& name, uint64_t item_bytes,
                          const std::stop_token& stop) {
  std::unique_lock lock(gate_);
  stop_ = stop;
  resumed_.wait(lock, stop, [&] { return !is_paused_; });
  position_.item = name;
  ++position_.number;
  position_.done_bytes = item_end_bytes_;
  item_end_bytes_ += item_bytes;
}

void JobMeter::advanced(const Tally& step) {
  ProgressMeter::advanced(step);
  std::unique_lock lock(gate_);
  position_.done_bytes = std::min(position_.done_bytes + step.bytes(), item_end_bytes_);
  resumed_.wait(lock, stop_, [&] { return !is_paused_; });
}

void JobMeter::set_paused(bool paused) {
  const std::scoped_lock lock(gate_);
  is_paused_ = paused;
  resumed_.notify_all();
}

JobMeter::Position JobMeter::position() const {
  const std::scoped_lock lock(gate_);
  return position_;
}

}  // namespace warpseal::ui
