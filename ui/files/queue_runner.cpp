#include "ui/files/queue_runner.h"

#include <future>

#include <QCheckBox>

#include "core/platform/trash.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {
namespace {

using Group = std::vector<QueueItem>;  // One job: a single item, or a bundle.

uint64_t bytes_of_work(const Group& items, const RunOptions& options) {
  uint64_t bytes = 0;
  for (const QueueItem& item : items)
    bytes += item.info.value().bytes * (options.verifies() && !item.decrypts() ? 2 : 1);
  return bytes;
}

Request request_for(const Group& group, const RunOptions& options) {
  const std::filesystem::path& folder = options.preferences.output_folder;
  if (group.front().decrypts())
    return DecryptRequest{.input = group.front().path, .folder = folder};
  EncryptRequest request{.input = group.front().path,
                         .folder = folder,
                         .verify = options.verifies(),
                         .is_bundle = group.size() > 1,
                         .hides_name = options.hides_names,
                         .removes_originals = options.removes_originals,
                         .dispose = move_to_trash};
  for (size_t i = 1; i < group.size(); ++i) request.bundled_with.push_back(group[i].path);
  return request;
}

ItemOutcome outcome_of(const QueueItem& item, const JobResult& result) {
  if (const std::optional<Error>& error = result.failure) {
    if (error->kind() == ErrorKind::cancelled)
      return {ItemState::cancelled, QueueRunner::tr("Cancelled")};
    if (error->is_clash())
      return {ItemState::skipped,
              QueueRunner::tr("Skipped: %1 exists").arg(shown_name(error->file()))};
    return {error->kind() == ErrorKind::wrong_secret ? ItemState::wrong_secret : ItemState::failed,
            explanation(*error, item.path)};
  }
  QString text =
      result.compared ? QueueRunner::tr("Encrypted and verified") : QueueRunner::tr("Encrypted");
  if (result.removed_original) text += QueueRunner::tr(". The plaintext is still in the Trash");
  if (item.decrypts()) text = QueueRunner::tr("Decrypted and authentic");
  if (!result.shortfall && result.remarks.empty()) return {ItemState::done, text, result.output};
  return {ItemState::done_with_warning,
          (result.shortfall ? explanation(*result.shortfall, item.path) : sentence(text)) +
              remarks_of(result),
          result.output};
}

void count_outcome(RunSummary& summary, const QueueItem& item, const ItemOutcome& outcome) {
  const ItemState state = outcome.state;
  if (state == ItemState::done || state == ItemState::done_with_warning)
    ++(item.decrypts() ? summary.decrypted : summary.encrypted);
  if (state == ItemState::skipped) ++summary.skipped;
  if (state == ItemState::failed) ++summary.failed;
  if (state == ItemState::wrong_secret) ++summary.wrong_secret;
  if (state == ItemState::cancelled) summary.was_cancelled = true;
  const bool is_problem = state == ItemState::failed || state == ItemState::wrong_secret ||
                          state == ItemState::done_with_warning;
  if (is_problem && summary.first_problem.isEmpty())
    summary.first_problem = shown_name(item.path) + ": " + outcome.text;
}

}  // namespace

/// Lives on the worker's thread.
class QueueRunner::Observer final : public BatchObserver {
 public:
  Observer(QueueRunner& owner, const std::vector<Group>& groups, const RunOptions& options,
           const JobRunner::Tools& tools)
      : owner_(owner), groups_(groups), options_(options), tools_(tools) {}

  void refused(size_t item, const Error& reason) override {
    show(item, outcome_of(groups_[item].front(), {.failure = reason}));
  }

  void began(size_t item) override {
    const Group& group = groups_[item];
    tools_.meter.begin_item(
        group.size() > 1 ? tr("the bundle").toStdString() : group.front().path.filename().native(),
        bytes_of_work(group, options_), tools_.pass.stop);
    show(item,
         {ItemState::running, group.front().decrypts() ? tr("Decrypting…") : tr("Encrypting…")});
    running_ = item;
  }

  void finished(size_t item, const JobResult& result) override {
    const ItemOutcome outcome = outcome_of(groups_[item].front(), result);
    if (running_ != item)
      tools_.meter.begin_item({}, bytes_of_work(groups_[item], options_), tools_.pass.stop);
    if (running_ == item || outcome.state != ItemState::cancelled) show(item, outcome);
    for (const QueueItem& each : groups_[item]) count_outcome(summary, each, outcome);
    if (!result.output.empty() && folders_.insert(result.output.parent_path()).second) {
      std::ranges::copy(find_leftovers(result.output.parent_path()),
                        std::back_inserter(summary.leftovers));
    }
  }

