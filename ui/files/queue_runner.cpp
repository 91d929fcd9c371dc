#include "ui/files/queue_runner.h"

#include <future>

#include <QCheckBox>

#include "core/jobs/messages.h"
#include "core/platform/trash.h"
#include "ui/files/key_loss_dialog.h"
#include "ui/platform/desktop.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {
namespace {

using Group = std::vector<QueueItem>;  // One job: a single item, or a bundle.

uint64_t bytes_of_work(const Group& items, const RunOptions& options) {
  uint64_t bytes = 0;
  for (const QueueItem& item : items)
    bytes += item.info.value().stream_bytes * (options.choices.verify && !item.decrypts() ? 2 : 1);
  return bytes;
}

Request request_for(const Group& group, const RunOptions& options) {
  const std::filesystem::path& input = group.front().path;
  EncryptRequest request = options.choices;
  if (group.front().decrypts()) {
    return DecryptRequest{.input = input,
                          .folder = request.folder,
                          .salvage = options.salvages,
                          .unpacks_salvage = options.salvages};
  }
  request.input = input;
  request.dispose = move_to_trash;
  request.is_bundle = group.size() > 1;
  for (size_t i = 1; i < group.size(); ++i) request.bundled_with.push_back(group[i].path);
  if (request.is_bundle && !request.hides_name) {
    request.output =
        (request.folder.empty() ? input.parent_path() : request.folder) / options.bundle_name;
    if (!has_sealed_extension(request.output)) request.output += ".wseal";
  }
  return request;
}

QString first_few_of(const QStringList& names) {
  constexpr qsizetype kMax = 3;
  const QString first = listed(names.mid(0, kMax));
  return names.size() > kMax
             ? QueueRunner::tr("%1 and %2 more").arg(first, QLocale().toString(names.size() - kMax))
             : first;
}

bool is_salvaged(const JobResult& result) {
  return result.partial_failure && result.partial_failure->is(msg::salvaged);
}

/// Names the lost members, and the lost bytes only where there are no members.
QString salvage_text(const Messages& details) {
  QStringList members;
  QStringList ranges;
  for (const Message& line : details) {
    if (line.is(msg::lost_member)) members << shown(line.arguments().front());
    if (line.is(msg::lost_bytes)) ranges << shown(line.arguments().front());
  }
  const QStringList& lost = members.isEmpty() ? ranges : members;
  return lost.isEmpty() ? QueueRunner::tr("Salvaged. The full report says what was damaged.")
                        : QueueRunner::tr("Salvaged in part. Lost: %1").arg(first_few_of(lost));
}

ItemOutcome failed_outcome(const QueueItem& item, const Error& error) {
  if (error.kind() == ErrorKind::cancelled)
    return {ItemState::cancelled, QueueRunner::tr("Cancelled")};
  if (error.is_clash())
    return {ItemState::skipped,
            QueueRunner::tr("Skipped: %1 exists").arg(shown_name(path_from_bytes(error.file())))};
  ItemOutcome outcome{
      ItemState::failed, explanation(error, item.path), {}, shown_lines(error.details())};
  if (error.kind() == ErrorKind::wrong_secret) outcome.state = ItemState::wrong_secret;
  if (error.kind() == ErrorKind::wrong_secret && item.is_for_people_only)
    outcome.text += ' ' + QueueRunner::tr(
                              "Either that was not the passphrase of your key pair, or the file is "
                              "for someone else.");
  if (error.is(msg::damaged_chunk)) {
    outcome.details.prepend(sentence(shown(error.cause())));
    outcome.text =
        QueueRunner::tr("Part of the file is damaged.") + ' ' + shown(error.hint().value());
  }
  if (error.kind() == ErrorKind::damaged) outcome.state = ItemState::damaged;
  return outcome;
}

ItemOutcome outcome_of(const QueueItem& item, const JobResult& result) {
  if (result.failure) return failed_outcome(item, *result.failure);
  if (result.output.empty()) return {ItemState::skipped, QueueRunner::tr("Left out")};
  QString text =
      result.compared ? QueueRunner::tr("Encrypted and verified") : QueueRunner::tr("Encrypted");
  if (result.was_updated) text = QueueRunner::tr("Archive updated and verified");
  if (result.removed_original) text = sentence(text) + ' ' + Desktop::trash_reminder();
  if (item.decrypts()) text = QueueRunner::tr("Decrypted and verified");
  ItemOutcome outcome{ItemState::done, text, result.output, details_of(result)};
  if (result.partial_failure || !result.remarks.empty()) {
    outcome.state = ItemState::done_with_warning;
    outcome.text = (result.partial_failure ? explanation(*result.partial_failure, item.path)
                                           : sentence(text)) +
                   remarks_of(result);
  }
  if (is_salvaged(result)) outcome.text = salvage_text(result.partial_failure.value().details());
  if (result.left_out.empty()) return outcome;
  QStringList names = shown_lines(result.left_out);
  const QString folder = shown(path_bytes(item.path.parent_path() / ""));
  for (QString& name : names) {
    if (name.startsWith(folder)) name.remove(0, folder.size());
  }
  outcome.text =
      sentence(outcome.text) + ' ' + QueueRunner::tr("Left out: %1").arg(first_few_of(names));
  for (const QString& name : names) outcome.details << QueueRunner::tr("Left out: %1").arg(name);
  return outcome;
}

void count_outcome(RunSummary& summary, const QueueItem& item, const JobResult& result,
                   ItemState state) {
  const bool is_done = state == ItemState::done || state == ItemState::done_with_warning;
  if (is_done) summary.results.insert(result.output);
  if (is_done && !item.decrypts()) ++summary.encrypted;
  if (is_done && !item.decrypts() && !result.compared) ++summary.unverified;
  if (is_done && item.decrypts() && is_salvaged(result)) ++summary.salvaged;
  if (is_done && item.decrypts() && !is_salvaged(result)) ++summary.decrypted;
  if (state == ItemState::skipped) ++summary.skipped;
  if (state == ItemState::failed || state == ItemState::damaged) ++summary.failed;
  if (state == ItemState::wrong_secret) ++summary.wrong_secret;
  if (state == ItemState::cancelled) summary.was_cancelled = true;
  if (!summary.first_problem && (tone_of(state) == Tone::bad || tone_of(state) == Tone::warning))
    summary.first_problem = item.id;
  if (!result.failure) return;
  if (result.has_remedy(Remedy::repair)) {
    summary.repairable.push_back(item);
  } else if (state == ItemState::damaged) {
    summary.salvageable.push_back(item);
  } else if (result.has_remedy(Remedy::split)) {
    summary.too_large.push_back(item);
  }
}

}  // namespace

