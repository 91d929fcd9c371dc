// The four charts of the Benchmark tab, each with its question and its answer.

#include <algorithm>
#include <cmath>

#include <QCoreApplication>

#include "core/base/text.h"
#include "ui/bench/views.h"
#include "ui/common/strings.h"

namespace warpseal::ui {
namespace {

using bench::Result;
using bench::Scope;
using bench::Study;

constexpr const char* kNoteGap = "  ·  ";
constexpr Ink kOwnInk = &Colors::reading;

class StudyView {
  Q_DECLARE_TR_FUNCTIONS(StudyView)

 public:
  StudyView(const bench::Selection& picks, const Runs& runs)
      : picks_(picks),
        study_(picks.study),
        runs_(runs),
        // The ladder's marks show published figures, so a saved run is shown only by itself.
        report_(study_ == Study::ladder && runs.main.results.empty() ? runs.saved : runs.main) {}

  ViewContent content() const {
    ViewContent view{.question = {}, .subject = subject(), .bars = bars()};
    view.legend = {{tr("GPU"), &Colors::gpu}, {tr("CPU"), &Colors::cpu}};
    if (std::ranges::any_of(runs_.own.results, &Result::is_measured))
      view.legend.emplace_back(tr("This computer"), kOwnInk);
    if (!runs_.saved.results.empty()) view.legend.emplace_back(tr("Saved run"), &Colors::text);
    if (study_ == Study::scopes) describe_files(view);
    if (study_ == Study::variants) describe_kernels(view);
    if (study_ == Study::ladder) describe_ladder(view);
    if (study_ == Study::sizes) describe_sizes(view);
    return view;
  }

 private:
  static QString figure(double value) { return shown_figure(format_figure(value)); }
  static QString size_text(uint64_t bytes) { return shown_figure(format_binary_size(bytes)); }

  bool encrypts() const { return picks_.directions.front() == bench::Direction::encrypt; }

  QString subject() const {
    QString work =
        shown(bench::Trial{{}, picks_.modes.front(), picks_.key_bits.front()}.cipher_name());
    if (picks_.sizes.size() == 1)
      work = listed({work, size_text(report_.results.empty() ? picks_.sizes[0]
                                                             : report_.results[0].trial.bytes)});
    if (study_ == Study::ladder) return work;
    return (encrypts() ? tr("GB encrypted a second: %1") : tr("GB decrypted a second: %1"))
        .arg(work);
  }

  QString label_of(const Result& result) const {
    QString name = variant_name(result);
    if (study_ == Study::sizes && result.on_gpu)
      return listed({name, scope_text(result.trial.scope)});
    if (study_ != Study::scopes) return name;
    QString place = (result.on_gpu ? tr("GPU (%1)") : tr("CPU (%1)")).arg(name);
    // These two are what files use unless the user chooses otherwise.
    if (name == "tuned" || name == "openssl-all") place = result.on_gpu ? tr("GPU") : tr("CPU");
    return listed({place, scope_text(result.trial.scope)});
  }

  /// Returns the fastest result of the GPU or the CPU in a scope, or null.
  const Result* fastest(bool on_gpu, Scope scope) const {
    const Result* best = nullptr;
    for (const Result& result : report_.results) {
      if (result.on_gpu == on_gpu && result.trial.scope == scope &&
          result.gb_per_s() > (best != nullptr ? best->gb_per_s() : 0))
        best = &result;
    }
    return best;
  }

  void describe_files(ViewContent& view) const {
    view.question = tr("How fast are my files?");
    view.footnote =
        tr("From file to file, the drive usually sets the pace, and can vary by a third between "
           "runs. The other bars show what the GPU and the CPU could do without it.");
    QStringList sentences;
    for (const bool on_gpu : {true, false}) {
      const Result* best = fastest(on_gpu, Scope::file);
      if (best == nullptr) continue;
      sentences
          << (on_gpu
                  ? tr("With the GPU, files go at %1 GB/s, and a GB keeps the processor busy for "
                       "%2 s.")
                  : tr("On the CPU alone, files go at %1 GB/s, and a GB keeps it busy for %2 s."))
                 .arg(figure(best->gb_per_s()), figure(best->cpu_seconds_per_gb));
    }
    view.answer = sentences.join(' ');
  }

