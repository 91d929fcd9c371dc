#include <algorithm>
#include <cmath>

#include <QCoreApplication>

#include "core/base/text.h"
#include "core/bench/bench.h"
#include "ui/bench/views.h"
#include "ui/common/strings.h"

namespace warpseal::ui {
namespace {

using bench::Direction;
using bench::Result;
using bench::Scope;
using bench::Study;

class StudyView {
  Q_DECLARE_TR_FUNCTIONS(StudyView)

 public:
  explicit StudyView(const ViewInput& input)
      : picks_(input.picks),
        study_(input.picks.study),
        measure_(input.measure),
        // The ladder's marks show published figures, so a saved run is shown only by itself.
        report_(study_ == Study::ladder && input.report.results.empty() ? input.overlay
                                                                        : input.report),
        results_(results_in(report_)),
        saved_(&report_ == &input.overlay ? decltype(saved_)() : results_in(input.overlay)) {}

  ViewContent content() const {
    ViewContent view{.title = title(), .tables = {table()}, .headline = shown(verdict(report_))};
    view.legend = {{tr("GPU"), &Colors::gpu}, {tr("CPU"), &Colors::cpu}};
    if (!saved_.empty()) view.legend.emplace_back(tr("Saved run"), &Colors::text);
    if (study_ == Study::sizes || study_ == Study::sweep) {
      add_curves(results_, /*is_overlay=*/false, view.curves);
      add_curves(saved_, /*is_overlay=*/true, view.curves);
      view.x_is_bytes = study_ == Study::sizes;
      view.x_title = view.x_is_bytes ? tr("Size") : tr("Threads a block");
      view.finding = view.x_is_bytes ? crossover_finding() : sweep_finding();
      if (view.curves.empty()) view.bars = bars();
      return view;
    }
    view.bars = bars();
    view.finding = message_notes();
    if (measure_ == Measure::energy) describe_energy(view);
    if (study_ == Study::scopes) describe_files(view);
    if (study_ == Study::cost) describe_cost(view);
    if (study_ == Study::ladder) describe_ladder(view);
    return view;
  }

 private:
  static QString figure(double value) { return shown(format_figure(value)); }
  static QString size_text(uint64_t bytes) { return shown(format_binary_size(bytes)); }

  static QString scope_text(Scope scope) {
    return QStringList{tr("kernel"), tr("with transfers"), tr("file to file")}.at(
        static_cast<int>(scope));
  }

  std::vector<const Result*> results_in(const bench::Report& report) const {
    std::vector<const Result*> results;
    for (const Result& result : report.results) {
      if (measure_ != Measure::energy || result.joules_per_gb > 0) results.push_back(&result);
    }
    return results;
  }

  double value_of(const Result& result) const {
    if (measure_ == Measure::energy) return result.joules_per_gb;
    return measure_ == Measure::cpu_time ? result.cpu_seconds_per_gb : result.gb_per_s();
  }

  bool encrypts() const { return picks_.directions.front() == Direction::encrypt; }

  QString title() const {
    QString work = tr("AES-%1").arg(picks_.key_bits.front());
    if (picks_.modes.size() == 1) work += '-' + shown(bench::upper_case(picks_.modes.front()));
    if (picks_.sizes.size() == 1)
      work += ", " + size_text(results_.empty() ? picks_.sizes[0] : results_[0]->trial.bytes);
    const QString done = encrypts() ? tr("encrypted") : tr("decrypted");
    if (measure_ == Measure::energy) return tr("Joules for each GB %1: %2").arg(done, work);
    switch (study_) {
      case Study::scopes:
        return tr("How fast are files %1, on the GPU and on the CPU? %2, GB/s").arg(done, work);
      case Study::cost:
        return tr("CPU seconds for each GB of a file %1: %2").arg(done, work);
      case Study::ladder:
        return tr("What each step gains over %1: %2").arg(shown(bench::ladder()[0].variant), work);
      case Study::sweep:
        return tr("The coarsened variant by launch shape: %1, GB/s").arg(work);
      case Study::sizes:
        return tr("GB/s %1, against size: %2").arg(done, work);
      default:
        return tr("GB/s %1 by the kernel alone: %2").arg(done, work);
    }
  }

  static QString name_of(const Result& result) {
    const QString name = shown(result.trial.variant);
    return is_from_earlier_kernel(result) ? tr("%1 (earlier kernel)").arg(name) : name;
  }

  QString label_of(const Result& result) const {
    const bench::Trial& trial = result.trial;
    QString name = name_of(result);
    QString engine = result.on_gpu ? tr("GPU (%1)").arg(name) : tr("CPU (%1)").arg(name);
    if (study_ == Study::modes) return shown(bench::upper_case(trial.mode)) + "  " + name;
    if (study_ == Study::cost) return engine;
    if (study_ == Study::scopes)
      return engine + ", " +
             (trial.scope == Scope::kernel ? tr("in memory") : scope_text(trial.scope));
    if (study_ != Study::sizes || !result.on_gpu) return name;
    return name + ", " + scope_text(trial.scope);
  }

