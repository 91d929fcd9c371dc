#include "ui/activity/job_runner.h"

#include <mutex>

#include "core/jobs/messages.h"
#include "ui/common/strings.h"

namespace warpseal::ui {

JobMeter::JobMeter(size_t items, uint64_t total_bytes) : position_{{}, 0, items, 0, total_bytes} {}

void JobMeter::begin_item(const std::string& name, uint64_t item_bytes,
                          const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  stop_ = stop;
  resumed_.wait(lock, stop, [&] { return !is_paused_; });
  position_.item = name;
  ++position_.number;
  position_.done_bytes = item_end_bytes_;
  item_end_bytes_ += item_bytes;
}

void JobMeter::waiting(Phase phase) {
  ProgressMeter::waiting(phase);
  set_working(phase != Phase::deriving_key && phase != Phase::starting_gpu);
}

void JobMeter::began(Phase phase, std::optional<uint64_t> expected_bytes) {
  ProgressMeter::began(phase, expected_bytes);
  set_working(true);
  const std::scoped_lock lock(mutex_);
  is_ciphering_ = phase == Phase::encrypting || phase == Phase::decrypting;
}

void JobMeter::notice(const Message& message) {
  if (!expects_no_card_ || !message.is(msg::using_cpu)) ProgressMeter::notice(message);
}

bool JobMeter::set_working(bool working) {
  const std::scoped_lock lock(mutex_);
  count_time();
  return std::exchange(is_working_, working);
}

void JobMeter::count_time() {
  const double seconds = lap_.lap();
  const double cpu_seconds_before = std::exchange(lap_cpu_seconds_, process_cpu_seconds());
  if (!is_working_ || is_paused_) return;
  position_.seconds += seconds;
  position_.cpu_seconds += lap_cpu_seconds_ - cpu_seconds_before;
}

void JobMeter::advanced(const WorkCounts& step) {
  ProgressMeter::advanced(step);
  set_working(true);
  std::unique_lock lock(mutex_);
  if (is_ciphering_) position_.ciphered += step;
  position_.done_bytes =
      std::min(position_.done_bytes + step.bytes() + step.verified_bytes, item_end_bytes_);
  resumed_.wait(lock, stop_, [&] { return !is_paused_; });
}

void JobMeter::set_paused(bool paused) {
  const std::scoped_lock lock(mutex_);
  count_time();
  is_paused_ = paused;
  resumed_.notify_all();
}

JobMeter::Position JobMeter::position() {
  const std::scoped_lock lock(mutex_);
  count_time();
  return position_;
}

QStringList details_of(const JobResult& result) {
  return (result.problem() ? shown_lines(result.problem()->details()) : QStringList()) +
         shown_lines(result.remarks);
}

QString remarks_of(const JobResult& result) {
  constexpr qsizetype kMaxShown = 3;
  const QStringList all = details_of(result);
  QString text;
  for (const QString& line : all.mid(0, kMaxShown)) text += ' ' + with_full_stop(line);
  return all.size() > kMaxShown
             ? text + ' ' + QObject::tr("And %L1 more.").arg(all.size() - kMaxShown)
             : text;
}

std::vector<JobResult> results_of(Batch batch, JobMeter& meter, const PassContext& pass) {
  struct Collector final : BatchObserver {
    void began(size_t item) override { announce(files[item]); }
    void finished(size_t /*item*/, const JobResult& result) override { results.push_back(result); }

    std::function<void(const std::filesystem::path&)> announce;
    Paths files;
    std::vector<JobResult> results;
  } collector;
  collector.announce = [&](const auto& file) {
    meter.begin_item(path_bytes(file.filename()), 0, pass.stop);
  };
  for (const Request& request : batch.requests)
    collector.files.push_back(std::visit([](const auto& each) { return each.input; }, request));
  add_own_key(batch.credentials, collector.files, pass);
  std::move(batch).run(collector, pass);
  return collector.results;
}

std::shared_ptr<JobMeter> JobRunner::attempt(std::function<void(const Tools&)> work,
                                             std::function<void(const std::optional<Error>&)> done,
                                             size_t items) {
  auto meter = std::make_shared<JobMeter>(items, 0);
  start(meter, [work = std::move(work), done = std::move(done)](const Tools& tools) {
    return [done, failure = failure_of([&] { work(tools); })] { done(failure); };
  });
  return meter;
}

std::shared_ptr<JobMeter> JobRunner::run_batch(
    Batch batch, std::function<void(const std::vector<JobResult>&)> done) {
  auto meter = std::make_shared<JobMeter>(batch.requests.size(), 0);
  start(meter, [batch = std::move(batch), done = std::move(done)](const Tools& tools) {
    return [done, results = results_of(batch, tools.meter, tools.pass)] { done(results); };
  });
  return meter;
}

void JobRunner::start(const std::shared_ptr<JobMeter>& meter, Work work) {
  is_running_ = true;
  if (!workspace_.has_card()) meter->expect_no_card();
  worker_.run([this, meter, work = std::move(work), gpu = workspace_.gpu(),
               engine = workspace_.preferences().engine](const std::stop_token& stop) {
    const std::function<void()> conclusion = work({*meter, {*gpu, engine, *meter, stop}});
    meter->set_working(false);
    worker_.deliver([this, conclusion] {
      is_running_ = false;
      conclusion();
    });
  });
}

}  // namespace warpseal::ui
