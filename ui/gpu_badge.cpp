#include "ui/gpu_badge.h"

#include <QTimer>

#include "ui/common/strings.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {

GpuBadge::GpuBadge(const Workspace& workspace) : workspace_(workspace) {
  text_->setProperty("ink", "muted");
  text_->setMaximumWidth(340);
  setLayout(make_row({icon_, text_}, 6));
  layout()->setContentsMargins({});
  auto* ticker = new QTimer(this);
  connect(ticker, &QTimer::timeout, this, &GpuBadge::refresh);
  ticker->start(200);
  refresh();
}

void GpuBadge::refresh() {
  const GpuStatus status = workspace_.gpu_status();
  QString text = tr("Using the CPU");
  QString help;
  Tone tone = Tone::neutral;
  if (status.state == GpuStatus::State::starting) {
    text = tr("Starting the GPU…");
  } else if (status.state == GpuStatus::State::ready) {
    text = shown(status.device.name);
    help =
        tr("This graphics card is ready to encrypt, by the method %1.").arg(shown(status.kernel));
    tone = Tone::good;
  } else if (status.reason) {
    const bool requires_gpu = workspace_.preferences().engine == EngineChoice::gpu;
    // Give the reason only to users who have a card or require one.
    if (requires_gpu || workspace_.has_card()) {
      text = (requires_gpu ? tr("No GPU: %1") : tr("Using the CPU: %1"))
                 .arg(shown(status.reason->cause()));
    }
    help = explanation(*status.reason);
    tone = requires_gpu ? Tone::bad : Tone::neutral;
  }
  set_tooltip(this, help);
  if (text == text_->text()) return;
  text_->setText(text);
  icon_->set_icon(tone_icon(tone));
}

}  // namespace warpseal::ui
