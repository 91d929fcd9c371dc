#pragma once

#include <QPointer>

#include "ui/activity/job_runner.h"
#include "ui/files/item_job.h"
#include "ui/files/standing_question.h"
#include "ui/widgets/question.h"

namespace warpseal::ui {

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

/// Takes a batch of items through their jobs on a worker thread, and asks the user on the way.
class QueueRunner : public QObject {
  Q_OBJECT

 public:
  QueueRunner(const Workspace& workspace, QWidget* page) : page_(page), runner_(workspace) {}

  [[nodiscard]] bool is_running() const { return runner_.is_running(); }
  std::shared_ptr<JobMeter> start(const std::vector<QueueItem>& items, Secret secret,
                                  const RunOptions& options);
  void cancel() { runner_.cancel(); }

 Q_SIGNALS:
  void item_changed(warpseal::ui::ItemId id, const warpseal::ui::ItemOutcome& outcome);
  void finished(const warpseal::ui::RunSummary& summary);

 private:
  using Group = std::vector<QueueItem>;  // One job: a single item, or a bundle.

  RunSummary run_all(const std::vector<Group>& groups, const RunContext& run, JobMeter& meter);
  void report(const Group& group, const ItemOutcome& outcome);
  void ask_about_clash(const std::filesystem::path& existing, bool can_replace);
  void ask_about_losses(const QString& item, const QString& losses);
  void pose(const QString& question, const QString& detail, const std::vector<Answer>& answers);
  [[nodiscard]] bool answer_stands() const;

  QWidget* page_;
  QPointer<QMessageBox> open_question_;
  bool has_several_jobs_ = false;
  StandingQuestion<ClashChoice> replaceable_clash_;
  StandingQuestion<ClashChoice> protected_clash_;
  StandingQuestion<bool> losses_;
  JobRunner runner_;
};

}  // namespace warpseal::ui