  void describe_kernels(ViewContent& view) const {
    view.question = tr("Which kernel is fastest?");
    view.footnote =
        tr("A kernel is a program for the GPU. These are timed alone, on data in memory.");
    const Result* gpu = fastest(/*on_gpu=*/true, Scope::kernel);
    const Result* cpu = fastest(/*on_gpu=*/false, Scope::kernel);
    QStringList sentences;
    if (gpu != nullptr)
      sentences << tr("On the GPU the fastest is %1, at %2 GB/s.")
                       .arg(variant_name(*gpu), figure(gpu->gb_per_s()));
    if (cpu != nullptr) {
      sentences << tr("On the CPU the fastest is %1, at %2 GB/s.")
                       .arg(variant_name(*cpu), figure(cpu->gb_per_s()));
      if (const std::optional<Message> note = message_note(cpu->trial))
        view.footnote += ' ' + shown(*note);
    }
    view.answer = sentences.join(' ');
  }

  void describe_ladder(ViewContent& view) const {
    const std::string_view first = bench::ladder()[0].variant;
    view.question = tr("How much did each of the papers' steps gain?");
    view.subject = labelled(tr("Times as fast as %1").arg(shown(first)), view.subject);
    view.legend = {{tr("Measured"), &Colors::gpu}, {tr("Published"), &Colors::text}};
    view.footnote =
        tr("Published by Daniswara and Astuti (cooperative, ptx) and by Meek and Pan, who owe 5.4× "
           "to larger thread blocks.");
    QStringList sentences;
    for (const Result& result : report_.results) {
      const auto rung =
          std::ranges::find(bench::ladder(), result.trial.variant, &bench::Rung::variant);
      const double speedup = speedup_over(report_, result, first);
      if (rung == bench::ladder().end() || speedup == 0) continue;
      Bar& bar = *std::ranges::find(view.bars, label_of(result), &Bar::label);
      bar.value = speedup;
      bar.figure = figure(speedup) + "×";
      bar.overlay = rung->published_speedup;
      QStringList notes{shown(Message({}, rung->change, {}))};
      const double step = speedup_over(report_, result, rung->built_on);
      if (step > 0 && step < 1.03) notes[0] += ' ' + tr("No gain.");
      if (bar.overlay > 0) notes.prepend(tr("published %1×").arg(figure(bar.overlay)));
      bar.note = notes.join(kNoteGap);
      if (rung->authors != bench::ladder()[1].authors) continue;
      sentences << tr("The step %1 gains %2, where its paper reports %3×.")
                       .arg(bar.label, bar.figure, figure(bar.overlay));
    }
    view.answer = sentences.join(' ');
  }

  void describe_sizes(ViewContent& view) const {
    view.question = tr("How does it scale with the size of the data?");
    add_curves(report_, {}, view.curves);
    add_curves(runs_.own, tr("this computer"), view.curves);
    add_curves(runs_.saved, tr("saved run"), view.curves);
    const auto is_large_transfer = [](const Result& result) {
      return result.is_measured() && result.trial.variant == "tuned" &&
             result.trial.scope == Scope::transfer && result.bytes >= 256 * kMiB;
    };
    if (std::ranges::none_of(report_.results, is_large_transfer)) return;
    const auto from = [&](Scope scope, std::string_view rival) {
      const std::optional<uint64_t> bytes = crossover_bytes(report_, scope, rival);
      return bytes ? tr("from %1").arg(size_text(*bytes)) : tr("at none of the largest sizes");
    };
    view.answer = tr("In memory, the GPU overtakes the CPU %1. With copying to the card, it "
                     "overtakes one core %2, and all cores %3.")
                      .arg(from(Scope::kernel, {}), from(Scope::transfer, "openssl-1"),
                           from(Scope::transfer, {}));
  }

  QString note_of(const Result& result, const bench::Report& run) const {
    QStringList notes;
    const uint64_t usual_bytes =
        report_.results.empty() ? result.trial.bytes : report_.results[0].trial.bytes;
    if (result.bytes != usual_bytes) notes << tr("on %1").arg(size_text(result.bytes));
    const double speedup = speedup_over(run, result, "openssl-all");
    if (study_ == Study::variants && speedup >= 0.01 && result.on_gpu)
      notes << tr("%1× the speed of the whole CPU").arg(figure(speedup));
    return notes.join(kNoteGap);
  }

