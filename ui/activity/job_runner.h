#pragma once

#include "core/jobs/job.h"
#include "ui/activity/job_meter.h"
#include "ui/common/workspace.h"

namespace warpseal::ui {

/// Runs one piece of work at a time off the window's thread, with the workspace's card and engine.
class JobRunner {
 public:
  struct Tools {
    JobMeter& meter;
    std::stop_token stop;

    /// What a job needs, for a batch's keys.
    std::function<JobContext(Keyring&)> context_for;
  };

  /// Returns what the window's thread is to do with the result. It must not throw.
  using Work = std::function<std::function<void()>(const Tools&)>;

  explicit JobRunner(const Workspace& workspace) : workspace_(workspace) {}

  [[nodiscard]] bool is_running() const { return is_running_; }
  void start(const std::shared_ptr<JobMeter>& meter, Work work);
  void cancel() { worker_.cancel(); }

  /// From the work: runs `news` on the window's thread.
  void deliver(std::function<void()> news) { worker_.deliver(std::move(news)); }

 private:
  const Workspace& workspace_;
  bool is_running_ = false;
  Worker worker_;
};

}  // namespace warpseal::ui
