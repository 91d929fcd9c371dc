#include <algorithm>
#include <bit>

#include <QCoreApplication>

#include "core/base/text.h"
#include "core/bench/catalog.h"
#include "ui/bench/views.h"
#include "ui/common/strings.h"

namespace warpseal::ui {
namespace {

using bench::Result;
using bench::Scope;
using bench::Study;

class StudyView {
  Q_DECLARE_TR_FUNCTIONS(StudyView)

 public:
  StudyView(Study study, const bench::Report& report, const bench::Report& overlay)
      : study_(study), report_(report), results_(results_in(report)), saved_(results_in(overlay)) {}

  ViewContent content() const {
    ViewContent view{title()};
    view.tables = {table()};
    if (study_ == Study::sizes || study_ == Study::sweep) {
      add_curves(results_, false, view.curves);
      add_curves(saved_, true, view.curves);
      view.x_is_bytes = study_ == Study::sizes;
      view.x_title = view.x_is_bytes ? tr("Size") : tr("Threads a block");
      view.finding = view.x_is_bytes ? crossover_finding() : sweep_finding();
    }
    if (view.curves.empty()) view.bars = bars();
    view.legend = {{tr("GPU"), &Colors::gpu}, {tr("CPU"), &Colors::cpu}};
    if (!saved_.empty()) view.legend.emplace_back(tr("Saved run"), &Colors::text);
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
      if (result.trial.study == study_) results.push_back(&result);
    }
    return results;
  }

  QString title() const {
    return QStringList{tr("Every variant: AES-256-CTR, kernel alone, GB/s"),
                       tr("From kernel to file (input cached, output synced): AES-256-GCM, GB/s"),
                       tr("Throughput against size: AES-256-GCM, GB/s"),
                       tr("The coarsened variant by launch shape: AES-256-CTR, GB/s"),
                       tr("Modes and key sizes, kernel alone, GB/s")}
        .at(static_cast<int>(study_));
  }

  QString label_of(const Result& result) const {
    const bench::Trial& trial = result.trial;
    QString label = shown(trial.variant);
    if (study_ == Study::modes) return shown(trial.cipher_name()) + "  " + label;
    if (study_ == Study::variants || (!result.on_gpu && trial.scope == Scope::kernel)) return label;
    return label + ", " + scope_text(trial.scope);
  }

  QString note_of(const Result& result) const {
    QStringList notes;
    if (result.bytes != result.trial.bytes) notes << tr("on %1").arg(size_text(result.bytes));
    const bench::Limit limit = limit_of(result, report_.machine.ceilings);
    if (study_ == Study::scopes && limit.gb_per_s > 0) {
      notes << tr("%1% of %2")
                   .arg(qRound(100 * result.gb_per_s() / limit.gb_per_s))
                   .arg(shown(limit.name));
    }
    for (const char* rival : {"baseline", "openssl-all"}) {
      const double speedup = study_ == Study::variants ? speedup_over(report_, result, rival) : 0;
      if (speedup >= 0.01 && result.trial.variant != rival)
        notes << tr("%1× %2").arg(figure(speedup), rival);
    }
    return notes.join("  ·  ");
  }

  std::vector<Bar> bars() const {
    std::vector<Bar> bars;
    const auto bar_for = [&](const Result& result) -> Bar& {
      const auto found = std::ranges::find(bars, label_of(result), &Bar::label);
      return found != bars.end()
                 ? *found
                 : bars.emplace_back(Bar{label_of(result), shown(result.trial.variant)});
    };
    for (const Result* result : results_) {
      Bar& bar = bar_for(*result);
      bar.has_failed = result->outcome == Result::Outcome::wrong;
      bar.note = (bar.has_failed ? tr("Failed: %1") : tr("Not run: %1")).arg(shown(result->reason));
      if (!result->is_measured()) continue;
      bar.parts = {{result->gb_per_s(), result->on_gpu ? &Colors::gpu : &Colors::cpu}};
      bar.figure = figure(result->gb_per_s());
      bar.note = note_of(*result);
    }
    for (const Result* result : saved_) {
      if (result->is_measured()) bar_for(*result).overlay = result->gb_per_s();
    }
    if (study_ != Study::modes) std::ranges::stable_sort(bars, std::greater(), &Bar::total);
    return bars;
  }

  void add_curves(const std::vector<const Result*>& results, bool is_overlay,
                  std::vector<Curve>& curves) const {
    constexpr std::array<Ink, 5> kInks{&Colors::gpu, &Colors::cpu, &Colors::bad, &Colors::reading,
                                       &Colors::muted};
    for (const Result* result : results) {
      const bench::Trial& trial = result->trial;
      const double x =
          study_ == Study::sizes ? static_cast<double>(result->bytes) : trial.threads_per_block;
      if (!result->is_measured() || x < 1) continue;
      const QString name = study_ == Study::sizes ? label_of(*result)
                                                  : tr("%1 a thread").arg(trial.blocks_per_thread);
      auto curve = std::ranges::find_if(
          curves, [&](const Curve& c) { return c.name == name && c.is_overlay == is_overlay; });
      if (curve == curves.end()) {
        size_t ink = std::bit_width(trial.blocks_per_thread >> 1);
        if (study_ == Study::sizes && result->on_gpu) ink = trial.scope == Scope::kernel ? 0 : 3;
        if (study_ == Study::sizes && !result->on_gpu) ink = trial.variant == "openssl-all" ? 1 : 4;
        curve = curves.insert(curves.end(), {name, kInks.at(ink % kInks.size()), is_overlay});
      }
      curve->points.append({x, result->gb_per_s()});
    }
  }

  QString crossover_finding() const {
    const auto is_large_transfer = [](const Result* result) {
      return result->is_measured() && result->trial.scope == Scope::transfer &&
             result->bytes >= 256 * kMiB;
    };
    if (std::ranges::none_of(results_, is_large_transfer)) return {};
    const auto from = [&](Scope scope, std::string_view rival) {
      const std::optional<uint64_t> bytes = crossover_bytes(report_, scope, rival);
      return bytes ? tr("from %1").arg(size_text(*bytes)) : tr("at no size");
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
                 tr("× baseline"), tr("× OpenSSL"), tr("Share of limit")}};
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
    std::vector<Table::Cell> row{{shown(trial.variant)}, work};
    if (!result.is_measured()) {
      row.resize(10, {{}, 0});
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
                number(speedup_over(context, result, "baseline")),
                number(speedup_over(context, result, "openssl-all")),
                {share > 0 ? tr("%1% of %2").arg(qRound(share)).arg(shown(limit.name)) : QString(),
                 share}});
    return row;
  }

  Study study_;
  const bench::Report& report_;
  std::vector<const Result*> results_;
  std::vector<const Result*> saved_;
};

}  // namespace

ViewContent study_view(Study study, const bench::Report& report, const bench::Report& overlay) {
  return StudyView(study, report, overlay).content();
}

}  // namespace warpseal::ui
