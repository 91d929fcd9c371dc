#include "ui/files/queue_runner.h"

#include "ui/common/strings.h"

namespace warpseal::ui {
namespace {

uint64_t bytes_of_work(const QueueItem& item, const RunOptions& options) {
  const bool is_read_back = options.preferences.verify && !item.decrypts();
  return (item.info ? item.info->bytes : 0) * (is_read_back ? 2 : 1);
}

void count_outcome(RunSummary& summary, const QueueItem& item, const ItemOutcome& outcome) {
  const ItemState state = outcome.state;
  if (state == ItemState::done || state == ItemState::done_with_warning) {
    ++(item.decrypts() ? summary.decrypted : summary.encrypted);
  }
  if (state == ItemState::skipped) ++summary.skipped;
  if (state == ItemState::failed) ++summary.failed;
  if (state == ItemState::wrong_secret) ++summary.wrong_secret;
  if (state == ItemState::cancelled) summary.was_cancelled = true;
  const bool is_problem = state == ItemState::failed || state == ItemState::wrong_secret ||
                          state == ItemState::done_with_warning;
  if (is_problem && summary.first_problem.isEmpty()) {
    summary.first_problem = shown_name(item.path) + ": " + outcome.text;
  }
}

}  // namespace

std::shared_ptr<JobMeter> QueueRunner::start(std::vector<QueueItem> items, Secret secret,
                                             RunOptions options, std::shared_ptr<GpuService> gpu) {
  uint64_t total_bytes = 0;
  for (const QueueItem& item : items) total_bytes += bytes_of_work(item, options);
  auto meter = std::make_shared<JobMeter>(items.size(), total_bytes);
  auto keys =
      std::make_shared<Keyring>(std::move(secret), kdf_preset_named(options.preferences.kdf).cost);
  is_running_ = true;
  clash_choice_stands_ = false;
  worker_.run([this, items = std::move(items), options = std::move(options), keys = std::move(keys),
               gpu = std::move(gpu), meter](const std::stop_token& stop) {
    const RunSummary summary =
        run_all(items, options, {*keys, *gpu, options.preferences.engine, *meter, stop}, *meter);
    worker_.deliver([this, summary] {
      is_running_ = false;
      Q_EMIT finished(summary);
    });
  });
  return meter;
}

RunSummary QueueRunner::run_all(const std::vector<QueueItem>& items, const RunOptions& options,
                                const JobContext& context, JobMeter& meter) {
  RunSummary summary;
  for (const QueueItem& item : items) {
    meter.begin_item(item.path.filename(), bytes_of_work(item, options), context.stop);
    summary.was_cancelled = context.stop.stop_requested();
    if (summary.was_cancelled) break;
    report(item.id, {ItemState::running, item.decrypts() ? tr("Decrypting…") : tr("Encrypting…")});
    const ItemOutcome outcome =
        run_item(item, options, context, [&](const std::filesystem::path& existing) {
          return ask_about_clash(existing, &item != &items.back(), context.stop);
        });
    report(item.id, outcome);
    count_outcome(summary, item, outcome);
  }
  return summary;
}

void QueueRunner::resolve_clash(ClashChoice choice, bool for_all) {
  const std::scoped_lock lock(clash_mutex_);
  clash_choice_ = choice;
  clash_choice_stands_ = for_all;
  clash_resolved_.notify_all();
}

ClashChoice QueueRunner::ask_about_clash(const std::filesystem::path& existing,
                                         bool more_may_follow, const std::stop_token& stop) {
  std::unique_lock lock(clash_mutex_);
  if (!clash_choice_stands_) {
    clash_choice_.reset();
    worker_.deliver(
        [this, existing, more_may_follow] { Q_EMIT clashed(existing, more_may_follow); });
    clash_resolved_.wait(lock, stop, [&] { return clash_choice_.has_value(); });
  }
  throw_if_stopped(stop);
  return clash_choice_.value_or(ClashChoice::skip);
}

void QueueRunner::report(ItemId id, const ItemOutcome& outcome) {
  worker_.deliver([this, id, outcome] { Q_EMIT item_changed(id, outcome); });
}

}  // namespace warpseal::ui
