#include "ui/widgets/chart_view.h"

#include <algorithm>

#include <QPainter>

namespace warpseal::ui {
namespace {

constexpr double kLabelGap = 6;
constexpr double kSwatch = 9;

double share_along(const Axis& axis, double value) {
  return (value - axis.least) / (axis.most - axis.least);
}

QPen pen_for(const Trace::Style& style) {
  using enum Trace::Shape;
  if (style.shape == band) return {Qt::transparent, 0};
  return {colors().*style.ink, style.shape == line ? 1.5 : 2,
          style.shape == dotted_line ? Qt::DotLine : Qt::SolidLine};
}

/// Draws one plot on a widget, for one paint event.
class PlotPainter {
 public:
  PlotPainter(QWidget& widget, const Plot& plot)
      : widget_(widget), plot_(plot), lettering_(widget.font()) {
    lettering_.setPointSizeF(lettering_.pointSizeF() * 0.9);
  }

  void paint() {
    if (plot_.traces.empty()) return;
    QPainter painter(&widget_);
    painter.setFont(lettering_);
    line_ = painter.fontMetrics().height();
    area_ = widget_.rect();
    if (plot_.has_legend_beside) {
      draw_legend_beside(painter);
    } else {
      draw_legend_below(painter);
    }
    const double overhang = width_of(plot_.bottom.ticks.back().label) / 2;
    area_.adjust(room_for(plot_.left), line_,
                 -std::max(room_for(plot_.right), overhang + kLabelGap),
                 -kLabelGap - line_ * (plot_.bottom.title.isEmpty() ? 1 : 2.2));
    draw_bottom_axis(painter);
    draw_side_axis(painter, plot_.left, /*is_right=*/false);
    draw_side_axis(painter, plot_.right, /*is_right=*/true);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Trace& trace : plot_.traces) draw_trace(painter, trace);
  }

 private:
  [[nodiscard]] double width_of(const QString& text) const {
    return QFontMetricsF(lettering_).horizontalAdvance(text);
  }

  [[nodiscard]] double room_for(const Axis& axis) const {
    double widest = 0;
    for (const Axis::Tick& tick : axis.ticks) widest = std::max(widest, width_of(tick.label));
    return widest + 2 * kLabelGap + (axis.title.isEmpty() ? 0 : line_);
  }

  [[nodiscard]] double x_of(double value) const {
    return area_.left() + area_.width() * share_along(plot_.bottom, value);
  }

  [[nodiscard]] double y_of(const Axis& axis, double value) const {
    return area_.bottom() - area_.height() * share_along(axis, value);
  }

  /// Draws `text` so that the edges that `alignment` names lie at `anchor`.
  static void write(QPainter& painter, QPointF anchor, Qt::Alignment alignment,
                    const QString& text) {
    painter.setPen(colors().muted);
    painter.drawText(QRectF(anchor, anchor), static_cast<int>(alignment) | Qt::TextDontClip, text);
  }

  [[nodiscard]] double entry_width(const Trace& trace) const {
    return kSwatch + 3 * kLabelGap + width_of(trace.style.name);
  }

  static void draw_entry(QPainter& painter, QPointF start, const Trace::Style& style) {
    painter.fillRect(
        QRectF(start.x(), start.y() - kSwatch / 2, kSwatch, kSwatch),
        QBrush(colors().*style.ink,
               style.shape == Trace::Shape::dotted_line ? Qt::Dense4Pattern : Qt::SolidPattern));
    write(painter, start + QPointF(kSwatch + kLabelGap, 0), Qt::AlignVCenter, style.name);
  }

  void draw_legend_beside(QPainter& painter) {
    double widest = 0;
    for (const Trace& trace : plot_.traces) widest = std::max(widest, entry_width(trace));
    area_.adjust(0, 0, -widest - kLabelGap, 0);
    const double pitch = line_ + kLabelGap;
    QPointF start(widget_.width() - widest,
                  pitch * (static_cast<double>(plot_.traces.size()) - 0.5));
    for (const Trace& trace : plot_.traces) {
      draw_entry(painter, start, trace.style);
      start.ry() -= pitch;
    }
  }

