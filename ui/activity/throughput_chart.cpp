#include "ui/activity/throughput_chart.h"

#include <QLineSeries>

#include "ui/common/theme.h"

namespace warpseal::ui {

ThroughputChart::ThroughputChart() : ChartView(tr("Throughput over time"), "throughputChart") {
  chart()->addAxis(time_axis_, Qt::AlignBottom);
  chart()->addAxis(rate_axis_, Qt::AlignLeft);
  chart()->legend()->setAlignment(Qt::AlignRight);
  chart()->legend()->setReverseMarkers(true);
  time_axis_->setGridLineVisible(false);
  const std::array names{tr("Reading"), tr("Cipher"), tr("Writing")};
  for (size_t stage = 0; stage < bands_.size(); ++stage) {
    QAreaSeries* band = bands_[stage] =
        new QAreaSeries(new QLineSeries(this), new QLineSeries(this));
    band->setName(names[stage]);
    chart()->addSeries(band);
    band->attachAxis(time_axis_);
    band->attachAxis(rate_axis_);
  }
  connect(&Theme::instance(), &Theme::changed, this, &ThroughputChart::colour_bands);
  colour_bands();
  restyle();
  show_history({});
}

void ThroughputChart::show_history(const ThroughputHistory& history) {
  const std::vector<ThroughputHistory::Interval> curve = history.curve();
  double peak = 0;
  for (const auto& interval : curve) peak = std::max(peak, interval.bytes_per_second());
  const bool in_gigabytes = peak == 0 || peak >= 1e9;
  const bool in_minutes = curve.back().end_seconds > 180;
  const double rate_unit = in_gigabytes ? 1e9 : 1e6;
  const double time_unit = in_minutes ? 60 : 1;

  std::array<QList<QPointF>, 4> edges;
  for (const auto& interval : curve) {
    const double time = interval.end_seconds / time_unit;
    const double busy = interval.busy_seconds();
    const double scale = busy > 0 ? interval.bytes_per_second() / rate_unit / busy : 0;
    edges[0].append({time, 0});
    edges[1].append({time, scale * interval.work.read_seconds});
    edges[2].append({time, scale * (interval.work.read_seconds + interval.work.cipher_seconds)});
    edges[3].append({time, scale * busy});
  }
  for (size_t stage = 0; stage < bands_.size(); ++stage) {
    bands_[stage]->lowerSeries()->replace(edges[stage]);
    bands_[stage]->upperSeries()->replace(edges[stage + 1]);
  }
  rate_axis_->setLabelFormat(in_gigabytes ? tr("%g GB/s") : tr("%g MB/s"));
  time_axis_->setLabelFormat(in_minutes ? tr("%g min") : tr("%g s"));
  fit_axis(*rate_axis_, peak > 0 ? std::max(peak / rate_unit, 1.0) : 3, 4);
  fit_axis(*time_axis_, std::max(curve.back().end_seconds / time_unit, 1.0), 10);
}

void ThroughputChart::colour_bands() {
  const std::array fills{colors().reading, colors().gpu, colors().writing};
  for (size_t stage = 0; stage < bands_.size(); ++stage) {
    bands_[stage]->setBrush(fills[stage]);
    bands_[stage]->setPen(QPen(Qt::transparent, 0));
  }
}

}  // namespace warpseal::ui
