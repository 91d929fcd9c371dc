#include <algorithm>
#include <cmath>

#include <QMouseEvent>
#include <QPainter>

#include "ui/bench/charts.h"

namespace warpseal::ui {

/// Maps values to x coordinates, leaving room at the right for the longest bar's text.
class BarChart::Scale {
 public:
  Scale(const std::vector<Bar>& bars, bool logarithmic, double left, double right)
      : is_log_(logarithmic), left_(left), right_(right) {
    double least = 1;
    for (const Bar& bar : bars) {
      for (const double value : {bar.value, bar.overlay}) {
        most_ = std::max(most_, value);
        if (value > 0) least = std::min(least, value);
      }
    }
    floor_ = std::pow(10, std::floor(std::log10(least / 2)));
    if (most_ <= (is_log_ ? floor_ : 0)) most_ = is_log_ ? 10 * floor_ : 1;
    // The axis ends on a tick, at or beyond the longest bar.
    step_ = round_step(most_, 7);
    most_ = is_log_ ? std::pow(10, std::ceil(std::log10(most_))) : step_ * std::ceil(most_ / step_);
  }

  double left() const { return left_; }

  double operator()(double value) const {
    const double share = is_log_
                             ? std::log(std::max(value, floor_) / floor_) / std::log(most_ / floor_)
                             : value / most_;
    return left_ + share * (right_ - left_);
  }

  std::vector<double> ticks() const {
    std::vector<double> ticks{is_log_ ? floor_ : 0};
    while (true) {
      const double next = is_log_ ? ticks.back() * 10 : ticks.back() + step_;
      if (next > most_ * 1.001) return ticks;
      ticks.push_back(next);
    }
  }

 private:
  bool is_log_;
  double left_;
  double right_;
  double floor_ = 1;
  double most_ = 0;
  double step_ = 1;
};

BarChart::BarChart() {
  setObjectName("barChart");
}

void BarChart::show_view(const ViewContent& view, bool logarithmic,
                         const QString& selected_variant) {
  bars_ = view.bars;
  legend_ = view.legend;
  empty_text_ = view.empty_text;
  is_logarithmic_ = logarithmic;
  selected_ = selected_variant;
  setAccessibleName(view.question);
  setAccessibleDescription(tr("A bar chart. The Table button shows the same figures as text."));
  setMinimumHeight(static_cast<int>(bars_.size()) * fontMetrics().height() +
                   3 * fontMetrics().height());
  update();
}

QRectF BarChart::row_area(size_t row) const {
  const double line = fontMetrics().height();
  const double pitch = std::min(
      (height() - 2.6 * line) / static_cast<double>(std::max<size_t>(bars_.size(), 1)), 3.4 * line);
  return {0, pitch * static_cast<double>(row), static_cast<double>(width()), pitch};
}

void BarChart::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  if (bars_.empty()) {
    painter.setPen(colors().muted);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, empty_text_);
    return;
  }
  int label_width = 0;
  int words_width = 0;
  for (const Bar& bar : bars_) {
    label_width = std::max(label_width, fontMetrics().horizontalAdvance(bar.label));
    if (bar.value > 0)
      words_width = std::max(words_width, fontMetrics().horizontalAdvance(bar.figure + bar.note));
  }
  const Scale scale(bars_, is_logarithmic_, std::min(label_width, width() * 2 / 5) + 18,
                    width() - std::clamp(words_width + 40, 120, std::max(120, width() / 2)));
  const double bottom = row_area(bars_.size()).top();
  for (const double tick : scale.ticks()) {
    painter.setPen(colors().border);
    painter.drawLine(QLineF(scale(tick), bottom, scale(tick), bottom + 4));
    painter.setPen(colors().muted);
    painter.drawText(QRectF(scale(tick) - 40, bottom + 4, 80, fontMetrics().height()),
                     Qt::AlignCenter, QLocale().toString(tick, 'g', 6));
  }
  painter.setPen(colors().border);
  painter.drawPolyline(QPolygonF(
      {{scale.left(), 0}, {scale.left(), bottom}, {scale(scale.ticks().back()), bottom}}));
  for (size_t row = 0; row < bars_.size(); ++row) draw_row(painter, scale, row);
  draw_legend(painter);
}

void BarChart::draw_row(QPainter& painter, const Scale& scale, size_t row) const {
  const Bar& bar = bars_[row];
  const QRectF area = row_area(row);
  const auto write = [&](const QString& text, const QColor& color, double from, double to,
                         int alignment) {
    painter.setPen(color);
    // A text that is too long takes a second line, if the row has room for one.
    const bool wraps = area.height() >= 2 * fontMetrics().height();
    painter.drawText(QRectF(from, area.top(), to - from, area.height()),
                     alignment | Qt::AlignVCenter | Qt::TextWordWrap,
                     wraps ? text
                           : painter.fontMetrics().elidedText(text, Qt::ElideRight,
                                                              static_cast<int>(to - from)));
    return from + painter.fontMetrics().horizontalAdvance(text);
  };
  if (bar.variant == selected_) painter.fillRect(area, colors().tint);
  write(bar.label, bar.value == 0 ? colors().muted : colors().text, 0, scale.left() - 10,
        Qt::AlignRight);

  const double length = bar.value == 0 ? 0 : std::max(scale(bar.value) - scale.left(), 2.0);
  painter.fillRect(
      QRectF(scale.left(), area.top() + area.height() * 0.16, length, area.height() * 0.68),
      colors().*bar.ink);
  double x = scale.left() + length;
  if (bar.overlay > 0) {
    painter.fillRect(
        QRectF(scale.left(), area.center().y() - 1, scale(bar.overlay) - scale.left(), 2),
        colors().text);
    painter.fillRect(QRectF(scale(bar.overlay) - 1, area.center().y() - 5, 2, 10), colors().text);
    x = std::max(x, scale(bar.overlay));
  }
  QFont bold = font();
  bold.setBold(true);
  painter.setFont(bold);
  x = write(bar.figure, colors().text, x + 6, area.right(), Qt::AlignLeft);
  painter.setFont(font());
  write(bar.note, bar.has_failed ? colors().bad : colors().muted,
        x + (bar.figure.isEmpty() ? 2 : 12), area.right(), Qt::AlignLeft);
}

void BarChart::draw_legend(QPainter& painter) const {
  const int line = fontMetrics().height();
  const double top = row_area(bars_.size()).top() + line + 8;
  double right = width();
  for (auto entry = legend_.rbegin(); entry != legend_.rend(); ++entry) {
    right -= fontMetrics().horizontalAdvance(entry->first) + 10;
    painter.setPen(colors().muted);
    painter.drawText(QRectF(right, top, width() - right, line), Qt::AlignVCenter, entry->first);
    right -= 14;
    painter.fillRect(QRectF(right, top + line / 2.0 - 4, 9, 9), colors().*entry->second);
  }
}

void BarChart::mousePressEvent(QMouseEvent* event) {
  for (size_t row = 0; row < bars_.size(); ++row) {
    if (row_area(row).contains(event->position()))
      return Q_EMIT variant_clicked(QString(bars_[row].variant));
  }
}

}  // namespace warpseal::ui
