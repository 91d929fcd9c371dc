#include "ui/activity/job_runner.h"

namespace warpseal::ui {

void JobRunner::start(const std::shared_ptr<JobMeter>& meter, Work work) {
  is_running_ = true;
  worker_.run([this, meter, work = std::move(work), gpu = workspace_.gpu(),
               engine = workspace_.preferences().engine](const std::stop_token& stop) {
    const auto context_for = [&](Keyring& keys) {
      return JobContext{keys, *gpu, engine, *meter, stop};
    };
    worker_.deliver([this, conclusion = work({*meter, stop, context_for})] {
      is_running_ = false;
      conclusion();
    });
  });
}

}  // namespace warpseal::ui
