#include "ui/files/queue_runner.h"

#include <algorithm>
#include <set>

#include <QCheckBox>

#include "core/files/temporary.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {
namespace {

uint64_t bytes_of_work(const std::vector<QueueItem>& items, const RunOptions& options) {
  uint64_t bytes = 0;
  for (const QueueItem& item : items)
    bytes += item.info.value().bytes * (options.verifies() && !item.decrypts() ? 2 : 1);
  return bytes;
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

Paths leftovers_in(const std::set<std::filesystem::path>& folders) {
  Paths leftovers;
  try {
    for (const std::filesystem::path& folder : folders)
      std::ranges::copy(find_leftovers(folder), std::back_inserter(leftovers));
  } catch (const Error&) {
    // A folder that cannot be listed has nothing to offer.
  }
  return leftovers;
}

}  // namespace

std::shared_ptr<JobMeter> QueueRunner::start(const std::vector<QueueItem>& items, Secret secret,
                                             const RunOptions& options) {
  std::vector<Group> groups;
  Group bundle;
  for (const QueueItem& item : items)
    (options.bundles && !item.decrypts() ? bundle : groups.emplace_back()).push_back(item);
  if (!bundle.empty()) groups.push_back(bundle);
  has_several_jobs_ = groups.size() > 1;
  replaceable_clash_.ask_afresh();
  protected_clash_.ask_afresh();
  losses_.ask_afresh();

  auto meter = std::make_shared<JobMeter>(groups.size(), bytes_of_work(items, options));
  runner_.start(
      meter, [this, groups, secret = std::move(secret), options](const JobRunner::Tools& tools) {
        Keyring keys(secret, kdf_preset_named(options.preferences.kdf).cost);
        Keyring fresh_keys(secret.passphrase_if_any());
        SparedFiles spared;
        spared.add(options.key_file, SparedFiles::Role::secret);
        for (const Group& group : groups) {
          for (const QueueItem& item : group) spared.add(item.path, SparedFiles::Role::input);
        }
        JobContext context = tools.context_for(keys);
        context.spared = &spared;
        const auto resolve_clash = [&](const std::filesystem::path& existing, bool can_replace) {
          return (can_replace ? replaceable_clash_ : protected_clash_)
              .await(
                  [&] {
                    runner_.deliver(
                        [this, existing, can_replace] { ask_about_clash(existing, can_replace); });
                  },
                  tools.stop);
        };
        const auto accept_losses = [&](const QString& item, const QString& losses) {
          return losses_.await(
              [&] { runner_.deliver([this, item, losses] { ask_about_losses(item, losses); }); },
              tools.stop);
        };
        return [this, summary = run_all(
                          groups, {options, context, fresh_keys, resolve_clash, accept_losses},
                          tools.meter)] {
          if (open_question_) open_question_->done(0);
          Q_EMIT finished(summary);
        };
      });
  return meter;
}

RunSummary QueueRunner::run_all(const std::vector<Group>& groups, const RunContext& run,
                                JobMeter& meter) {
  RunSummary summary;
  std::set<std::filesystem::path> folders;
  for (const Group& group : groups) {
    const QueueItem& first = group.front();
    meter.begin_item(
        group.size() > 1 ? tr("the bundle").toStdString() : first.path.filename().native(),
        bytes_of_work(group, run.options), run.job.stop);
    summary.was_cancelled = run.job.stop.stop_requested();
    if (summary.was_cancelled) break;
    report(group, {ItemState::running, first.decrypts() ? tr("Decrypting…") : tr("Encrypting…")});
    const ItemOutcome outcome = run_items(group, run);
    report(group, outcome);
    for (const QueueItem& item : group) count_outcome(summary, item, outcome);
    if (!outcome.output.empty()) folders.insert(outcome.output.parent_path());
  }
  summary.leftovers = leftovers_in(folders);
  return summary;
}

void QueueRunner::report(const Group& group, const ItemOutcome& outcome) {
  runner_.deliver([this, group, outcome] {
    for (const QueueItem& item : group) Q_EMIT item_changed(item.id, outcome);
  });
}

void QueueRunner::ask_about_clash(const std::filesystem::path& existing, bool can_replace) {
  const auto choice = [this, can_replace](ClashChoice chosen) {
    return [this, can_replace, chosen] {
      (can_replace ? replaceable_clash_ : protected_clash_).answer(chosen, answer_stands());
    };
  };
  std::vector<Answer> answers{{tr("Keep Both"), "keepBoth", choice(ClashChoice::keep_both)},
                              {tr("Skip"), "skip", choice(ClashChoice::skip)}};
  if (can_replace)
    answers.insert(answers.begin() + 1, {tr("Replace"), "replace", choice(ClashChoice::replace)});
  pose(tr("“%1” already exists.").arg(shown_name(existing)),
       (can_replace ? tr("It is in %1. It would be replaced only once the new one is whole.")
                    : tr("It is in %1. Warpseal never replaces a folder, a file of this very run, "
                         "or one whose name came from inside an archive."))
           .arg(shown(existing.parent_path().native())),
       answers);
}

void QueueRunner::ask_about_losses(const QString& item, const QString& losses) {
  pose(tr("Move “%1” to the Trash?").arg(item),
       tr("Its content is encrypted and verified, but this is not stored: %1.").arg(losses),
       {{tr("Move to Trash"), "acceptLosses", [this] { losses_.answer(true, answer_stands()); }},
        {tr("Keep the Original"), "keepOriginal",
         [this] { losses_.answer(false, answer_stands()); }}});
}

void QueueRunner::pose(const QString& question, const QString& detail,
                       const std::vector<Answer>& answers) {
  open_question_ = ask(page_, question, detail, answers);
  if (has_several_jobs_)
    open_question_->setCheckBox(make_check_box(tr("Do the same for the rest"), "sameForRest", {}));
}

bool QueueRunner::answer_stands() const {
  return !open_question_.isNull() && open_question_->checkBox() != nullptr &&
         open_question_->checkBox()->isChecked();
}

}  // namespace warpseal::ui
