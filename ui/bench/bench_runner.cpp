#include "ui/bench/bench_runner.h"

#include <algorithm>

#include "ui/common/strings.h"

namespace warpseal::ui {

void BenchRunner::start(const std::vector<bench::Trial>& trials, const bench::BenchOptions& options,
                        const GpuService::DeviceOpener& open_device) {
  std::erase_if(report_.results, [&](const bench::Result& old) {
    return std::ranges::count(trials, old.trial) > 0;
  });
  is_running_ = true;
  Q_EMIT report_changed();
  worker_.run([this, trials, options, open_device](const std::stop_token& stop) {
    const Stopwatch watch;
    std::optional<Error> error;
    try {
      bench::Bench bench(options, open_device, stop);
      measure_all(trials, bench);
    } catch (...) {
      error = current_error();
    }
    worker_.deliver([this, error, seconds = watch.seconds()] {
      is_running_ = false;
      const bool has_failed = error && error->kind() != ErrorKind::cancelled;
      Q_EMIT finished(!error, has_failed ? explanation(*error) : QString(), seconds);
    });
  });
}

void BenchRunner::measure_all(const std::vector<bench::Trial>& trials, bench::Bench& bench) {
  int done = 0;
  const auto announce = [&](const QString& subject) {
    worker_.deliver([this, subject, done, total = static_cast<int>(trials.size()) + 1] {
      Q_EMIT measuring(subject, done, total);
    });
    ++done;
  };
  change_report([machine = bench.machine()](bench::Report& report) {
    // Figures from another card do not belong beside these.
    if (report.machine.gpu != machine.gpu) report = {};
    const bench::Ceilings known = report.machine.ceilings;
    report.machine = machine;
    report.machine.ceilings = known;
  });
  for (const bench::Trial& trial : trials) {
    announce(shown(trial.variant));
    change_report([result = bench.measure(trial)](bench::Report& report) {
      report.results.push_back(result);
    });
  }
  announce(tr("the machine's limits"));
  change_report([ceilings = bench.measure_ceilings(trials)](bench::Report& report) {
    using bench::Ceilings;
    const Ceilings known = std::exchange(report.machine.ceilings, ceilings);
    // Only some studies measure these, so keep the earlier values where this run has none.
    for (const auto field :
         {&Ceilings::drive, &Ceilings::file_copy, &Ceilings::file_copy_cpu_seconds_per_gb}) {
      if (ceilings.*field == 0) report.machine.ceilings.*field = known.*field;
    }
  });
}

void BenchRunner::change_report(std::function<void(bench::Report&)> change) {
  worker_.deliver([this, change = std::move(change)] {
    change(report_);
    Q_EMIT report_changed();
  });
}

}  // namespace warpseal::ui
