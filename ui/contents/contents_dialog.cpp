#include "ui/contents/contents_dialog.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>

#include "core/base/text.h"
#include "ui/contents/handing_over.h"
#include "ui/platform/desktop.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {

ContentsDialog::ContentsDialog(Workspace& workspace, OpenArchives& archives,
                               std::filesystem::path file, QWidget* parent)
    : QDialog(parent, Qt::Window),
      workspace_(workspace),
      archives_(archives),
      file_(std::move(file)),
      pending_(archives.pending(file_)),
      can_view_(ViewingFolder::is_available()) {
  setAcceptDrops(true);
  setObjectName("contentsDialog");
  setWindowTitle(shown_name(file_));
  setAttribute(Qt::WA_DeleteOnClose);
  add_actions();
  lay_out();
  connect(browser_, &MemberBrowser::selection_changed, this, &ContentsDialog::refresh);
  connect(browser_, &MemberBrowser::file_activated, open_, &QAction::trigger);
  connect(jobs_, &ContentsJobs::started, this, &ContentsDialog::refresh);
  connect(jobs_, &ContentsJobs::ended, this, [this](double seconds) {
    is_taking_out_ = false;
    if (!archive_.isNull()) archive_->note_use();
    refresh();
    Q_EMIT work_ended(shown_name(file_), seconds);
  });
  connect(jobs_, &ContentsJobs::secret_refused, this, [this] {
    reject();
    Q_EMIT refused();
  });
  connect(show_, &QPushButton::clicked, this, [this] { Desktop::show_in_folder(taken_); });
  QApplication::instance()->installEventFilter(this);
}

// The browser outlives this class's own members and the editor, and must not call into them.
ContentsDialog::~ContentsDialog() {
  browser_->disconnect(this);
  delete editor_;
}

void ContentsDialog::reject() {
  if (!pending_.is_saving()) QDialog::reject();
}

void ContentsDialog::add_actions() {
  const auto add = [this](const QString& text, const std::function<void()>& chosen) {
    auto* action = new QAction(text, this);
    connect(action, &QAction::triggered, this, chosen);
    return action;
  };
  take_out_ = add(tr("&Take Out…"), [this] { take_out(browser_->selection()); });
  if (can_view_) {
    open_ = add(tr("&Open"), [this] {
      after_notice_of_traces(workspace_, this, [this] { open_member(Purpose::viewing); });
    });
  } else {
    open_ = add(tr("Take &Out to Open…"), [this] { take_out_->trigger(); });
  }
  edit_ = add(tr("&Edit"), [this] {
    after_notice_of_traces(workspace_, this, [this] { open_member(Purpose::editing); });
  });
  decrypt_all_ = add(tr("&Decrypt Everything…"), [this] { take_out({}); });
  as_folder_ = add(tr("Open &as Folder"), [this] { open_as_folder(workspace_, *archive_, this); });
  lock_ = add(tr("&Lock"), [this] { lock_when_agreed(archives_, *archive_, this); });
  browser_->add_to_menu(open_);
  if (can_view_) browser_->add_to_menu(edit_);
  browser_->add_to_menu(take_out_);
  browser_->add_to_menu(nullptr);
  for (QAction* command : editor_->commands()) browser_->add_to_menu(command);
}

