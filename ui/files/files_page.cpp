#include "ui/files/files_page.h"

#include <algorithm>

#include "core/jobs/inspect.h"
#include "ui/files/contents_dialog.h"
#include "ui/widgets/drop_area.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {
namespace {

QString action_label(int items_to_encrypt, int items_to_decrypt) {
  if (items_to_encrypt > 0 && items_to_decrypt > 0) {
    return FilesPage::tr("Encrypt %L1, Decrypt %L2").arg(items_to_encrypt).arg(items_to_decrypt);
  }
  if (items_to_decrypt > 1) return FilesPage::tr("Decrypt %L1 Items").arg(items_to_decrypt);
  if (items_to_encrypt > 1) return FilesPage::tr("Encrypt %L1 Items").arg(items_to_encrypt);
  return items_to_decrypt > 0 ? FilesPage::tr("Decrypt") : FilesPage::tr("Encrypt");
}

QString summary_text(const RunSummary& summary) {
  QStringList parts;
  const auto mention = [&](int count, const QString& text) {
    if (count > 0) parts << text.arg(count);
  };
  if (summary.was_cancelled) parts << FilesPage::tr("Cancelled");
  mention(summary.encrypted, FilesPage::tr("%L1 encrypted"));
  mention(summary.decrypted, FilesPage::tr("%L1 decrypted"));
  mention(summary.skipped, FilesPage::tr("%L1 skipped"));
  mention(summary.failed + summary.wrong_secret, FilesPage::tr("%L1 failed"));
  return parts.join(", ");
}

Tone summary_tone(const RunSummary& summary) {
  if (summary.failed + summary.wrong_secret > 0) return Tone::bad;
  return summary.was_cancelled || !summary.first_problem.isEmpty() ? Tone::warning : Tone::good;
}

}  // namespace

FilesPage::FilesPage(Workspace& workspace) : workspace_(workspace) {
  setObjectName("filesPage");
  model_->setParent(queue_);
  auto* area = new DropArea(this, tr("Drop files or folders here"),
                            tr("Plain ones are encrypted, and .wseal files are decrypted."));
  area->add_choosers("files", true);
  lay_out_page(this, {{area, 2}, {banner_, 0}, {queue_, 4}, {activity_, 4}},
               make_side_panel({secret_, options_}, start_));

  connect(area, &DropArea::dropped, this, &FilesPage::add_paths);
  connect(queue_, &QueuePanel::contents_requested, this, &FilesPage::show_contents);
  connect(queue_, &QueuePanel::settled, this, &FilesPage::refresh);
  connect(start_, &QPushButton::clicked, this, &FilesPage::start);
  connect(secret_, &SecretPanel::submitted, start_, &QPushButton::click);
  connect(activity_, &ActivityPanel::cancel_requested, this, &FilesPage::cancel);
  connect(activity_, &ActivityPanel::noticed, this,
          [this](const QString& notice) { banner_->show_message(Tone::neutral, notice); });
  connect(&runner_, &QueueRunner::item_changed, model_, &QueueModel::set_outcome);
  connect(&runner_, &QueueRunner::finished, this, &FilesPage::finish);
  refresh();
}

void FilesPage::cancel() {
  runner_.cancel();
}

void FilesPage::add_paths(const Paths& paths) {
  if (paths.empty()) {
    banner_->show_message(Tone::warning,
                          tr("Only files and folders on this computer can be added."));
    return;
  }
  model_->add(paths);
  workspace_.wake_gpu();
  if (is_busy()) return;
  banner_->hide();
  secret_->setFocus();
}

void FilesPage::start() {
  refresh();
  if (!start_->isEnabled()) return;
  std::optional<Credentials> credentials = secret_->credentials();
  if (!credentials) return;
  banner_->hide();
  activity_->follow(
      runner_.start(model_->due_items(), std::move(*credentials), options_->options()));
  queue_->set_locked(true);
  refresh();
}

void FilesPage::show_contents(const std::filesystem::path& file) {
  if (std::optional<Credentials> credentials = secret_->credentials_for_opening())
    (new ContentsDialog(workspace_, file, std::move(*credentials), this))->open();
}

void FilesPage::offer_clean_up(const Paths& leftovers) {
  const auto clean_up = [this, leftovers] {
    cleaner_.run([this, leftovers](const std::stop_token&) {
      try {
        std::ranges::for_each(leftovers, remove_leftover);
      } catch (...) {
        cleaner_.deliver([this, error = current_error()] {
          banner_->show_message(Tone::bad, explanation(error));
        });
      }
    });
  };
  ask(this, tr("Remove what an interrupted job left behind?"),
      tr("%1 is unfinished work, and may hold plaintext. The file that it came from was not "
         "changed.")
          .arg(shown(leftovers.front().native())),
      {{tr("Remove"), "cleanUp", clean_up}, {tr("Leave It"), "leaveIt"}});
}

void FilesPage::finish(const RunSummary& summary) {
  const Tone tone = summary_tone(summary);
  activity_->finish(summary_text(summary), tone);
  if (!summary.first_problem.isEmpty()) banner_->show_message(tone, summary.first_problem);
  queue_->set_locked(false);
  refresh();
  if (summary.wrong_secret > 0) {
    secret_->reject(tr("That did not open it. Try again."));
  } else {
    secret_->forget();
  }
  if (!summary.leftovers.empty() && !summary.was_cancelled) offer_clean_up(summary.leftovers);
  Q_EMIT work_ended(summary_text(summary), activity_->seconds());
}

void FilesPage::refresh() {
  secret_->setEnabled(!is_busy());
  options_->setEnabled(!is_busy());
  if (is_busy()) return start_->setEnabled(false);
  int to_encrypt = 0;
  int to_decrypt = 0;
  bool is_checking = false;
  for (const QueueItem& item : model_->items()) {
    if (item.is_due()) ++(item.decrypts() ? to_decrypt : to_encrypt);
    is_checking = is_checking || item.outcome.state == ItemState::checking;
  }
  secret_->set_sealing(to_encrypt > 0 || to_decrypt == 0);
  options_->show_for(to_encrypt, to_decrypt);
  start_->setText(action_label(to_encrypt, to_decrypt));
  start_->setEnabled(!is_checking && to_encrypt + to_decrypt > 0);
}

}  // namespace warpseal::ui
