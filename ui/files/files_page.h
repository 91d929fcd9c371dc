#pragma once

#include "ui/activity/activity_panel.h"
#include "ui/files/options_panel.h"
#include "ui/files/queue_panel.h"
#include "ui/files/queue_runner.h"
#include "ui/page.h"
#include "ui/secrets/secret_panel.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"

namespace warpseal::ui {

/// Drop, passphrase, one button: joins the queue, its runner and the panels around them.
class FilesPage : public Page {
  Q_OBJECT

 public:
  explicit FilesPage(Workspace& workspace);

  [[nodiscard]] bool is_busy() const override { return runner_.is_running(); }
  void cancel() override;
  void add_paths(const Paths& paths) override;

 private:
  void start();
  void show_contents(const std::filesystem::path& file);
  void offer_clean_up(const Paths& leftovers);
  void finish(const RunSummary& summary);
  void refresh();

  Workspace& workspace_;
  QueueModel* model_ = new QueueModel;
  QueuePanel* queue_ = new QueuePanel(*model_);
  Banner* banner_ = new Banner("filesBanner");
  ActivityPanel* activity_ = new ActivityPanel;
  SecretPanel* secret_ = new SecretPanel(tr("Passphrase"), "files");
  OptionsPanel* options_ = new OptionsPanel(workspace_);
  QPushButton* start_ = make_primary_button({}, "start");
  QueueRunner runner_{workspace_, this};
  Worker cleaner_;
};

}  // namespace warpseal::ui
