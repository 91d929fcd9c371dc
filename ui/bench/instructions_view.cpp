#include <algorithm>

#include <QCoreApplication>

#include "core/base/text.h"
#include "core/bench/bench.h"
#include "ui/bench/views.h"
#include "ui/common/strings.h"

namespace warpseal::ui {
namespace {

class InstructionsView {
  Q_DECLARE_TR_FUNCTIONS(InstructionsView)

 public:
  static ViewContent of(const bench::InstructionCounts& counts) {
    if (counts.rounds.empty()) {
      return {.title = tr("Instructions"),
              .finding = tr("This build has no CUDA kernels to disassemble.")};
    }
    ViewContent view{
        tr("Machine instructions for one round of one block, sm_%1").arg(counts.architecture)};
    view.legend = {{tr("Memory"), &Colors::reading},
                   {tr("Logic"), &Colors::gpu},
                   {tr("Permute"), &Colors::writing},
                   {tr("Control"), &Colors::muted}};
    view.finding =
        tr("Counted in this build's disassembly. The table has each thread's own counts, and the "
           "four steps beside those that Daniswara and Astuti published.");
    Table rounds{{tr("Variant"), tr("Memory"), tr("Logic"), tr("Permute"), tr("Control"),
                  tr("A thread"), tr("A block"), tr("Registers"), tr("Shared"), tr("Occupancy")}};
    for (const bench::RoundInstructions& row : counts.rounds) {
      view.bars.push_back(bar_of(row));
      rounds.rows.push_back(
          {{shown(row.variant)},
           count(row.memory),
           count(row.logic),
           count(row.permute),
           count(row.control),
           count(row.total()),
           {view.bars.back().figure, view.bars.back().total()},
           count(row.registers),
           {shown(format_binary_size(row.shared_bytes)), static_cast<double>(row.shared_bytes)},
           {tr("%1%").arg(qRound(100 * row.occupancy)), row.occupancy}});
    }
    std::ranges::stable_sort(view.bars, {}, &Bar::total);
    view.tables = {rounds, steps_table(counts.steps)};
    return view;
  }

 private:
  static Table::Cell count(unsigned value) { return {QString::number(value), value}; }

  static Bar bar_of(const bench::RoundInstructions& row) {
    const double blocks = row.blocks_in_flight;
    return {shown(row.variant),
            shown(row.variant),
            {{row.memory / blocks, &Colors::reading},
             {row.logic / blocks, &Colors::gpu},
             {row.permute / blocks, &Colors::writing},
             {row.control / blocks, &Colors::muted}},
            shown(format_figure(row.total() / blocks)),
            tr("%1 registers  ·  %2 shared  ·  %3% occupancy")
                .arg(row.registers)
                .arg(shown(format_binary_size(row.shared_bytes)))
                .arg(qRound(100 * row.occupancy))};
  }

  static Table steps_table(const std::vector<bench::StepInstructions>& steps) {
    Table table{{tr("Published / PTX / machine")}};
    for (const bench::StepInstructions& step : steps) {
      if (table.rows.empty() || table.rows.back().front().text != shown(step.variant))
        table.rows.push_back({{shown(step.variant)}});
      if (table.rows.size() == 1) table.headings << shown(step.step);
      table.rows.back().push_back(
          {tr("%1 / %2 / %3")
               .arg(step.published > 0 ? QString::number(step.published) : "–")
               .arg(step.ptx)
               .arg(step.machine),
           step.machine});
    }
    return table;
  }
};

}  // namespace

ViewContent instructions_view(int architecture) {
  return InstructionsView::of(bench::instruction_counts(architecture));
}

}  // namespace warpseal::ui
