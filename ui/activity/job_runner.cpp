#include "ui/activity/job_runner.h"

#include <mutex>

#include "ui/common/strings.h"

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
  position_.done_bytes =
      std::min(position_.done_bytes + step.bytes() + step.verified_bytes, item_end_bytes_);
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

QString remarks_of(const JobResult& result) {
  constexpr size_t kMostShown = 3;
  std::vector<std::string> all =
      result.shortfall ? result.shortfall->details() : std::vector<std::string>();
  all.insert(all.end(), result.remarks.begin(), result.remarks.end());
  QString text;
  for (size_t i = 0; i < std::min(all.size(), kMostShown); ++i) text += ' ' + shown(all[i]);
  return all.size() > kMostShown ? text + QObject::tr(" And %1 more.").arg(all.size() - kMostShown)
                                 : text;
}

void JobRunner::start(const std::shared_ptr<JobMeter>& meter, Work work) {
  is_running_ = true;
  worker_.run([this, meter, work = std::move(work), gpu = workspace_.gpu(),
               engine = workspace_.preferences().engine](const std::stop_token& stop) {
    worker_.deliver([this, conclusion = work({*meter, {*gpu, engine, *meter, stop}})] {
      is_running_ = false;
      conclusion();
    });
  });
}

}  // namespace warpseal::ui