  void draw_legend_below(QPainter& painter) {
    std::vector<QPointF> starts;
    QPointF next;
    double widest = 0;
    for (const Trace& trace : plot_.traces) {
      if (next.x() > 0 && next.x() + entry_width(trace) > widget_.width())
        next = {0, next.y() + line_};
      starts.push_back(next);
      widest = std::max(widest, next.rx() += entry_width(trace));
    }
    area_.adjust(0, 0, 0, -next.y() - line_ - kLabelGap);
    const QPointF origin(std::max(0.0, widget_.width() - widest) / 2,
                         widget_.height() - next.y() - line_ / 2);
    for (size_t i = 0; i < starts.size(); ++i)
      draw_entry(painter, origin + starts[i], plot_.traces[i].style);
  }

  void draw_bottom_axis(QPainter& painter) const {
    double free_from = 0;
    for (const Axis::Tick& tick : plot_.bottom.ticks) {
      const double x = x_of(tick.place);
      painter.setPen(colors().border);
      painter.drawLine(
          QLineF(x, plot_.bottom.has_grid ? area_.top() : area_.bottom(), x, area_.bottom() + 4));
      if (x - width_of(tick.label) / 2 < free_from) continue;
      free_from = x + width_of(tick.label) / 2 + kLabelGap;
      write(painter, {x, area_.bottom() + kLabelGap}, Qt::AlignHCenter, tick.label);
    }
    write(painter, {area_.center().x(), area_.bottom() + kLabelGap + 1.2 * line_}, Qt::AlignHCenter,
          plot_.bottom.title);
  }

  void draw_side_axis(QPainter& painter, const Axis& axis, bool is_right) const {
    if (axis.ticks.empty()) return;
    const double x = is_right ? area_.right() : area_.left();
    const double outwards = is_right ? 1 : -1;
    painter.setPen(colors().border);
    painter.drawLine(QLineF(x, area_.top(), x, area_.bottom()));
    for (const Axis::Tick& tick : axis.ticks) {
      const double y = y_of(axis, tick.place);
      painter.setPen(colors().border);
      painter.drawLine(
          QLineF(x + 4 * outwards, y, axis.has_grid ? x - area_.width() * outwards : x, y));
      write(painter, {x + kLabelGap * outwards, y},
            Qt::AlignVCenter | (is_right ? Qt::AlignLeft : Qt::AlignRight), tick.label);
    }
    painter.translate(x + (room_for(axis) - line_ / 2) * outwards, area_.center().y());
    painter.rotate(-90);
    write(painter, {}, Qt::AlignCenter, axis.title);
    painter.resetTransform();
  }

  void draw_trace(QPainter& painter, const Trace& trace) const {
    const Axis& axis = trace.style.uses_right_axis ? plot_.right : plot_.left;
    QPolygonF outline = trace.points;
    std::ranges::reverse_copy(trace.floor, std::back_inserter(outline));
    for (QPointF& point : outline) point = {x_of(point.x()), y_of(axis, point.y())};
    painter.setPen(pen_for(trace.style));
    painter.setBrush(colors().*trace.style.ink);
    if (trace.style.shape == Trace::Shape::band) return painter.drawPolygon(outline);
    painter.drawPolyline(outline);
    if (trace.style.shape != Trace::Shape::marked_line) return;
    for (const QPointF& point : outline) painter.drawEllipse(point, 2, 2);
  }

  QWidget& widget_;
  const Plot& plot_;
  QFont lettering_;
  double line_ = 0;
  QRectF area_;
};

}  // namespace

ChartView::ChartView(const QString& spoken_name, const QString& name) {
  setObjectName(name);
  setAccessibleName(spoken_name);
  connect(&Theme::instance(), &Theme::changed, this, qOverload<>(&QWidget::update));
}

void ChartView::show_plot(Plot plot) {
  plot_ = std::move(plot);
  update();
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
  PlotPainter(*this, plot_).paint();
}

}  // namespace warpseal::ui