  QString message_notes() const {
    if (study_ == Study::modes && !results_.empty()) {
      return picks_.is_one_message
                 ? tr("Each mode but XTS ran as one message, so a chain that cannot be split had "
                      "one thread.")
                 : tr("Chained modes and GCM ran as independent messages of 16 KiB, and XTS as "
                      "units of 4 KiB, on OpenSSL too.");
    }
    return results_.empty() ? QString() : shown(message_note(results_.back()->trial));
  }

  /// Returns the fastest file-to-file result on the GPU or the CPU, or null.
  const Result* best_on_files(bool on_gpu) const {
    const Result* best = nullptr;
    for (const Result* result : results_) {
      if (result->on_gpu == on_gpu && result->trial.scope == Scope::file &&
          result->gb_per_s() > (best != nullptr ? best->gb_per_s() : 0))
        best = result;
    }
    return best;
  }

  /// Fills each engine's phrase with its best figure, and joins those that have one.
  QString by_engine(const QString& gpu_phrase, const QString& cpu_phrase) const {
    QStringList parts;
    for (const bool on_gpu : {true, false}) {
      if (const Result* best = best_on_files(on_gpu))
        parts << (on_gpu ? gpu_phrase : cpu_phrase).arg(figure(value_of(*best)));
    }
    return parts.join(tr(" and "));
  }

  void describe_files(ViewContent& view) const {
    view.finding =
        tr("From file to file, the input is cached and the output is synced. A drive can vary by a "
           "third between runs.");
    const QString rates = by_engine(tr("%1 GB/s on the GPU"), tr("%1 GB/s on the CPU"));
    if (rates.isEmpty()) return;
    view.headline.prepend(
        (encrypts() ? tr("Files are encrypted at %1. ") : tr("Files are decrypted at %1. "))
            .arg(rates));
  }

  void describe_cost(ViewContent& view) const {
    view.finding =
        tr("The whole process's time, for a file that is read from the drive and synced. "
           "Less is better.");
    const QString costs = by_engine(tr("%1 s with the GPU"), tr("%1 s with OpenSSL alone"));
    view.headline =
        costs.isEmpty() ? QString() : tr("A GB keeps the processor busy for %1.").arg(costs);
    const bench::Ceilings& limits = report_.machine.ceilings;
    if (costs.isEmpty() || limits.file_copy_cpu_seconds_per_gb <= 0) return;
    const QString copy = figure(limits.file_copy_cpu_seconds_per_gb);
    view.headline += ' ' + tr("A plain copy takes %1 s.").arg(copy);
    view.bars.push_back({tr("Plain copy"),
                         "copy",
                         {{limits.file_copy_cpu_seconds_per_gb, &Colors::muted}},
                         copy,
                         tr("at %1 GB/s").arg(figure(limits.file_copy))});
  }

  void describe_energy(ViewContent& view) const {
    view.finding = shown(bench::kEnergyNote) + ' ' + tr("Less is better.");
    view.legend.erase(view.legend.begin() + 1);
    if (results_.empty()) {
      view.headline = report_.results.empty() ? QString() : tr("No card here counts its energy.");
      view.empty_text = view.headline;
      return;
    }
    const Result& least = **std::ranges::min_element(results_, {}, &Result::joules_per_gb);
    view.headline =
        tr("The least is %1 J a GB, by %2.").arg(figure(least.joules_per_gb), name_of(least));
    if (const double idle = report_.machine.ceilings.idle_watts; idle > 0)
      view.headline += ' ' + tr("Idle, the card draws %1 W.").arg(figure(idle));
  }

  void describe_ladder(ViewContent& view) const {
    view.legend = {{tr("Measured"), &Colors::gpu}, {tr("Published"), &Colors::text}};
    view.finding =
        tr("Published by Daniswara and Astuti (cooperative, ptx) and by Meek and Pan, who owe 5.4× "
           "to larger thread blocks.");
    view.headline.clear();
    for (const Result* result : results_) {
      const auto rung =
          std::ranges::find(bench::ladder(), result->trial.variant, &bench::Rung::variant);
      const double speedup = speedup_over(report_, *result, bench::ladder()[0].variant);
      if (rung == bench::ladder().end() || speedup == 0) continue;
      Bar& bar = *std::ranges::find(view.bars, label_of(*result), &Bar::label);
      bar.parts[0].value = speedup;
      bar.figure = tr("%1×").arg(figure(speedup));
      bar.overlay = rung->published_speedup;
      QStringList notes{shown(rung->change)};
      const double step = speedup_over(report_, *result, rung->built_on);
      if (step > 0 && step < 1.03) notes[0] += ' ' + tr("No gain.");
      if (bar.overlay > 0) notes.prepend(tr("published %1×").arg(figure(bar.overlay)));
      bar.note = notes.join("  ·  ");
      if (rung->authors != bench::ladder()[1].authors) continue;
      view.headline += tr("%1 gains %2 over %3, where %4 report %5×. ")
                           .arg(bar.label, bar.figure, shown(bench::ladder()[0].variant),
                                shown(rung->authors), figure(bar.overlay));
    }
  }

