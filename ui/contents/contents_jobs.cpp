#include "ui/contents/contents_jobs.h"

#include "ui/activity/parity_dialog.h"

namespace warpseal::ui {

ContentsJobs::ContentsJobs(const Workspace& workspace, std::filesystem::path file)
    : workspace_(workspace), file_(std::move(file)), runner_(workspace) {
  stack_in(this, {banner_, activity_});
  activity_->omit_chart();
  connect(activity_, &ActivityPanel::cancel_requested, this, &ContentsJobs::cancel);
}

void ContentsJobs::run(const Work& work, const Conclusion& conclude, const Conclusion& failed) {
  banner_->hide();
  const auto result = std::make_shared<JobResult>();
  activity_->follow(runner_.attempt(
      [this, work, result](const JobRunner::Tools& tools) {
        tools.meter.begin_item(path_bytes(file_.filename()), 0, tools.pass.stop);
        *result = work(tools.pass);
      },
      [=, this](const std::optional<Error>& failure) {
        if (failure) result->failure = failure;
        activity_->finish({}, Tone::neutral);
        activity_->hide();
        const double seconds = activity_->seconds();
        if (!result->failure) conclude(*result);
        if (result->problem())
          say(Tone::bad, explanation(*result->problem(), file_) + remarks_of(*result));
        if (result->failure && failed) failed(*result);
        if (result->has_remedy(Remedy::repair)) {
          new ParityDialog(workspace_, this, ParityDialog::Task::repair_damage, {file_},
                           [=, this](bool is_whole) {
                             if (is_whole && !failed) run(work, conclude);
                           });
        }
        if (result->failure && result->failure->kind() == ErrorKind::wrong_secret && !failed) {
          Q_EMIT secret_refused();
        }
        Q_EMIT ended(seconds);
      }));
  Q_EMIT started();
}

JobResult ContentsJobs::result_of(const Request& request, const Credentials& credentials,
                                  const PassContext& pass) {
  struct Keeper final : BatchObserver {
    void finished(size_t /*item*/, const JobResult& result) override { kept = result; }
    ClashChoice resolve_clash(size_t /*item*/, const Error& /*clash*/) override {
      return ClashChoice::keep_both;
    }
    JobResult kept;
  } keeper;
  Batch{{request}, credentials}.run(keeper, pass);
  return keeper.kept;
}

}  // namespace warpseal::ui
