#pragma once

#include <QCheckBox>
#include <QPlainTextEdit>

#include "ui/activity/activity_panel.h"
#include "ui/page.h"
#include "ui/secrets/secret_panel.h"
#include "ui/verify/check.h"
#include "ui/widgets/icon_label.h"

namespace warpseal::ui {

class VerifyPage : public Page {
  Q_OBJECT

 public:
  explicit VerifyPage(const Workspace& workspace);

  [[nodiscard]] bool is_busy() const override { return runner_.is_running(); }
  void cancel() override { runner_.cancel(); }
  void add_paths(const Paths& paths) override;

 private:
  QFrame* make_finding_card();
  QWidget* make_report_options();
  void clear();
  void start();
  void show_finding(const Finding& finding, bool is_final);
  void show_question();
  void save_report();

  Check check_;
  bool is_answered_ = false;
  QString report_;
  QFrame* verdict_ = new QFrame;
  IconLabel* icon_ = new IconLabel({}, 34);
  QLabel* headline_ = make_heading({}, 1.7);
  QPlainTextEdit* details_ = new QPlainTextEdit;
  QPushButton* save_ = make_flat_button(tr("Save Report…"), "saveReport");
  QPushButton* clear_ = make_flat_button(tr("Clear"), "verifyClear");
  ActivityPanel* activity_ = new ActivityPanel;
  SecretPanel* secret_ = new SecretPanel(tr("Passphrase"), "verify");
  QCheckBox* sha256_ = make_check_box(tr("Show S&HA-256"), "sha256", {});
  QPushButton* start_ = make_primary_button({}, "verifyStart");
  JobRunner runner_;
};

}  // namespace warpseal::ui
