#pragma once

#include "ui/activity/activity_panel.h"
#include "ui/widgets/labels.h"

namespace warpseal::ui {

/// Runs the jobs of one Contents window in turn, and shows their progress and their outcome.
class ContentsJobs : public QWidget {
  Q_OBJECT

 public:
  using Work = std::function<JobResult(const PassContext&)>;
  using Conclusion = std::function<void(const JobResult&)>;

  ContentsJobs(const Workspace& workspace, std::filesystem::path file);

  /// `conclude` runs if there is a result, and otherwise `failed`, after the failure has been
  /// shown. It offers any repair, and then tries the work again unless `failed` is given.
  void run(const Work& work, const Conclusion& conclude, const Conclusion& failed = {});
  [[nodiscard]] bool is_running() const { return runner_.is_running(); }
  void cancel() { runner_.cancel(); }
  void say(Tone tone, const QString& text) { banner_->show_message(tone, text); }

  /// Runs one request on the calling thread. A result whose name is taken gets a numbered one.
  static JobResult result_of(const Request& request, const Credentials& credentials,
                             const PassContext& pass);

 Q_SIGNALS:
  void started();
  void ended(double seconds);
  void secret_refused();

 private:
  const Workspace& workspace_;
  std::filesystem::path file_;
  Banner* banner_ = new Banner("contentsBanner");
  ActivityPanel* activity_ = new ActivityPanel;
  JobRunner runner_;
};

}  // namespace warpseal::ui
