#include "ui/contents/contents_dialog.h"

#include <QApplication>

#include "core/base/text.h"
#include "ui/activity/parity_dialog.h"
#include "ui/contents/handing_over.h"
#include "ui/platform/desktop.h"

namespace warpseal::ui {
namespace {

/// Runs one request. A result whose name is taken gets a numbered one.
JobResult run_keeping_both(const Request& request, const Credentials& credentials,
                           const PassContext& pass) {
  struct Keeper final : BatchObserver {
    void finished(size_t /*item*/, const JobResult& result) override { kept = result; }
    ClashChoice resolve_clash(size_t /*item*/, const Error& /*clash*/) override {
      return ClashChoice::keep_both;
    }
    JobResult kept;
  } keeper;
  Batch{{request}, credentials}.run(keeper, pass);
  return keeper.kept;
}

}  // namespace

ContentsDialog::ContentsDialog(Workspace& workspace, OpenArchives& archives,
                               std::filesystem::path file, QWidget* parent)
    : QDialog(parent, Qt::Window),
      workspace_(workspace),
      archives_(archives),
      file_(std::move(file)),
      can_view_(ViewingFolder::is_available()),
      runner_(workspace) {
  setObjectName("contentsDialog");
  setWindowTitle(shown_name(file_));
  setAttribute(Qt::WA_DeleteOnClose);
  add_actions();
  lay_out();
  connect(browser_, &MemberBrowser::selection_changed, this, &ContentsDialog::refresh);
  connect(browser_, &MemberBrowser::file_activated, open_, &QAction::trigger);
  connect(activity_, &ActivityPanel::cancel_requested, this, [this] { runner_.cancel(); });
  connect(show_, &QPushButton::clicked, this, [this] { Desktop::show_in_folder(taken_); });
  QApplication::instance()->installEventFilter(this);
}

// The browser outlives this class's own members, and must not call into them.
ContentsDialog::~ContentsDialog() {
  browser_->disconnect(this);
}

void ContentsDialog::add_actions() {
  const auto add = [this](const QString& text, const std::function<void()>& chosen) {
    auto* action = new QAction(text, this);
    connect(action, &QAction::triggered, this, chosen);
    return action;
  };
  take_out_ = add(tr("&Take Out…"), [this] { take_out(browser_->selection()); });
  if (can_view_) {
    open_ = add(tr("&Open"),
                [this] { after_notice_of_traces(workspace_, this, [this] { open_member(); }); });
  } else {
    open_ = add(tr("Take &Out to Open…"), [this] { take_out_->trigger(); });
  }
  decrypt_all_ = add(tr("&Decrypt All…"), [this] { take_out({}); });
  as_folder_ = add(tr("Open &as Folder"), [this] { open_as_folder(workspace_, *archive_, this); });
  lock_ = add(tr("&Lock"), [this] { lock_when_agreed(archives_, *archive_, this); });
  browser_->add_to_menu(open_);
  browser_->add_to_menu(take_out_);
}

void ContentsDialog::lay_out() {
  count_->setProperty("ink", "muted");
  activity_->omit_chart();
  show_->hide();
  const auto button = [](QAction* action, const QString& name) {
    return follow_action(make_button({}, name), action);
  };
  QPushButton* as_folder = button(as_folder_, "openAsFolder");
  QPushButton* open = follow_action(make_primary_button({}, "openMember"), open_);
  auto* column = new QVBoxLayout(this);
  column->addWidget(browser_, 1);
  column->addWidget(banner_);
  column->addWidget(activity_);
  if (!can_view_) {
    column->addWidget(
        make_note(tr("To open a file, take it out first. That copy is not encrypted, and stays on "
                     "the drive until you delete it.")));
  }
  column->addLayout(make_row({button(lock_, "lockContents"), count_, nullptr, show_,
                              button(decrypt_all_, "decryptAll"), as_folder,
                              button(take_out_, "takeOut"), open}));
  if (!can_view_) open->hide();
  if (!OpenArchive::could_mount()) as_folder->hide();
  resize(980, 600);
}

bool ContentsDialog::eventFilter(QObject* receiver, QEvent* event) {
  const bool is_input = event->type() == QEvent::KeyPress ||
                        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::Wheel;
  if (is_input && !archive_.isNull() && isAncestorOf(qobject_cast<QWidget*>(receiver)))
    archive_->note_use();
  return QDialog::eventFilter(receiver, event);
}

void ContentsDialog::run(const Work& work, const std::function<void(const JobResult&)>& conclude) {
  banner_->hide();
  const auto result = std::make_shared<JobResult>();
  activity_->follow(runner_.attempt(
      [this, work, result](const JobRunner::Tools& tools) {
        tools.meter.begin_item(path_bytes(file_.filename()), 0, tools.pass.stop);
        *result = work(tools.pass);
      },
      [=, this](const std::optional<Error>& failure) {
        if (failure) result->failure = failure;
        activity_->finish({}, Tone::neutral);
        activity_->hide();
        if (!archive_.isNull()) archive_->note_use();
        if (!result->failure) conclude(*result);
        refresh();
        Q_EMIT work_ended(shown_name(file_), activity_->seconds());
        if (!result->problem()) return;
        banner_->show_message(Tone::bad,
                              explanation(*result->problem(), file_) + remarks_of(*result));
        if (result->has_remedy(Remedy::repair)) {
          new ParityDialog(workspace_, this, ParityDialog::Task::repair_damage, {file_},
                           [=, this](bool is_whole) {
                             if (is_whole) run(work, conclude);
                           });
        } else if (result->problem()->kind() == ErrorKind::wrong_secret) {
          reject();
          Q_EMIT refused();
        }
      }));
  refresh();
}

void ContentsDialog::unlock(Credentials credentials) {
  const auto tree = std::make_shared<std::shared_ptr<MemberTree>>();
  const Paths secret_files = credentials.files;
  run(
      [file = file_, tree, given = std::move(credentials)](const PassContext& pass) {
        Credentials with_own_key = given;
        add_own_key(with_own_key, {file}, pass);
        JobResult result = run_keeping_both(OpenRequest{file}, with_own_key, pass);
        if (result.archive) *tree = std::make_shared<MemberTree>(result.archive->members());
        return result;
      },
      [this, tree, secret_files](const JobResult& result) {
        attach(archives_.add(std::make_unique<OpenArchive>(file_, result, secret_files)), *tree);
        Q_EMIT unlocked();
        banner_->show_message(Tone::warning, remarks_of(result).trimmed());
      });
}

void ContentsDialog::show_archive(OpenArchive& archive) {
  const auto tree = std::make_shared<std::shared_ptr<MemberTree>>();
  run(
      [tree, opened = archive.archive()](const PassContext& /*pass*/) {
        *tree = std::make_shared<MemberTree>(opened->members());
        return JobResult();
      },
      [this, tree, open = QPointer(&archive)](const JobResult& /*result*/) {
        if (open.isNull()) return reject();
        attach(*open, *tree);
      });
}

void ContentsDialog::attach(OpenArchive& archive, std::shared_ptr<MemberTree> tree) {
  archive_ = &archive;
  archive.note_use();
  connect(&archive, &OpenArchive::locking, this, &ContentsDialog::on_locking);
  browser_->set_members(archive.archive(), std::move(tree));
  browser_->setFocus();
}

void ContentsDialog::on_locking() {
  archive_ = nullptr;
  was_locked_ = true;
  browser_->set_members({}, {});
  viewed_.clear();
  for (QDialog* question : findChildren<QDialog*>()) question->reject();
  if (!is_busy()) return reject();
  banner_->show_message(Tone::neutral,
                        tr("The archive is locked. The work that you began goes on."));
}

DecryptRequest ContentsDialog::request_for(const std::vector<const MemberNode*>& members) const {
  const std::shared_ptr<const Archive>& archive = archive_->archive();
  DecryptRequest request{.input = file_};
  if (members.empty() || !archive->file().holds_archive) return request;
  request.archive = archive;
  for (const MemberNode* member : members)
    request.only.push_back(archive->members().path_of(member->id));
  return request;
}

void ContentsDialog::open_member() {
  if (!open_->isEnabled()) return;
  const MemberNode& member = *browser_->selection().front();
  std::filesystem::path mounted;
  const std::optional<Error> failure = failure_of([&] { mounted = archive_->path_of(member.id); });
  if (failure) {
    open_copy(member);
  } else {
    hand_to_desktop(mounted);
  }
}

/// Without a mount, the program gets a read-only copy in memory.
void ContentsDialog::open_copy(const MemberNode& member) {
  const auto folder = std::make_shared<std::shared_ptr<ViewingFolder>>();
  run(
      [folder, wanted = request_for({&member}), credentials = archive_->credentials(),
       bytes = member.bytes](const PassContext& pass) {
        *folder = std::make_shared<ViewingFolder>(bytes);
        DecryptRequest request = wanted;
        request.folder = (*folder)->path();
        JobResult result = run_keeping_both(request, credentials, pass);
        if (result.failure) return result;
        ViewingFolder::make_read_only(result.output);
        result.partial_failure.reset();  // What memory cannot hold is only metadata.
        return result;
      },
      [this, folder](const JobResult& result) {
        if (was_locked_) return reject();
        viewed_.push_back(*folder);
        hand_to_desktop(result.output);
      });
}

void ContentsDialog::hand_to_desktop(const std::filesystem::path& path) {
  if (Desktop::open(path)) return;
  banner_->show_message(Tone::bad,
                        tr("This computer has no program that opens %1.").arg(shown_name(path)));
}

void ContentsDialog::take_out(const std::vector<const MemberNode*>& members) {
  uint64_t bytes = 0;
  for (const MemberNode* member : members) bytes += member->bytes;
  const auto conclude = [this, bytes](const JobResult& result) {
    taken_ = result.output;
    show_->show();
    const QString saved = bytes > 0 ? tr("Saved as %1 (%2, not encrypted).")
                                          .arg(shown_path(taken_), shown(format_size(bytes)))
                                    : tr("Saved as %1 (not encrypted).").arg(shown_path(taken_));
    banner_->show_message(result.remarks.empty() ? Tone::good : Tone::warning,
                          saved + remarks_of(result));
  };
  choose_folder(
      this, members.empty() ? tr("Decrypt To") : tr("Take Out To"),
      [this, conclude, wanted = request_for(members)](const std::filesystem::path& folder) {
        DecryptRequest request = wanted;
        request.folder = folder;
        run([request, credentials = archive_->credentials()](
                const PassContext& pass) { return run_keeping_both(request, credentials, pass); },
            conclude);
      },
      folder_apart_from({file_}));
}

void ContentsDialog::refresh() {
  const std::vector<const MemberNode*> members = browser_->selection();
  const bool is_ready = !archive_.isNull() && !is_busy();
  open_->setEnabled(is_ready && members.size() == 1 && members[0]->is_file());
  take_out_->setEnabled(is_ready && !members.empty());
  decrypt_all_->setEnabled(is_ready);
  as_folder_->setEnabled(!archive_.isNull());
  lock_->setEnabled(!archive_.isNull());
  count_->setText(browser_->summary());
}

}  // namespace warpseal::ui
