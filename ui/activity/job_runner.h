// Running the core's work off the window's thread, and following it.
#pragma once

#include <condition_variable>
#include <stop_token>

#include "core/jobs/batch.h"
#include "ui/common/workspace.h"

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
    /// Both leave out the waits for the key, the card and the user.
    double seconds = 0;
    double cpu_seconds = 0;
    WorkCounts ciphered{};  // Without the passes that verify, or make parity.
  };

  /// `total_bytes` counts each pass over each item.
  JobMeter(size_t items, uint64_t total_bytes);

  /// From the worker. A stop ends any pause.
  void begin_item(const std::string& name, uint64_t item_bytes, const std::stop_token& stop);
  void waiting(Phase phase) override;
  void began(Phase phase, std::optional<uint64_t> expected_bytes) override;
  void advanced(const WorkCounts& step) override;
  void notice(const Message& message) override;
  /// Returns what it was before.
  bool set_working(bool working);
  /// Leaves out the notice that the CPU is used, on a computer that has nothing else.
  void expect_no_card() { expects_no_card_ = true; }

  void set_paused(bool paused);
  [[nodiscard]] Position position();

 private:
  void count_time();

  std::mutex gate_;
  std::condition_variable_any resumed_;
  std::stop_token stop_;
  bool is_paused_ = false;
  bool is_working_ = false;
  bool is_ciphering_ = false;
  bool expects_no_card_ = false;
  Stopwatch lap_;
  double lap_cpu_seconds_ = 0;
  Position position_;
  uint64_t item_end_bytes_ = 0;
};

/// The details of its problem, and its remarks.
QStringList details_of(const JobResult& result);
/// The first few of those, each after a space.
QString remarks_of(const JobResult& result);

/// Runs a batch on .wseal files that asks the user nothing, and tries their own key pair too.
std::vector<JobResult> results_of(Batch batch, JobMeter& meter, const PassContext& pass);

/// Runs one piece of work at a time off the window's thread, with the workspace's card and engine.
class JobRunner {
 public:
  struct Tools {
    JobMeter& meter;
    PassContext pass;
  };

  /// Returns what the window's thread is to do with the result. It must not throw.
  using Work = std::function<std::function<void()>(const Tools&)>;

  explicit JobRunner(const Workspace& workspace) : workspace_(workspace) {}

  [[nodiscard]] bool is_running() const { return is_running_; }
  void start(const std::shared_ptr<JobMeter>& meter, Work work);
  /// `work` may throw, and `done` is told. Returns the meter to follow.
  std::shared_ptr<JobMeter> attempt(std::function<void(const Tools&)> work,
                                    std::function<void(const std::optional<Error>&)> done,
                                    size_t items = 1);
  /// `done` gets what `results_of` gives.
  std::shared_ptr<JobMeter> run_batch(Batch batch,
                                      std::function<void(const std::vector<JobResult>&)> done);
  void cancel() { worker_.cancel(); }

  /// From the work: runs `news` on the window's thread.
  void deliver(std::function<void()> news) { worker_.deliver(std::move(news)); }

 private:
  const Workspace& workspace_;
  bool is_running_ = false;
  Worker worker_;
};

}  // namespace warpseal::ui
