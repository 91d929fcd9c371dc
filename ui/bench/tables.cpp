// The tables of the Benchmark tab, which hold all that its charts leave out.

#include <QCoreApplication>

#include "core/base/text.h"
#include "ui/bench/views.h"
#include "ui/common/strings.h"

namespace warpseal::ui {
namespace {

using bench::Result;

class Tables {
  Q_DECLARE_TR_FUNCTIONS(Tables)

 public:
  static Table figures(const QString& title, const Runs& runs) {
    Table table{title,
                {tr("Variant"), tr("Work"), tr("Size"), tr("GB/s"), tr("CPU s/GB"), tr("J/GB"),
                 tr("Gbit/s"), tr("Spread"), tr("Latency"), tr("Cycles/B"), tr("× baseline"),
                 tr("× OpenSSL"), tr("Share of limit")}};
    for (const auto& [run, source] :
         {std::pair(&runs.main, QString()), std::pair(&runs.own, tr("this computer")),
          std::pair(&runs.saved, tr("saved run"))}) {
      for (const Result& result : run->results) {
        table.rows.push_back({{variant_name(result)}, {work_of(result, source)}});
        add_figures(result, *run, table.rows.back());
      }
    }
    return table;
  }

  static Table rounds(const bench::InstructionCounts& counts) {
    Table table{tr("Machine instructions of one round, on sm_%1").arg(counts.architecture),
                {tr("Variant"), tr("Memory"), tr("Logic"), tr("Permute"), tr("Control"),
                 tr("A thread"), tr("A block"), tr("Registers"), tr("Shared"), tr("Occupancy")}};
    for (const bench::RoundInstructions& row : counts.rounds) {
      table.rows.push_back({{shown(row.variant)},
                            count(row.memory),
                            count(row.logic),
                            count(row.permute),
                            count(row.control),
                            count(row.total()),
                            number(row.total() / row.blocks_in_flight),
                            count(row.registers),
                            size(row.shared_bytes),
                            {tr("%1%").arg(qRound(100 * row.occupancy)), row.occupancy}});
    }
    return table;
  }

  static Table steps(const bench::InstructionCounts& counts) {
    Table table{tr("Instructions of each step: published / PTX / machine"), {tr("Variant")}};
    for (const bench::StepInstructions& step : counts.steps) {
      if (table.rows.empty() || table.rows.back().front().text != shown(step.variant))
        table.rows.push_back({{shown(step.variant)}});
      if (table.rows.size() == 1) table.headings << shown(step.step);
      const QStringList parts{step.published > 0 ? QString::number(step.published) : "–",
                              QString::number(step.ptx), QString::number(step.machine)};
      table.rows.back().push_back({parts.join(" / "), step.machine});
    }
    return table;
  }

 private:
  static Table::Cell count(unsigned value) { return {QString::number(value), value}; }
  static Table::Cell number(double value) {
    return {value > 0 ? shown_figure(format_figure(value)) : QString(), value};
  }
  static Table::Cell size(uint64_t bytes) {
    return {shown_figure(format_binary_size(bytes)), static_cast<double>(bytes)};
  }

  static QString work_of(const Result& result, const QString& source) {
    const bench::Trial& trial = result.trial;
    QStringList parts{shown(trial.cipher_name()), scope_text(trial.scope)};
    if (trial.direction == bench::Direction::decrypt) parts << tr("decrypting");
    if (trial.study == bench::Study::cost) parts << tr("from the drive");
    if (trial.study == bench::Study::frames)
      parts << tr("99 of 100 video frames within %1")
                   .arg(shown_figure(format_duration(result.p99_seconds)));
    if (trial.threads_per_block > 0)
      parts
          << tr("%1 threads × %2 blocks").arg(trial.threads_per_block).arg(trial.blocks_per_thread);
    return source.isEmpty() ? listed(parts) : labelled(source, listed(parts));
  }

  static void add_figures(const Result& result, const bench::Report& run,
                          std::vector<Table::Cell>& row) {
    if (!result.is_measured()) {
      row.resize(12, {{}, 0});
      return row.push_back({reason_text(result), 0});
    }
    const bench::Limit limit = limit_of(result, run.machine.ceilings);
    const double share = limit.gb_per_s > 0 ? 100 * result.gb_per_s() / limit.gb_per_s : 0;
    row.insert(row.end(),
               {size(result.bytes),
                number(result.gb_per_s()),
                number(result.cpu_seconds_per_gb),
                number(result.joules_per_gb),
                number(8 * result.gb_per_s()),
                {tr("%1%").arg(QLocale().toString(100 * result.spread, 'f', 1)), result.spread},
                {shown_figure(format_duration(result.seconds)), result.seconds},
                number(result.cycles_per_byte),
                number(speedup_over(run, result, "baseline")),
                number(speedup_over(run, result, "openssl-all")),
                {share > 0 ? tr("%1% of %2").arg(qRound(share)).arg(shown(limit.name)) : QString(),
                 share}});
  }
};

}  // namespace

Table figures_table(const QString& title, const Runs& runs) {
  return Tables::figures(title, runs);
}

std::vector<Table> instruction_tables(int architecture) {
  const bench::InstructionCounts counts = bench::instruction_counts(architecture);
  if (counts.rounds.empty()) return {};
  return {Tables::rounds(counts), Tables::steps(counts)};
}

QString variant_name(const Result& result) {
  const QString name = shown(result.trial.variant);
  return is_from_earlier_kernel(result) ? Tables::tr("%1 (earlier kernel)").arg(name) : name;
}

QString scope_text(bench::Scope scope) {
  return QStringList{Tables::tr("in memory"), Tables::tr("with copying to the card"),
                     Tables::tr("file to file")}
      .at(static_cast<int>(scope));
}

QString reason_text(const Result& result) {
  return (result.outcome == Result::Outcome::wrong ? Tables::tr("Failed: %1")
                                                   : Tables::tr("Not run: %1"))
      .arg(shown(result.reason));
}

}  // namespace warpseal::ui