/// Passes the batch's events and questions to the window. It runs on the worker's thread.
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
    tools_.meter.begin_item(group.size() > 1 ? tr("the bundle").toStdString()
                                             : path_bytes(group.front().path.filename()),
                            bytes_of_work(group, options_), tools_.pass.stop);
    show(item,
         {ItemState::running, group.front().decrypts() ? tr("Decrypting…") : tr("Encrypting…")});
    running_ = item;
  }

  void finished(size_t item, const JobResult& result) override {
    ItemOutcome outcome = outcome_of(groups_[item].front(), result);
    if (std::exchange(becomes_private_, false) && result.removed_original)
      outcome.text = sentence(outcome.text) + ' ' + tr("Decrypted, it will be private to you.");
    if (running_ != item)
      tools_.meter.begin_item({}, bytes_of_work(groups_[item], options_), tools_.pass.stop);
    if (running_ == item || outcome.state != ItemState::cancelled) show(item, outcome);
    for (const QueueItem& each : groups_[item]) count_outcome(summary, each, result, outcome.state);
    if (!result.output.empty() && folders_.insert(result.output.parent_path()).second) {
      std::ranges::copy(find_leftovers(result.output.parent_path()),
                        std::back_inserter(summary.leftovers));
    }
  }

  ClashChoice resolve_clash(size_t item, const Error& clash) override {
    const std::filesystem::path existing = path_from_bytes(clash.file());
    const QString title = tr("The name “%1” is taken.").arg(shown_name(existing));
    const QString place = tr("The folder is %1.").arg(shown_path(existing.parent_path())) + ' ';
    const bool can_replace = clash.remedy() == Remedy::replace;
    std::vector<Choice> choices;
    const bool can_update = can_replace && could_update(groups_[item], existing);
    if (can_update) choices.push_back({tr("Update It"), "updateIt"});
    choices.push_back({tr("Keep Both"), "keepBoth"});
    if (can_replace) choices.push_back({tr("Replace"), "replace"});
    choices.push_back({tr("Skip"), "skip"});
    std::string topic = can_replace ? "replaceable" : "protected";
    QString detail = can_replace
                         ? tr("The file there would be replaced only once the new one is whole.")
                         : sentence(shown(clash.cause()));
    if (can_update) {
      topic = "updatable";
      detail =
          tr("Update adds these files to that archive, in the place of any with the same names, "
             "and keeps its other files, "
             "its keys and its options. Replace keeps nothing of it.");
    }
    const QString chosen = choose(topic, title, place + detail, choices);
    if (chosen == "updateIt") return ClashChoice::update;
    if (chosen == "skip") return ClashChoice::refuse;
    return chosen == "keepBoth" ? ClashChoice::keep_both : ClashChoice::replace;
  }

  KeyLossChoice resolve_key_loss(const std::filesystem::path& file, const KeyLoss& loss) override {
    if (remembered_key_choice_ && applies(*remembered_key_choice_, loss))
      return *remembered_key_choice_;
    const auto reply = std::make_shared<std::promise<KeyLossDialog::Answer>>();
    std::future<KeyLossDialog::Answer> awaited = reply->get_future();
    owner_.runner_.deliver([&owner = owner_, file, loss, reply, has_more = groups_.size() > 1] {
      owner.open_dialog_ =
          new KeyLossDialog(owner.page_, file, loss, has_more,
                            [reply](const auto& answer) { reply->set_value(answer); });
    });
    const KeyLossDialog::Answer answer = await(awaited);
    if (answer.is_for_the_rest) remembered_key_choice_ = answer.choice;
    return answer.choice;
  }

  bool accept_losses(size_t item, const Messages& losses) override {
    // Losing shared permissions is common and harmless, so the result mentions it without asking.
    Messages others = losses;
    becomes_private_ = std::erase(others, Message(msg::loses_shared_permissions)) > 0;
    const QStringList list = shown_lines(others);
    if (list.isEmpty()) return true;
    return choose("losses",
                  tr("Move “%1” to the %2?")
                      .arg(shown_name(groups_[item].front().path), Desktop::trash_name()),
                  tr("All of its content is encrypted and verified. But decrypting will not bring "
                     "back %1.")
                      .arg(list.join("; ")),
                  {{tr("Move to %1").arg(Desktop::trash_name()), "acceptLosses"},
                   {tr("Keep the Original"), "keepOriginal"}}) == "acceptLosses";
  }

  RunSummary summary;

 private:
  void show(size_t item, const ItemOutcome& outcome) {
    owner_.runner_.deliver([&owner = owner_, group = groups_[item], outcome] {
      for (const QueueItem& each : group) Q_EMIT owner.item_changed(each.id, outcome);
    });
  }

  /// An update opens the archive, which public keys cannot. It also removes no originals.
  [[nodiscard]] bool could_update(const Group& group, const std::filesystem::path& existing) const {
    const bool makes_archive =
        group.size() > 1 || group.front().info.value().kind == ItemInfo::Kind::folder;
    if (!makes_archive || options_.choices.removes_originals || !options_.can_open) return false;
    bool holds_archive = false;
    failure_of([&] { holds_archive = inspect(existing, tools_.pass.stop).holds_archive; });
    return holds_archive;
  }

  static bool applies(const KeyLossChoice& earlier, const KeyLoss& loss) {
    const bool lacks_secret =
        loss.was_old_secret_wrong || (loss.needs_old_secret && earlier.old_secret.is_empty());
    return !earlier.keeps_keys || (loss.can_be_kept && !lacks_secret);
  }

  template <class Answer>
  Answer await(std::future<Answer>& awaited) {
    const bool was_working = tools_.meter.set_working(false);
    while (awaited.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
      throw_if_stopped(tools_.pass.stop);
    tools_.meter.set_working(was_working);
    return awaited.get();
  }

  /// Asks the user and returns the chosen name, or reuses a "same for the rest" answer to `topic`.
  QString choose(const std::string& topic, const QString& title, const QString& detail,
                 std::vector<Choice> choices) {
    if (remembered_answers_.contains(topic)) return remembered_answers_[topic];
    const auto reply = std::make_shared<std::promise<std::pair<QString, bool>>>();
    std::future<std::pair<QString, bool>> awaited = reply->get_future();
    for (Choice& choice : choices) {
      choice.chosen = [&dialog = owner_.open_dialog_, reply, name = choice.name] {
        const auto* for_the_rest = dialog.isNull() ? nullptr : dialog->findChild<QCheckBox*>();
        reply->set_value({name, for_the_rest != nullptr && for_the_rest->isChecked()});
      };
    }
    owner_.runner_.deliver(
        [&owner = owner_, title, detail, choices, has_more = groups_.size() > 1] {
          QMessageBox* box = ask(owner.page_, title, detail, choices);
          if (has_more)
            box->setCheckBox(make_check_box(tr("Do the same for the rest"), "sameForRest", {}));
          owner.open_dialog_ = box;
        });
    const std::pair<QString, bool> chosen = await(awaited);
    if (chosen.second) remembered_answers_[topic] = chosen.first;
    return chosen.first;
  }

  QueueRunner& owner_;
  const std::vector<Group>& groups_;
  const RunOptions& options_;
  const JobRunner::Tools& tools_;
  std::optional<size_t> running_;
  bool becomes_private_ = false;
  std::set<std::filesystem::path> folders_;
  std::map<std::string, QString> remembered_answers_;
  std::optional<KeyLossChoice> remembered_key_choice_;
};

