// These classes run the core's work off the window's thread, and track its progress.
#pragma once

#include <condition_variable>
#include <stop_token>

#include "core/jobs/batch.h"
#include "ui/common/workspace.h"

namespace warpseal::ui {

/// Tracks progress through a whole run of jobs, and blocks their workers while it is paused.
class JobMeter final : public ProgressMeter {
 public:
  struct Position {
    std::string item;
    size_t number = 0;
    size_t count = 1;
    uint64_t done_bytes = 0;
    uint64_t total_bytes = 0;  // 0 if unknown.
    /// Both times leave out pauses, and the waits for the key, the card and the user.
    double seconds = 0;
    double cpu_seconds = 0;
    WorkCounts ciphered{};  // Without the passes that verify, or make parity.
  };

  /// Starts a meter for `items` items. `total_bytes` counts each pass over each item, or is 0.
  JobMeter(size_t items, uint64_t total_bytes);

  /// Moves on to the next item. The worker calls it, and blocks here while the run is paused, until
  /// `stop` is requested.
  void begin_item(const std::string& name, uint64_t item_bytes, const std::stop_token& stop);
  void waiting(Phase phase) override;
  void began(Phase phase, std::optional<uint64_t> expected_bytes) override;
  void advanced(const WorkCounts& step) override;
  void notice(const Message& message) override;
  /// Sets whether time counts as work, and returns the previous setting.
  bool set_working(bool working);
  /// Leaves out the notice that the CPU is used, on a computer that has nothing else.
  void expect_no_card() { expects_no_card_ = true; }

  void set_paused(bool paused);
  [[nodiscard]] Position position();

 private:
  void count_time();

  std::mutex mutex_;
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

/// Returns the details of the result's problem, followed by its remarks, as lines to show.
QStringList details_of(const JobResult& result);
/// Returns the first three lines of `details_of` as sentences, each after a space, and a count of
/// the rest.
QString remarks_of(const JobResult& result);

/// Runs a batch on .wseal files without asking the user anything, and returns each item's result.
/// It also tries the passphrase on the user's own key pair.
std::vector<JobResult> results_of(Batch batch, JobMeter& meter, const PassContext& pass);

/// Runs one piece of work at a time off the window's thread, with the workspace's card and engine.
class JobRunner {
 public:
  struct Tools {
    JobMeter& meter;
    PassContext pass;
  };

  /// Runs on the worker, and returns the function that the window's thread runs afterwards. It must
  /// not throw.
  using Work = std::function<std::function<void()>(const Tools&)>;

  explicit JobRunner(const Workspace& workspace) : workspace_(workspace) {}

  [[nodiscard]] bool is_running() const { return is_running_; }
  void start(const std::shared_ptr<JobMeter>& meter, Work work);
  /// Runs `work`, which may throw, and then `done` on the window's thread with the failure, if any.
  /// Returns the meter to follow.
  std::shared_ptr<JobMeter> attempt(std::function<void(const Tools&)> work,
                                    std::function<void(const std::optional<Error>&)> done,
                                    size_t items = 1);
  /// Runs `results_of` on the worker, and then `done` with its results on the window's thread.
  /// Returns the meter to follow.
  std::shared_ptr<JobMeter> run_batch(Batch batch,
                                      std::function<void(const std::vector<JobResult>&)> done);
  void cancel() { worker_.cancel(); }

  /// Queues `news` to run on the window's thread. The running work calls it.
  void deliver(std::function<void()> news) { worker_.deliver(std::move(news)); }

 private:
  const Workspace& workspace_;
  bool is_running_ = false;
  Worker worker_;
};

}  // namespace warpseal::ui