void ContentsDialog::lay_out() {
  count_->setProperty("ink", "muted");

  show_->hide();
  const auto button = [](QAction* action, const QString& name) {
    return follow_action(make_button({}, name), action);
  };
  QPushButton* as_folder = button(as_folder_, "openAsFolder");
  QPushButton* open = follow_action(make_primary_button({}, "openMember"), open_);
  QPushButton* edit = button(edit_, "editMember");
  browser_->add_to_toolbar(
      with_menu(make_small_button(tr("&Change"), "changeMenu"), editor_->commands()));
  auto* column = new QVBoxLayout(this);
  column->addWidget(browser_, 1);
  column->addWidget(jobs_);
  column->addWidget(editor_);
  if (!can_view_) {
    column->addWidget(
        make_note(tr("To open a file, take it out first. That copy is not encrypted, and stays on "
                     "the drive until you delete it.")));
  }
  column->addLayout(make_row({button(lock_, "lockContents"), count_, nullptr, show_,
                              button(decrypt_all_, "decryptAll"), as_folder,
                              button(take_out_, "takeOut"), edit, open}));
  for (QWidget* viewer : {edit, open}) viewer->setHidden(!can_view_);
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

void ContentsDialog::dragEnterEvent(QDragEnterEvent* event) {
  dragMoveEvent(event);
}

// It is always taken as a copy: after a move, a file manager would delete the original.
void ContentsDialog::dragMoveEvent(QDragMoveEvent* event) {
  event->setDropAction(Qt::CopyAction);
  event->setAccepted(event->mimeData()->hasUrls());
}

void ContentsDialog::dropEvent(QDropEvent* event) {
  event->setDropAction(Qt::CopyAction);
  event->accept();
  editor_->add(paths_in(*event->mimeData()),
               browser_->target_folder(mapToGlobal(event->position().toPoint())));
}

void ContentsDialog::unlock(Credentials credentials) {
  const Paths secret_files = credentials.files;
  jobs_->run(
      [file = file_, given = std::move(credentials)](const PassContext& pass) {
        Credentials with_own_key = given;
        add_own_key(with_own_key, {file}, pass);
        return ContentsJobs::result_of(OpenRequest{file}, with_own_key, pass);
      },
      [this, secret_files](const JobResult& result) {
        show_archive(archives_.add(std::make_unique<OpenArchive>(file_, result, secret_files)));
        Q_EMIT unlocked();
        jobs_->say(Tone::warning, remarks_of(result).trimmed());
      });
}

void ContentsDialog::show_archive(OpenArchive& archive) {
  archive_ = &archive;
  archive.note_use();
  connect(&archive, &OpenArchive::locking, this, &ContentsDialog::on_locking);
  connect(&archive, &OpenArchive::read_failed, this,
          [this](const QString& text) { jobs_->say(Tone::bad, text); });
  editor_->set_archive(&archive);
  browser_->setFocus();
}

void ContentsDialog::on_locking() {
  archive_ = nullptr;
  editor_->set_archive(nullptr);
  viewed_.clear();
  for (QDialog* question : findChildren<QDialog*>()) question->reject();
  if (!is_taking_out_ && !pending_.is_saving()) return reject();
  jobs_->say(Tone::neutral, tr("The archive is locked. The work that you began goes on."));
}

DecryptRequest ContentsDialog::request_for(const std::vector<const MemberNode*>& members) const {
  const std::shared_ptr<const Archive>& archive = archive_->archive();
  DecryptRequest request{.input = file_};
  // Decrypting the file by its name is faster, and checks all of it.
  if ((members.empty() && archive_->is_current()) || !archive->file().holds_archive) return request;
  request.archive = archive;
  std::vector<MemberId> ids;
  std::ranges::transform(members, std::back_inserter(ids),
                         [](const MemberNode* member) { return member->id.value(); });
  if (members.empty()) ids = archive->members().children(MemberTable::kRoot);
  for (const MemberId id : ids) request.only.push_back(archive->members().path_of(id));
  return request;
}

void ContentsDialog::open_member(Purpose purpose) {
  if (!open_->isEnabled()) return;
  const MemberNode& member = *browser_->selection().front();
  if (!member.id) return hand_to_desktop(member.added_file);
  if (purpose == Purpose::editing) return open_copy(member, purpose);
  std::filesystem::path mounted;
  const std::optional<Error> failure = failure_of([&] { mounted = archive_->path_of(*member.id); });
  if (failure) {
    open_copy(member, purpose);
  } else {
    hand_to_desktop(mounted);
  }
}

/// For editing, and where there is no mount, the program gets a copy in memory.
void ContentsDialog::open_copy(const MemberNode& member, Purpose purpose) {
  const std::filesystem::path draft = pending_.draft_of(member.path);
  if (purpose == Purpose::editing && !draft.empty()) return hand_to_desktop(draft);
  const auto folder = std::make_shared<std::shared_ptr<ViewingFolder>>();
  jobs_->run(
      [folder, purpose, wanted = request_for({&member}), credentials = archive_->credentials(),
       bytes = member.bytes](const PassContext& pass) {
        *folder = std::make_shared<ViewingFolder>(bytes);
        DecryptRequest request = wanted;
        request.folder =
            purpose == Purpose::editing ? (*folder)->make_folder_for_editing() : (*folder)->path();
        JobResult result = ContentsJobs::result_of(request, credentials, pass);
        if (result.failure) return result;
        if (purpose == Purpose::editing) {
          Location(result.output).set_mode(kOwnerReadWrite);
        } else {
          ViewingFolder::make_read_only(result.output);
        }
        result.partial_failure.reset();  // What memory cannot hold is only metadata.
        return result;
      },
      [this, folder, purpose, path = member.path](const JobResult& result) {
        if (archive_.isNull()) return;
        if (purpose == Purpose::editing) {
          pending_.add_draft(*folder, result.output, path);
          jobs_->say(
              Tone::neutral,
              tr("You are editing a copy of %1 in memory. Save it in its program, and then here.")
                  .arg(shown_name(result.output)));
        } else {
          viewed_.push_back(*folder);
        }
        hand_to_desktop(result.output);
      });
}

void ContentsDialog::hand_to_desktop(const std::filesystem::path& path) {
  if (Desktop::open(path)) return;
  jobs_->say(Tone::bad, tr("This computer has no program that opens %1.").arg(shown_name(path)));
}

void ContentsDialog::take_out(const std::vector<const MemberNode*>& members) {
  uint64_t bytes = 0;
  for (const MemberNode* member : members) bytes += member->bytes;
  const auto conclude = [this, bytes](const JobResult& result) {
    taken_ = result.output;
    show_->show();
    const QString saved = bytes > 0 ? tr("Saved as %1 (%2, not encrypted).")
                                          .arg(shown_path(taken_), shown_figure(format_size(bytes)))
                                    : tr("Saved as %1 (not encrypted).").arg(shown_path(taken_));
    jobs_->say(result.remarks.empty() ? Tone::good : Tone::warning, saved + remarks_of(result));
  };
  choose_folder(
      this, members.empty() ? tr("Decrypt To") : tr("Take Out To"),
      [this, conclude, wanted = request_for(members)](const std::filesystem::path& folder) {
        DecryptRequest request = wanted;
        request.folder = folder;
        is_taking_out_ = true;
        jobs_->run(
            [request, credentials = archive_->credentials()](const PassContext& pass) {
              return ContentsJobs::result_of(request, credentials, pass);
            },
            conclude);
      },
      folder_apart_from({file_}));
}

void ContentsDialog::refresh() {
  const std::vector<const MemberNode*> members = browser_->selection();
  const bool is_ready = !archive_.isNull() && !is_busy();
  open_->setEnabled(is_ready && members.size() == 1 && members[0]->is_file());
  // A file that is still to be added is the user's own, and is edited where it lies.
  edit_->setEnabled(open_->isEnabled() && !archive_->archive()->file().is_attachment &&
                    (members[0]->id || !pending_.draft_of(members[0]->path).empty()));
  // These take from the saved archive, which differs from what is shown while there are changes.
  const bool is_saved = pending_.changes().empty();
  take_out_->setEnabled(is_ready && is_saved && !members.empty());
  decrypt_all_->setEnabled(is_ready && is_saved);
  as_folder_->setEnabled(!archive_.isNull());
  lock_->setEnabled(!archive_.isNull());
  count_->setText(browser_->summary());
}

}  // namespace warpseal::ui
