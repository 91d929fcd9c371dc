#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>

#include "core/bench/bench.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {

/// Lets the user change what a study measures and shows. Each study keeps its own choices, and the
/// quantity that it varies is not offered.
class Pickers : public QWidget {
  Q_OBJECT

 public:
  Pickers();

  /// Restores every study's default choices, with `bytes` of data for each trial.
  void reset(uint64_t bytes);
  /// Shows the choices of `study`. If `is_recorded`, the size cannot be changed.
  void show_study(bench::Study study, bool is_recorded);
  /// Changes the choices of the study on show so that they include the trial.
  void include(const bench::Trial& trial);

  [[nodiscard]] const bench::Selection& selection() const {
    return selections_.at(static_cast<size_t>(study_));
  }

 Q_SIGNALS:
  void changed();

 private:
  void change(const std::function<void(bench::Selection&)>& edit);
  void show_variants();

  std::array<bench::Selection, bench::kStudyNames.size()> selections_;
  bench::Study study_{};
  QPushButton* variants_ = make_button({}, "benchVariants");
  QMenu* variant_menu_;
  QComboBox* size_ = make_choice(tr("Size"), "benchSize");
  QComboBox* mode_ = make_choice(tr("Mode"), "benchMode");
  QComboBox* key_bits_ = make_choice(tr("Key size"), "benchKeyBits");
  QComboBox* direction_ = make_choice(tr("Direction"), "benchDirection");
  QCheckBox* one_message_ = make_check_box(
      tr("One messa&ge"), "benchOneMessage",
      tr("Instead of many independent ones. A chained mode then has only one thread to run on."));
};

}  // namespace warpseal::ui