  QString note_of(const Result& result) const {
    QStringList notes;
    if (result.bytes != result.trial.bytes) notes << tr("on %1").arg(size_text(result.bytes));
    if (measure_ != Measure::speed)
      return (notes << tr("at %1 GB/s").arg(figure(result.gb_per_s()))).join("  ·  ");
    const bench::Limit limit = limit_of(result, report_.machine.ceilings);
    if (study_ == Study::scopes && limit.gb_per_s >= result.gb_per_s()) {
      notes << tr("%1% of %2")
                   .arg(qRound(100 * result.gb_per_s() / limit.gb_per_s))
                   .arg(shown(limit.name));
    }
    for (const char* rival : {"baseline", "openssl-all"}) {
      const double speedup = study_ == Study::scopes ? 0 : speedup_over(report_, result, rival);
      if (speedup >= 0.01 && result.trial.variant != rival)
        notes << tr("%1× %2").arg(figure(speedup), rival);
    }
    return notes.join("  ·  ");
  }

  /// Returns a sort key: the file scope first, modes and rungs in order, then the best result.
  std::pair<ptrdiff_t, double> rank_of(const Result& result) const {
    const bench::Trial& trial = result.trial;
    if (study_ == Study::ladder)
      return {std::ranges::find(bench::ladder(), trial.variant, &bench::Rung::variant) -
                  bench::ladder().begin(),
              0};
    ptrdiff_t group = -static_cast<ptrdiff_t>(trial.scope);
    if (study_ == Study::modes) group = bench::find_mode(trial.mode) - bench::modes().data();
    if (!result.is_measured()) return {group, HUGE_VAL};
    return {group, measure_ == Measure::speed ? -value_of(result) : value_of(result)};
  }

  std::vector<Bar> bars() const {
    std::vector<Bar> bars;
    const auto bar_for = [&](const Result& result) -> Bar& {
      const auto found = std::ranges::find(bars, label_of(result), &Bar::label);
      return found != bars.end()
                 ? *found
                 : bars.emplace_back(Bar{label_of(result), shown(result.trial.variant)});
    };
    std::vector<const Result*> ordered = results_;
    std::ranges::stable_sort(ordered, {}, [&](const Result* result) { return rank_of(*result); });
    QStringList reasons_given;
    for (const Result* result : ordered) {
      Bar& bar = bar_for(*result);
      bar.has_failed = result->outcome == Result::Outcome::wrong;
      bar.note = (bar.has_failed ? tr("Failed: %1") : tr("Not run: %1")).arg(shown(result->reason));
      if (!bar.has_failed && reasons_given.contains(bar.note)) bar.note = tr("Not run");
      reasons_given << bar.note;
      if (!result->is_measured()) continue;
      bar.parts = {{value_of(*result), result->on_gpu ? &Colors::gpu : &Colors::cpu}};
      bar.figure = figure(value_of(*result));
      bar.note = note_of(*result);
    }
    for (const Result* result : saved_) {
      if (!result->is_measured() || study_ == Study::ladder) continue;
      Bar& bar = bar_for(*result);
      bar.overlay = value_of(*result);
      if (bar.parts.empty() && !bar.has_failed) bar.note = tr("saved: %1").arg(figure(bar.overlay));
      if (!picks_.sizes.empty() && result->trial.bytes != picks_.sizes.front() && !bar.has_failed)
        bar.note += (bar.parts.empty() ? tr(" on %1") : tr("  ·  saved on %1"))
                        .arg(size_text(result->trial.bytes));
    }
    return bars;
  }

  void add_curves(const std::vector<const Result*>& results, bool is_overlay,
                  std::vector<Curve>& curves) const {
    constexpr std::array kInks{&Colors::gpu, &Colors::cpu,  &Colors::muted,  &Colors::reading,
                               &Colors::bad, &Colors::text, &Colors::writing};
    for (const Result* result : results) {
      const bench::Trial& trial = result->trial;
      const double x =
          study_ == Study::sizes ? static_cast<double>(result->bytes) : trial.threads_per_block;
      if (!result->is_measured() || x < 1) continue;
      const QString name = study_ == Study::sizes
                               ? label_of(*result)
                               : tr("%1 a thread").arg(trial.blocks_per_thread) +
                                     name_of(*result).mid(std::ssize(trial.variant));
      auto curve = std::ranges::find_if(
          curves, [&](const Curve& c) { return c.name == name && c.is_overlay == is_overlay; });
      if (curve == curves.end()) {
        // A saved curve has the colour of the one that it lies over.
        const auto twin = std::ranges::find(curves, name, &Curve::name);
        const Ink ink = twin != curves.end() ? twin->ink : kInks.at(curves.size() % kInks.size());
        curve = curves.insert(curves.end(), {name, ink, is_overlay});
      }
      curve->points.append({x, result->gb_per_s()});
    }
  }

