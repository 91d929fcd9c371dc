#pragma once

#include <QPointer>

#include "ui/activity/job_runner.h"
#include "ui/files/queue_model.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {

struct RunOptions {
  Preferences preferences;
  bool bundles = false;
  bool hides_names = false;
  bool removes_originals = false;

  [[nodiscard]] bool verifies() const { return preferences.verify || removes_originals; }
};

struct RunSummary {
  int encrypted = 0;
  int decrypted = 0;
  int skipped = 0;
  int failed = 0;  // For any cause but a wrong secret.
  int wrong_secret = 0;
  bool was_cancelled = false;
  QString first_problem{};  // Of a failure or a warning, led by the item's name.
  Paths leftovers{};        // What killed jobs left in the folders written to.
};

/// Hands rows to a batch on a worker thread, shows the user its dialogs, and words the results.
class QueueRunner : public QObject {
  Q_OBJECT

 public:
  QueueRunner(const Workspace& workspace, QWidget* page) : page_(page), runner_(workspace) {}

  [[nodiscard]] bool is_running() const { return runner_.is_running(); }
  std::shared_ptr<JobMeter> start(const std::vector<QueueItem>& items, Credentials credentials,
                                  const RunOptions& options);
  void cancel() { runner_.cancel(); }

 Q_SIGNALS:
  void item_changed(warpseal::ui::ItemId id, const warpseal::ui::ItemOutcome& outcome);
  void finished(const warpseal::ui::RunSummary& summary);

 private:
  class Observer;

  QWidget* page_;
  QPointer<QMessageBox> open_dialog_;
  JobRunner runner_;
};

}  // namespace warpseal::ui
