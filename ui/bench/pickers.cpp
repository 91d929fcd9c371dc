#include "ui/bench/pickers.h"

#include <QMouseEvent>

#include "core/base/text.h"
#include "core/bench/bench.h"
#include "ui/common/strings.h"

namespace warpseal::ui {
namespace {

using bench::Direction;
using bench::Selection;
using bench::Study;

/// A menu that stays open after a click, so that several boxes can be ticked.
class TickMenu : public QMenu {
 public:
  using QMenu::QMenu;

 protected:
  void mouseReleaseEvent(QMouseEvent* event) override {
    QAction* action = actionAt(event->pos());
    if (action != nullptr && action->isEnabled()) {
      action->trigger();
    } else {
      QMenu::mouseReleaseEvent(event);
    }
  }
};

/// Selects `value`. A choice that the study leaves no room for is hidden.
void show_choice(QComboBox& choice, const QVariant& value, bool is_offered) {
  choice.setCurrentIndex(choice.findData(value));
  choice.setVisible(is_offered);
}

bool is_about_files(Study study) {
  return study == Study::scopes;
}

}  // namespace

Pickers::Pickers() : variant_menu_(new TickMenu(this)) {
  variants_->setMenu(variant_menu_);
  variants_->setProperty("menu", true);
  variant_menu_
      ->addAction(tr("All Variants"), this,
                  [this] {
                    change([](Selection& picks) {
                      picks.variants = selection_of(Study::variants, kGiB).variants;
                    });
                  })
      ->setObjectName("benchAllVariants");
  variant_menu_
      ->addAction(tr("Only Those for Files"), this,
                  [this] {
                    change([](Selection& picks) {
                      picks.variants = selection_of(Study::scopes, kGiB).variants;
                    });
                  })
      ->setObjectName("benchFileVariants");
  variant_menu_->addSeparator();
  for (const bench::VariantInfo& variant : bench::catalog()) {
    QAction* action = variant_menu_->addAction(shown(variant.id), this, [this, id = variant.id] {
      change([&](Selection& picks) {
        // Keep the last variant ticked, since an empty list would mean all of them.
        if (std::erase(picks.variants, id) == 0 || picks.variants.empty())
          picks.variants.push_back(id);
      });
    });
    action->setCheckable(true);
    action->setObjectName("benchVariant-" + action->text());
  }
  for (uint64_t bytes = 16 * kKiB; bytes <= 4 * kGiB; bytes *= 4)
    size_->addItem(shown_figure(format_binary_size(bytes)), qulonglong{bytes});
  for (const bench::ModeInfo& mode : bench::modes())
    mode_->addItem(shown(bench::upper_case(mode.name)), shown(mode.name));
  for (const unsigned bits : {128U, 192U, 256U})
    key_bits_->addItem(tr("%1-bit key").arg(bits), bits);
  direction_->addItem(tr("Encrypt"), static_cast<int>(Direction::encrypt));
  direction_->addItem(tr("Decrypt"), static_cast<int>(Direction::decrypt));

  const auto on_pick = [this](QComboBox* choice, void (*store)(Selection&, const QVariant&)) {
    connect(choice, &QComboBox::activated, this, [this, choice, store] {
      change([&](Selection& picks) { store(picks, choice->currentData()); });
    });
  };
  on_pick(size_, [](Selection& s, const QVariant& v) { s.sizes = {v.toULongLong()}; });
  on_pick(mode_, [](Selection& s, const QVariant& v) { s.modes = {v.toString().toStdString()}; });
  on_pick(key_bits_, [](Selection& s, const QVariant& v) { s.key_bits = {v.toUInt()}; });
  on_pick(direction_, [](Selection& s, const QVariant& v) {
    s.directions = {static_cast<Direction>(v.toInt())};
  });
  connect(one_message_, &QCheckBox::clicked, this, [this](bool is_ticked) {
    change([&](Selection& picks) { picks.is_one_message = is_ticked; });
  });
  setLayout(make_row({variants_, size_, mode_, key_bits_, direction_, one_message_}));
  layout()->setContentsMargins({});
  reset(bench::kDefaultTrialBytes);
}

void Pickers::reset(uint64_t bytes) {
  for (size_t i = 0; i < selections_.size(); ++i) {
    Selection& picks = selections_.at(i) = selection_of(static_cast<Study>(i), bytes);
    if (picks.modes.empty()) picks.modes = {plan(picks).front().mode};
    picks.key_bits = {256};
    picks.directions = {Direction::encrypt};
  }
  // Start with the two variants that files use under the default settings.
  selections_.at(static_cast<size_t>(Study::scopes)).variants =
      selection_of(Study::cost, bytes).variants;
  Q_EMIT changed();
}

void Pickers::include(const bench::Trial& trial) {
  Selection& picks = selections_.at(static_cast<size_t>(study_));
  if (picks.modes.size() == 1 && bench::find_mode(trial.mode) != nullptr)
    picks.modes = {trial.mode};
  if (key_bits_->findData(trial.key_bits) >= 0) picks.key_bits = {trial.key_bits};
  picks.directions = {trial.direction};
  if (bench::find_variant(trial.variant) != nullptr &&
      bench::find_variant(trial.variant)->handles_files && !is_about_files(study_))
    picks.is_one_message = trial.is_one_message;
  Q_EMIT changed();
}

void Pickers::change(const std::function<void(Selection&)>& edit) {
  edit(selections_.at(static_cast<size_t>(study_)));
  Q_EMIT changed();
}

void Pickers::show_study(Study study, bool is_recorded) {
  study_ = study;
  const Selection& picks = selection();
  const bool is_published_study = study == Study::ladder;
  const bool is_editable = !is_published_study && !is_about_files(study);
  show_variants();
  variants_->setVisible(!is_published_study);
  show_choice(*size_, qulonglong{picks.sizes.front()}, !is_recorded && picks.sizes.size() == 1);
  show_choice(*mode_, shown(picks.modes.front()), is_editable);
  show_choice(*key_bits_, picks.key_bits.front(), !is_about_files(study));
  show_choice(*direction_, static_cast<int>(picks.directions.front()), !is_published_study);
  one_message_->setChecked(picks.is_one_message);
  one_message_->setVisible(is_editable && std::ranges::any_of(picks.modes, [](const auto& mode) {
                             return bench::find_mode(mode)->can_be_one_message();
                           }));
}

void Pickers::show_variants() {
  const Selection& picks = selection();
  int count = 0;
  for (QAction* action : variant_menu_->actions()) {
    const bench::VariantInfo* variant = bench::find_variant(action->text().toStdString());
    if (variant == nullptr) continue;
    action->setEnabled((variant->handles_files || !is_about_files(study_)) &&
                       std::ranges::any_of(picks.modes, [&](const std::string& mode) {
                         return variant->has(mode, picks.directions.front());
                       }));
    action->setChecked(action->isEnabled() && std::ranges::count(picks.variants, variant->id) > 0);
    count += action->isChecked() ? 1 : 0;
  }
  variants_->setText(count == 1 ? tr("1 variant") : tr("%1 variants").arg(count));
}

}  // namespace warpseal::ui