  ClashChoice resolve_clash(size_t /*item*/, const Error& clash) override {
    const std::filesystem::path existing = clash.file();
    const QString title = tr("The name “%1” is taken.").arg(shown_name(existing));
    const QString place = tr("The folder is %1. ").arg(shown(existing.parent_path().native()));
    const bool can_replace = clash.kind() == ErrorKind::output_exists;
    std::vector<Choice> choices;
    choices.push_back({tr("Keep Both"), "keepBoth"});
    if (can_replace) choices.push_back({tr("Replace"), "replace"});
    choices.push_back({tr("Skip"), "skip"});
    const QString chosen =
        choose(can_replace ? "replaceable" : "protected", title,
               place + (can_replace
                            ? tr("The file there would be replaced only once the new one is whole.")
                            : sentence(shown(clash.cause()))),
               choices);
    if (chosen == "skip") return ClashChoice::refuse;
    return chosen == "keepBoth" ? ClashChoice::keep_both : ClashChoice::replace;
  }

  bool accept_losses(size_t item, const std::vector<std::string>& losses) override {
    QStringList list;
    for (const std::string& loss : losses) list << shown(loss);
    return choose("losses",
                  tr("Move “%1” to the Trash?").arg(shown_name(groups_[item].front().path)),
                  tr("Its content is encrypted and verified, but this is not stored: %1.")
                      .arg(list.join("; ")),
                  {{tr("Move to Trash"), "acceptLosses"},
                   {tr("Keep the Original"), "keepOriginal"}}) == "acceptLosses";
  }

  RunSummary summary;

 private:
  void show(size_t item, const ItemOutcome& outcome) {
    owner_.runner_.deliver([&owner = owner_, group = groups_[item], outcome] {
      for (const QueueItem& each : group) Q_EMIT owner.item_changed(each.id, outcome);
    });
  }

  /// Waits for the name of the user's choice, unless an earlier one on this topic stands.
  QString choose(const std::string& topic, const QString& title, const QString& detail,
                 std::vector<Choice> choices) {
    if (standing_.contains(topic)) return standing_[topic];
    const auto reply = std::make_shared<std::promise<std::pair<QString, bool>>>();
    std::future<std::pair<QString, bool>> awaited = reply->get_future();
    for (Choice& choice : choices) {
      choice.chosen = [&dialog = owner_.open_dialog_, reply, name = choice.name] {
        reply->set_value({name, !dialog.isNull() && dialog->checkBox() != nullptr &&
                                    dialog->checkBox()->isChecked()});
      };
    }
    owner_.runner_.deliver(
        [&owner = owner_, title, detail, choices, has_more = groups_.size() > 1] {
          owner.open_dialog_ = ask(owner.page_, title, detail, choices);
          if (has_more)
            owner.open_dialog_->setCheckBox(
                make_check_box(tr("Do the same for the rest"), "sameForRest", {}));
        });
    while (awaited.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
      throw_if_stopped(tools_.pass.stop);
    const std::pair<QString, bool> chosen = awaited.get();
    if (chosen.second) standing_[topic] = chosen.first;
    return chosen.first;
  }

  QueueRunner& owner_;
  const std::vector<Group>& groups_;
  const RunOptions& options_;
  const JobRunner::Tools& tools_;
  std::optional<size_t> running_;
  std::set<std::filesystem::path> folders_;
  std::map<std::string, QString> standing_;
};

std::shared_ptr<JobMeter> QueueRunner::start(const std::vector<QueueItem>& items,
                                             Credentials credentials, const RunOptions& options) {
  std::vector<Group> groups;
  Group bundle;
  for (const QueueItem& item : items)
    (options.bundles && !item.decrypts() ? bundle : groups.emplace_back()).push_back(item);
  if (!bundle.empty()) groups.push_back(bundle);
  Batch batch{{}, std::move(credentials)};
  batch.credentials.cost = kdf_preset_named(options.preferences.kdf).cost;
  for (const Group& group : groups) batch.requests.push_back(request_for(group, options));

  auto meter = std::make_shared<JobMeter>(groups.size(), bytes_of_work(items, options));
  runner_.start(meter, [this, groups, batch, options](const JobRunner::Tools& tools) mutable {
    Observer observer(*this, groups, options, tools);
    std::move(batch).run(observer, tools.pass);
    return [this, summary = observer.summary] {
      if (open_dialog_) open_dialog_->done(0);
      Q_EMIT finished(summary);
    };
  });
  return meter;
}

}  // namespace warpseal::ui