std::shared_ptr<JobMeter> QueueRunner::start(const std::vector<QueueItem>& items,
                                             Credentials credentials, RunOptions options) {
  // Make new exclusions, since they record which patterns have matched in a run.
  options.choices.walk.excluded = Exclusions(options.choices.walk.excluded.patterns());
  std::vector<Group> groups;
  Group bundle;
  for (const QueueItem& item : items) {
    if (!options.bundle_name.empty() && !item.decrypts()) {
      bundle.push_back(item);
    } else {
      groups.push_back({item});
    }
  }
  if (!bundle.empty()) groups.push_back(bundle);
  Batch batch{{}, std::move(credentials)};
  batch.credentials.cost = options.cost;
  // Protect the user's private key from replacement or removal: it may be all that opens a result.
  if (name_is_taken(AddressBook::identity_path()))
    batch.credentials.files.push_back(AddressBook::identity_path());
  Paths sealed;
  for (const QueueItem& item : items) {
    if (item.decrypts()) sealed.push_back(item.path);
  }
  // Do not add the user's own key to a run that also encrypts, or it would get a slot unasked.
  if (sealed.size() < items.size()) sealed.clear();
  for (const Group& group : groups) batch.requests.push_back(request_for(group, options));

  auto meter = std::make_shared<JobMeter>(groups.size(), bytes_of_work(items, options));
  runner_.start(meter,
                [this, groups, batch, options, sealed](const JobRunner::Tools& tools) mutable {
                  add_own_key(batch.credentials, sealed, tools.pass);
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
