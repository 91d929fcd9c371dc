#pragma once

#include "core/jobs/job.h"
#include "ui/activity/job_meter.h"
#include "ui/common/worker.h"
#include "ui/files/item_job.h"

namespace warpseal::ui {

struct RunSummary {
  int encrypted = 0;
  int decrypted = 0;
  int skipped = 0;
  int failed = 0;  // For any cause but a wrong secret.
  int wrong_secret = 0;
  bool was_cancelled = false;
  QString first_problem{};  // Of a failure or a warning, led by the item's name.
};

/// Takes a batch of items through their jobs on a worker thread.
class QueueRunner : public QObject {
  Q_OBJECT

 public:
  [[nodiscard]] bool is_running() const { return is_running_; }

  std::shared_ptr<JobMeter> start(std::vector<QueueItem> items, Secret secret, RunOptions options,
                                  std::shared_ptr<GpuService> gpu);
  void cancel() { worker_.cancel(); }

  /// Lets the run go on after `clashed`.
  void resolve_clash(ClashChoice choice, bool for_all);

 Q_SIGNALS:
  void item_changed(warpseal::ui::ItemId id, const warpseal::ui::ItemOutcome& outcome);
  void clashed(const std::filesystem::path& existing, bool more_may_follow);
  void finished(const warpseal::ui::RunSummary& summary);

 private:
  RunSummary run_all(const std::vector<QueueItem>& items, const RunOptions& options,
                     const JobContext& context, JobMeter& meter);
  ClashChoice ask_about_clash(const std::filesystem::path& existing, bool more_may_follow,
                              const std::stop_token& stop);
  void report(ItemId id, const ItemOutcome& outcome);

  bool is_running_ = false;
  std::mutex clash_mutex_;
  std::condition_variable_any clash_resolved_;
  std::optional<ClashChoice> clash_choice_;
  bool clash_choice_stands_ = false;
  Worker worker_;
};

}  // namespace warpseal::ui
