#pragma once

#include "core/bench/bench.h"
#include "core/jobs/batch.h"
#include "ui/common/worker.h"

namespace warpseal::ui {

/// Runs trials on a worker thread, and keeps the latest result of each.
class BenchRunner : public QObject {
  Q_OBJECT

 public:
  void start(const std::vector<bench::Trial>& trials, const bench::BenchOptions& options,
             const GpuService::DeviceOpener& open_device);
  void cancel() { worker_.cancel(); }

  [[nodiscard]] bool is_running() const { return is_running_; }
  [[nodiscard]] const bench::Report& report() const { return report_; }

 Q_SIGNALS:
  void measuring(const QString& subject, int done, int total);
  void report_changed();

  /// Signals the end of a run. `failure` is empty if it completed or was cancelled.
  void finished(bool was_whole, const QString& failure, double seconds);

 private:
  void measure_all(const std::vector<bench::Trial>& trials, bench::Bench& bench);
  void change_report(std::function<void(bench::Report&)> change);

  bench::Report report_;
  bool is_running_ = false;
  Worker worker_;
};

}  // namespace warpseal::ui
