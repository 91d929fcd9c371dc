#include "ui/widgets/labels.h"

#include <QStylePainter>

#include "ui/widgets/announcer.h"

namespace warpseal::ui {

ElidedLabel::ElidedLabel(const QString& name) {
  setObjectName(name);
  setTextFormat(Qt::PlainText);
}

QSize ElidedLabel::minimumSizeHint() const {
  return {0, fontMetrics().height()};
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
  QStylePainter(this).drawItemText(
      contentsRect(), static_cast<int>(alignment()), palette(), isEnabled(),
      fontMetrics().elidedText(text(), Qt::ElideMiddle, contentsRect().width() + 1),
      foregroundRole());
}

Banner::Banner(const QString& name) {
  setObjectName(name);
  text_->setWordWrap(true);
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  // A long name without spaces must not widen the window.
  text_->setMinimumWidth(1);
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(10, 7, 10, 7);
  row->addWidget(icon_, 0, Qt::AlignTop);
  row->addWidget(text_, 1);
  hide();
}

void Banner::show_message(Tone tone, const QString& text) {
  show_quietly(tone, text);
  announce(this, text);
}

void Banner::show_quietly(Tone tone, const QString& text) {
  icon_->set_icon(tone_icon(tone));
  text_->setText(text);
  set_style_property(this, "tone", tone_name(tone));
  setVisible(!text.isEmpty());
}

}  // namespace warpseal::ui
