#pragma once

#include <QCheckBox>
#include <QPlainTextEdit>

#include "ui/activity/activity_panel.h"
#include "ui/page.h"
#include "ui/secrets/secret_panel.h"
#include "ui/verify/check.h"
#include "ui/widgets/drop_area.h"
#include "ui/widgets/labels.h"

namespace warpseal::ui {

/// Implements the Verify tab, which checks .wseal files and compares items.
class VerifyPage : public Page {
  Q_OBJECT

 public:
  explicit VerifyPage(const Workspace& workspace);

  [[nodiscard]] bool is_busy() const override { return runner_.is_running() || pending_drops_ > 0; }
  void cancel() override { runner_.cancel(); }
  void add_paths(const Paths& paths) override;
  [[nodiscard]] QString help_page() const override { return "keep-an-archive.md"; }

 private:
  QFrame* make_finding_card();
  void take(const Check& check);
  void start();
  void run(const std::optional<Credentials>& credentials, bool follows_repair);
  /// Returns a line for each item that is checked.
  [[nodiscard]] QStringList subjects() const;
  void show_finding(const Finding& finding, bool is_final);
  void save_report();

  const Workspace& workspace_;
  Check check_;
  bool has_verdict_ = false;
  int pending_drops_ = 0;
  QString report_;
  DropArea* area_;
  QFrame* card_ = nullptr;
  QFrame* verdict_ = new QFrame;
  IconLabel* icon_ = new IconLabel({}, 34);
  QLabel* headline_ = make_heading({}, 1.7);
  QPlainTextEdit* details_ = make_text_view(tr("Findings"), "findings");
  QPushButton* save_ = make_small_button(tr("Save &Report…"), "saveReport");
  QPushButton* clear_ = make_small_button(tr("Clear"), "verifyClear");
  ActivityPanel* activity_ = new ActivityPanel;
  SecretPanel* secret_ = new SecretPanel(tr("&Passphrase"), "verify");
  QCheckBox* sha256_ = make_check_box(tr("Show SHA-&256"), "sha256", {});
  QPushButton* start_ = make_primary_button({}, "verifyStart");
  JobRunner runner_;
  Worker file_access_;
};

}  // namespace warpseal::ui
