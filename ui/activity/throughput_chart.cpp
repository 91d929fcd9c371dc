#include "ui/activity/throughput_chart.h"

#include <algorithm>
#include <array>

namespace warpseal::ui {
namespace {

constexpr size_t kMaxMoments = 400;
constexpr double kSmoothingSeconds = 0.2;

}  // namespace

double ThroughputHistory::Interval::bytes_per_second() const {
  return seconds > 0 ? static_cast<double>(work.bytes()) / seconds : 0;
}

double ThroughputHistory::Interval::busy_seconds() const {
  return work.read_seconds + work.cipher_seconds + work.write_seconds;
}

void ThroughputHistory::add(double seconds, const WorkCounts& total, double cpu_seconds) {
  const size_t count = moments_.size();
  // Always keep the newest sample, but drop the last one if it came too soon after its predecessor.
  if (count > 1 && moments_[count - 1].seconds - moments_[count - 2].seconds < least_gap_seconds_) {
    moments_.pop_back();
  }
  moments_.push_back({seconds, total, cpu_seconds});
  if (moments_.size() <= kMaxMoments) return;
  for (size_t i = 0; i <= kMaxMoments / 2; ++i) moments_[i] = moments_[2 * i];
  moments_.resize(kMaxMoments / 2 + 1);
  least_gap_seconds_ = 2 * seconds / kMaxMoments;
}

std::vector<ThroughputHistory::Interval> ThroughputHistory::curve() const {
  std::vector<Interval> curve;
  for (size_t i = 0; i < moments_.size(); ++i)
    curve.push_back(ending_at(i, std::max(kSmoothingSeconds, moments_.back().seconds / 30)));
  // The first moments, before any work, have no interval of their own.
  const auto first =
      std::ranges::find_if(curve, [](const Interval& each) { return each.work.bytes() > 0; });
  if (first == curve.end() || first->end_seconds > kSmoothingSeconds) return curve;
  curve.erase(curve.begin(), first);
  curve.insert(curve.begin(),
               {0, curve.front().seconds, curve.front().work, curve.front().cpu_seconds});
  return curve;
}

ThroughputHistory::Interval ThroughputHistory::last(double seconds) const {
  return ending_at(moments_.size() - 1, seconds);
}

ThroughputHistory::Interval ThroughputHistory::ending_at(size_t index, double seconds) const {
  const Moment& end = moments_[index];
  while (index > 0 && end.seconds - moments_[index].seconds < seconds) --index;
  const Moment& start = moments_[index];
  return {end.seconds,
          end.seconds - start.seconds,
          {end.total.gpu_bytes - start.total.gpu_bytes, end.total.cpu_bytes - start.total.cpu_bytes,
           end.total.read_seconds - start.total.read_seconds,
           end.total.cipher_seconds - start.total.cipher_seconds,
           end.total.write_seconds - start.total.write_seconds},
          end.cpu_seconds - start.cpu_seconds};
}

ThroughputChart::ThroughputChart() : ChartView(tr("Speed over time"), "throughputChart") {
  show_history({}, /*has_ended=*/false);
}

void ThroughputChart::show_history(const ThroughputHistory& history, bool has_ended) {
  const std::vector<ThroughputHistory::Interval> curve = history.curve();
  double peak = 0;
  for (const auto& interval : curve) peak = std::max(peak, interval.bytes_per_second());
  const bool in_gigabytes = peak == 0 || peak >= 1e9;
  const double rate_unit = in_gigabytes ? 1e9 : 1e6;
  const double seconds = std::max(curve.back().end_seconds, has_ended ? 1e-3 : 1.0);
  auto [time_unit, time_label] = std::pair(1.0, tr("%L1 s"));
  if (seconds > 180) std::tie(time_unit, time_label) = std::pair(60, tr("%L1 min"));
  if (seconds < 1) std::tie(time_unit, time_label) = std::pair(1e-3, tr("%L1 ms"));

  std::array<QList<QPointF>, 4> edges;
  QList<QPointF> load;
  double most_percent = 100;
  for (const auto& interval : curve) {
    const double time = interval.end_seconds / time_unit;
    load.append({time, interval.seconds > 0 ? 100 * interval.cpu_seconds / interval.seconds : 0});
    most_percent = std::max(most_percent, load.last().y());
    const double busy = interval.busy_seconds();
    const double scale = busy > 0 ? interval.bytes_per_second() / rate_unit / busy : 0;
    edges[0].append({time, 0});
    edges[1].append({time, scale * interval.work.read_seconds});
    edges[2].append({time, scale * (interval.work.read_seconds + interval.work.cipher_seconds)});
    edges[3].append({time, scale * busy});
  }
  Plot plot{.bottom = round_axis(seconds / time_unit, 10, time_label),
            .left = round_axis(peak > 0 ? peak / rate_unit : 3, 4,
                               in_gigabytes ? tr("%L1 GB/s") : tr("%L1 MB/s")),
            .right = round_axis(most_percent, 4, "%1%"),
            .traces = {{{tr("Reading"), &Colors::reading, Trace::Shape::band}, edges[1], edges[0]},
                       {{tr("Computing"), &Colors::gpu, Trace::Shape::band}, edges[2], edges[1]},
                       {{tr("Writing"), &Colors::writing, Trace::Shape::band}, edges[3], edges[2]},
                       {{.name = tr("CPU load"),
                         .ink = &Colors::text,
                         .shape = Trace::Shape::line,
                         .uses_right_axis = true},
                        load}},
            .has_legend_beside = true};
  plot.left.has_grid = true;
  show_plot(std::move(plot));
}

}  // namespace warpseal::ui