  QString crossover_finding() const {
    const auto is_large_transfer = [](const Result* result) {
      return result->is_measured() && result->trial.variant == "tuned" &&
             result->trial.scope == Scope::transfer && result->bytes >= 256 * kMiB;
    };
    if (std::ranges::none_of(results_, is_large_transfer)) return {};
    const auto from = [&](Scope scope, std::string_view rival) {
      const std::optional<uint64_t> bytes = crossover_bytes(report_, scope, rival);
      return bytes ? tr("from %1").arg(size_text(*bytes)) : tr("at none of the largest sizes");
    };
    return tr("The GPU's kernel overtakes the CPU %1. With transfers it overtakes one core %2, and "
              "all cores %3.")
        .arg(from(Scope::kernel, {}), from(Scope::transfer, "openssl-1"),
             from(Scope::transfer, {}));
  }

  QString sweep_finding() const {
    const auto best = std::ranges::max_element(results_, {}, &Result::gb_per_s);
    if (best == results_.end() || !(*best)->is_measured()) return {};
    return tr("The best is %1 GB/s, with %2 threads a block and %3 a thread.")
        .arg(figure((*best)->gb_per_s()))
        .arg((*best)->trial.threads_per_block)
        .arg((*best)->trial.blocks_per_thread);
  }

  Table table() const {
    Table table{{tr("Variant"), study_ == Study::sweep ? tr("Threads × blocks") : tr("Work"),
                 tr("Size"), tr("GB/s"), tr("Gbit/s"), tr("Spread"), tr("Latency"), tr("Cycles/B"),
                 tr("J/GB"), tr("CPU s/GB"), tr("× baseline"), tr("× OpenSSL"),
                 tr("Share of limit")}};
    for (const Result* result : results_) table.rows.push_back(row_of(*result, report_, {}));
    for (const Result* result : saved_) table.rows.push_back(row_of(*result, {}, tr("saved: ")));
    return table;
  }

  std::vector<Table::Cell> row_of(const Result& result, const bench::Report& context,
                                  const QString& prefix) const {
    const bench::Trial& trial = result.trial;
    Table::Cell work{prefix + shown(trial.cipher_name()).mid(4) + ", " + scope_text(trial.scope)};
    if (study_ == Study::sweep) {
      work = {prefix + tr("%1 × %2").arg(trial.threads_per_block).arg(trial.blocks_per_thread),
              100.0 * trial.threads_per_block + trial.blocks_per_thread};
    }
    std::vector<Table::Cell> row{{name_of(result)}, work};
    if (!result.is_measured()) {
      row.resize(12, {{}, 0});
      row.push_back(
          {(result.outcome == Result::Outcome::wrong ? tr("Failed: %1") : tr("Not run: %1"))
               .arg(shown(result.reason)),
           0});
      return row;
    }
    const auto number = [](double value) {
      return Table::Cell{value > 0 ? figure(value) : QString(), value};
    };
    const bench::Limit limit = limit_of(result, context.machine.ceilings);
    const double share = limit.gb_per_s > 0 ? 100 * result.gb_per_s() / limit.gb_per_s : 0;
    row.insert(row.end(),
               {{size_text(result.bytes), static_cast<double>(result.bytes)},
                number(result.gb_per_s()),
                number(8 * result.gb_per_s()),
                {tr("%1%").arg(100 * result.spread, 0, 'f', 1), result.spread},
                {shown(format_duration(result.seconds)), result.seconds},
                number(result.cycles_per_byte),
                number(result.joules_per_gb),
                number(result.cpu_seconds_per_gb),
                number(speedup_over(context, result, "baseline")),
                number(speedup_over(context, result, "openssl-all")),
                {share > 0 ? tr("%1% of %2").arg(qRound(share)).arg(shown(limit.name)) : QString(),
                 share}});
    return row;
  }

  const bench::Selection& picks_;
  Study study_;
  Measure measure_;
  const bench::Report& report_;
  std::vector<const Result*> results_;
  std::vector<const Result*> saved_;
};

}  // namespace

ViewContent study_view(const ViewInput& input) {
  return StudyView(input).content();
}

}  // namespace warpseal::ui
