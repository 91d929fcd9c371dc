#pragma once

#include "ui/activity/activity_panel.h"
#include "ui/contents/archives_panel.h"
#include "ui/files/credentials_panel.h"
#include "ui/files/options_panel.h"
#include "ui/files/queue_panel.h"
#include "ui/files/queue_runner.h"
#include "ui/page.h"
#include "ui/widgets/drop_area.h"
#include "ui/widgets/side_panel.h"

namespace warpseal::ui {

class ContentsDialog;

/// Implements the Files tab, which joins the queue, its runner and the panels around them.
class FilesPage : public Page {
  Q_OBJECT

 public:
  FilesPage(Workspace& workspace, OpenArchives& archives);

  [[nodiscard]] bool is_busy() const override;
  void cancel() override;
  void add_paths(const Paths& paths) override;
  /// Works as `add_paths`, but for a single .wseal file the main button opens it instead of
  /// decrypting it.
  void open_paths(const Paths& paths);
  [[nodiscard]] QString help_page() const override { return "first-use.md"; }

 private:
  /// Holds what a run needs besides its rows, so that the run can be repeated.
  struct Job {
    Credentials credentials;
    RunOptions options;
    bool follows_repair = false;
  };

  void start();
  void decrypt_or_encrypt();
  ContentsDialog* make_contents(const std::filesystem::path& file);
  /// Returns the waiting rows that the main button is for: the one to open, or else all.
  [[nodiscard]] std::vector<QueueItem> due_items() const;
  [[nodiscard]] bool is_about_to_open() const;
  /// Shows the contents of a file that is unlocked, and returns false for any other.
  bool show_unlocked(const std::filesystem::path& file);
  void show_contents(const QueueItem& item);
  void run(const std::vector<QueueItem>& items, const Job& job);
  void finish(const RunSummary& summary);
  void run_command(QueuePanel::Command command, const std::vector<QueueItem>& items);
  void offer_remedy(const RunSummary& summary, const Job& job);
  void offer_salvage(const std::vector<QueueItem>& items, Job job);
  void offer_clean_up(const Paths& leftovers);
  void clear();
  void refresh();

  Workspace& workspace_;
  OpenArchives& archives_;
  std::optional<Job> job_;
  /// These rows were browsed, sent or repaired. The next drop removes those that still wait, so
  /// that the next job does not decrypt them.
  std::set<ItemId> rows_used_by_commands_;
  bool keeps_options_ = false;  // The last run's options are kept for a retry.
  bool has_run_ = false;        // A run has started since the last drop.
  QueueModel* model_ = new QueueModel;
  DropArea* area_;
  QueuePanel* queue_ = new QueuePanel(*model_);
  Banner* banner_ = new Banner("filesBanner");
  ActivityPanel* activity_ = new ActivityPanel;
  CredentialsPanel* credentials_ = new CredentialsPanel(workspace_.address_book());
  OptionsPanel* options_ = new OptionsPanel(workspace_);
  ArchivesPanel* archives_panel_ = new ArchivesPanel(workspace_, archives_);
  QWidget* browse_;
  QPushButton* decrypt_ = make_button(tr("Decr&ypt Everything"), "decryptEverything");
  QWidget* decrypt_section_ = make_section(make_column(
      {decrypt_,
       make_note(
           tr("Decrypting saves the files on the drive, not encrypted. Open, below, does not."))}));
  QPushButton* start_ = make_primary_button({}, "start");
  QueueRunner runner_{workspace_, this};
  Worker cleaner_;
};

}  // namespace warpseal::ui
