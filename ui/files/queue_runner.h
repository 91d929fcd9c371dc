#pragma once

#include <QPointer>

#include "ui/activity/job_runner.h"
#include "ui/files/queue_model.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {

struct RunOptions {
  EncryptRequest choices;  // For every request. Its folder serves for decrypting too.
  KdfCost cost;
  std::filesystem::path bundle_name{};  // Empty unless the plain items go into one file.
  bool salvages = false;
  bool can_open = true;  // False if the run is for public keys.
};

struct RunSummary {
  int encrypted = 0;
  int decrypted = 0;
  int salvaged = 0;
  int skipped = 0;
  int failed = 0;  // For any cause but a wrong secret.
  int wrong_secret = 0;
  bool was_cancelled = false;
  std::optional<ItemId> first_problem{};  // A failure or a warning.
  Paths leftovers{};                      // What killed jobs left in the folders written to.
  /// These list the failed rows for which repairing, salvaging or splitting may help.
  std::vector<QueueItem> repairable{};
  std::vector<QueueItem> salvageable{};
  std::vector<QueueItem> too_large{};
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
