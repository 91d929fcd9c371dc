#pragma once

#include <QPointer>

#include "ui/activity/job_runner.h"
#include "ui/files/run_summary.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {

struct RunOptions {
  EncryptRequest choices;  // For every request. Its folder serves for decrypting too.
  KdfCost cost;
  std::filesystem::path bundle_name{};  // Empty unless the plain items go into one file.
  bool salvages = false;
  bool can_open = true;  // False if the run is for public keys.
};

/// Hands rows to a batch on a worker thread, shows the user its dialogs, and words the results.
class QueueRunner : public QObject {
  Q_OBJECT

 public:
  QueueRunner(const Workspace& workspace, QWidget* page) : page_(page), runner_(workspace) {}

  [[nodiscard]] bool is_running() const { return runner_.is_running(); }
  std::shared_ptr<JobMeter> start(const std::vector<QueueItem>& items, Credentials credentials,
                                  RunOptions options);
  void cancel() { runner_.cancel(); }

 Q_SIGNALS:
  void item_changed(warpseal::ui::ItemId id, const warpseal::ui::ItemOutcome& outcome);
  void finished(const warpseal::ui::RunSummary& summary);

 private:
  class Observer;

  QWidget* page_;
  QPointer<QDialog> open_dialog_;
  JobRunner runner_;
};

}  // namespace warpseal::ui
