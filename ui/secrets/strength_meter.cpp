#include "ui/secrets/strength_meter.h"

#include <algorithm>

#include "core/keys/strength.h"

namespace warpseal::ui {
namespace {

constexpr int kFairBits = 40;
constexpr int kStrongBits = 64;
constexpr int kFullBarBits = 80;

}  // namespace

StrengthMeter::StrengthMeter(const QString& name) : verdict_(make_note({}, name)) {
  bar_->setRange(0, kFullBarBits);
  bar_->setTextVisible(false);
  bar_->setAccessibleName(tr("Passphrase strength"));
  verdict_->setWordWrap(false);
  verdict_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  verdict_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Easy to guess")));
  setLayout(make_row({bar_, verdict_}));
  layout()->setContentsMargins({});
  judge({});
}

void StrengthMeter::judge(ByteView utf8) {
  const int bits = utf8.empty() ? 0 : static_cast<int>(estimate_bits(utf8));
  std::pair verdict(tr("Easy to guess"), Tone::bad);
  if (bits >= kFairBits) verdict = {tr("Fair"), Tone::warning};
  if (bits >= kStrongBits) verdict = {tr("Strong"), Tone::good};
  if (utf8.empty()) verdict = {tr("Strength"), Tone::neutral};
  bar_->setValue(utf8.empty() ? 0 : std::clamp(bits, 4, kFullBarBits));
  set_style_property(bar_, "ink", tone_name(verdict.second));
  set_note(verdict_, verdict.first, verdict.second);
}

}  // namespace warpseal::ui