  /// Returns a sort key: the file scope first, rungs in order, then the fastest result.
  std::pair<ptrdiff_t, double> rank_of(const Result& result) const {
    if (study_ == Study::ladder)
      return {std::ranges::find(bench::ladder(), result.trial.variant, &bench::Rung::variant) -
                  bench::ladder().begin(),
              0};
    return {-static_cast<ptrdiff_t>(result.trial.scope), -result.gb_per_s()};
  }

  Bar bar_of(const Result& result, const bench::Report& run) const {
    Bar bar{label_of(result), shown(result.trial.variant), result.gb_per_s(),
            result.on_gpu ? &Colors::gpu : &Colors::cpu};
    bar.has_failed = result.outcome == Result::Outcome::wrong;
    bar.note = result.is_measured() ? note_of(result, run) : reason_text(result);
    if (result.is_measured()) bar.figure = figure(bar.value);
    if (&run != &runs_.own) return bar;
    bar.label = labelled(tr("this computer"), bar.label);
    bar.ink = kOwnInk;
    return bar;
  }

  std::vector<Bar> bars() const {
    std::vector<std::pair<const Result*, const bench::Report*>> ordered;
    for (const Result& result : report_.results) ordered.emplace_back(&result, &report_);
    for (const Result& result : runs_.own.results) {
      if (result.outcome != Result::Outcome::skipped && study_ != Study::ladder)
        ordered.emplace_back(&result, &runs_.own);
    }
    std::ranges::stable_sort(ordered, {}, [&](const auto& each) { return rank_of(*each.first); });
    std::vector<Bar> bars;
    QStringList reasons_given;
    for (const auto& [result, run] : ordered) {
      Bar bar = bar_of(*result, *run);
      if (std::ranges::count(bars, bar.label, &Bar::label) > 0) continue;
      if (bar.value == 0 && !bar.has_failed && reasons_given.contains(bar.note))
        bar.note = tr("Not run");
      reasons_given << bar.note;
      bars.push_back(bar);
    }
    if (study_ != Study::ladder) lay_saved_run_over(bars);
    return bars;
  }

  void lay_saved_run_over(std::vector<Bar>& bars) const {
    for (const Result& result : runs_.saved.results) {
      if (!result.is_measured()) continue;
      const auto found = std::ranges::find(bars, label_of(result), &Bar::label);
      Bar& bar = found != bars.end()
                     ? *found
                     : bars.emplace_back(Bar{label_of(result), shown(result.trial.variant)});
      bar.overlay = result.gb_per_s();
      if (bar.has_failed) continue;
      const QString saved =
          tr("saved run: %1 on %2").arg(figure(bar.overlay), size_text(result.bytes));
      bar.note = bar.value == 0 || bar.note.isEmpty() ? saved : bar.note + kNoteGap + saved;
    }
  }

  void add_curves(const bench::Report& run, const QString& source,
                  std::vector<Curve>& curves) const {
    constexpr std::array kInks{&Colors::gpu, &Colors::cpu,  &Colors::muted,
                               &Colors::bad, &Colors::text, &Colors::writing};
    for (const Result& result : run.results) {
      if (!result.is_measured() || result.bytes < 1) continue;
      const QString name = source.isEmpty() ? label_of(result) : labelled(source, label_of(result));
      auto curve = std::ranges::find(curves, name, &Curve::name);
      if (curve == curves.end()) {
        // A saved curve has the colour of the one that it lies over.
        const auto twin = std::ranges::find(curves, label_of(result), &Curve::name);
        const Ink ink = twin != curves.end() ? twin->ink : kInks.at(curves.size() % kInks.size());
        curve = curves.insert(curves.end(),
                              {name, &run == &runs_.own ? kOwnInk : ink, &run == &runs_.saved});
      }
      // A slow variant gets less data than was asked for, perhaps a size that it has had already.
      const QPointF point(static_cast<double>(result.bytes), result.gb_per_s());
      if (curve->points.empty() || point.x() > curve->points.back().x())
        curve->points.append(point);
    }
  }

  const bench::Selection& picks_;
  Study study_;
  const Runs& runs_;
  const bench::Report& report_;
};

}  // namespace

ViewContent study_view(const bench::Selection& picks, const Runs& runs) {
  return StudyView(picks, runs).content();
}

}  // namespace warpseal::ui
