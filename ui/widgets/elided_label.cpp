#include "ui/widgets/elided_label.h"

#include <QStylePainter>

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

}  // namespace warpseal::ui
