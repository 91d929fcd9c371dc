#include "ui/contents/archive_editor.h"

#include "core/base/text.h"
#include "core/jobs/inspect.h"
#include "core/jobs/messages.h"
#include "ui/secrets/secret_panel.h"

namespace warpseal::ui {
namespace {

/// Saving reads the archive twice, writes it, and reads that back. These rates are a guess, for a
/// fast drive and for a hard disk or a stick.
constexpr double kFastBytesPerSecond = 500e6;
constexpr double kSlowBytesPerSecond = 25e6;

QString time_to_save(uint64_t bytes) {
  const double most_seconds = static_cast<double>(bytes) / kSlowBytesPerSecond;
  if (most_seconds < 10) return ArchiveEditor::tr("a few seconds");
  const auto rounded = [](double seconds) {
    return shown_figure(format_duration(std::ceil(seconds)));
  };
  return ArchiveEditor::tr("from %1 to %2, depending on the drive")
      .arg(rounded(static_cast<double>(bytes) / kFastBytesPerSecond), rounded(most_seconds));
}

/// Each writing of a file has a salt of its own, which a change of keys leaves alone.
const StreamStart& version_of(const Archive& archive) {
  return archive.file().payload_key.start();
}

QString description_of(const MemberChange& change) {
  const QString name = shown(last_part(change.path));
  switch (change.kind) {
    case MemberChange::Kind::set_content:
      return ArchiveEditor::tr("edited %1").arg(name);
    case MemberChange::Kind::remove:
      return ArchiveEditor::tr("deleted %1").arg(name);
    case MemberChange::Kind::move:
      return ArchiveEditor::tr("renamed %1").arg(name);
    default:
      return ArchiveEditor::tr("added %1").arg(name);
  }
}

}  // namespace

ArchiveEditor::ArchiveEditor(PendingChanges& pending, ContentsJobs& jobs, MemberBrowser& browser)
    : pending_(pending), jobs_(jobs), browser_(browser) {
  setProperty("card", /*value=*/true);
  make_commands();
  QHBoxLayout* row = make_row({status_, follow_action(make_small_button({}, "undoChange"), undo_),
                               follow_action(make_small_button({}, "discardChanges"), discard_),
                               follow_action(make_primary_button({}, "saveChanges"), save_)});
  row->setStretchFactor(status_, 1);
  row->setContentsMargins(kGap, 6, 6, 6);
  setLayout(row);
  connect(&browser, &MemberBrowser::selection_changed, this, &ArchiveEditor::refresh);
  connect(&jobs, &ContentsJobs::started, this, &ArchiveEditor::refresh);
  connect(&jobs, &ContentsJobs::ended, this, [this] {
    if (is_stale_) show_members();
    refresh();
  });
  connect(&pending, &PendingChanges::draft_saved, this, &ArchiveEditor::show_members);
  hide();
}

void ArchiveEditor::make_commands() {
  const auto command = [this](const QString& text, const QString& name, const QKeySequence& keys,
                              const std::function<void()>& chosen) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, chosen);
    return action;
  };
  add_files_ = command(tr("Add Files…"), "addMembers", {}, [this] {
    choose_files(this, tr("Add Files"),
                 [this](const Paths& files) { add(files, browser_.target_folder()); });
  });
  add_folder_ = command(tr("Add Folder…"), "addMemberFolder", {}, [this] {
    choose_folder(this, tr("Add Folder"),
                  [this](const auto& folder) { add({folder}, browser_.target_folder()); });
  });
  new_folder_ = command(tr("New Folder…"), "newFolder", {}, [this] {
    ask_for_name(tr("New folder"), {},
                 [this, folder = browser_.target_folder()](const std::string& name) {
                   const std::string path = joined_path({folder, name});
                   try_step({{MemberChange::Kind::make_folder, path}}, path);
                 });
  });
  rename_ = command(tr("Rename…"), "renameMember", Qt::Key_F2, [this] { rename(); });
  delete_ = command(tr("Delete"), "deleteMember", QKeySequence::Delete, [this] { remove(); });
  undo_ = command(tr("Undo"), "undo", QKeySequence::Undo, [this] {
    pending_.undo();
    show_members();
  });
  discard_ = command(tr("Discard All…"), "discard", {}, [this] {
    ask(this, tr("Discard the changes?"),
        tr("The archive stays as it was, and the copies that you edited are erased."),
        {{tr("Discard"), "reallyDiscard",
          [this] {
            pending_.discard();
            if (!archive_.isNull()) pending_.base = version_of(*archive_->archive());
            show_members();
          }},
         {tr("Keep Them"), "keepChanges"}});
  });
  save_ = command(tr("&Save"), "save", QKeySequence::Save, [this] { save_when_agreed(); });
  addActions({undo_, save_});
}

void ArchiveEditor::set_archive(OpenArchive* archive) {
  archive_ = archive;
  is_shown_ = false;
  if (archive != nullptr && pending_.changes().empty() && !pending_.has_drafts())
    pending_.base = version_of(*archive->archive());
  if (archive == nullptr) browser_.set_members({}, {});
  show_members();
  refresh();
}

void ArchiveEditor::add(const Paths& files, const std::string& folder) {
  if (files.empty() || archive_.isNull()) return;
  if (archive_->archive()->file().is_attachment)
    return jobs_.say(Tone::warning, explanation(msg::attachment_only_read));
  if (!archive_->archive()->file().holds_archive)
    return jobs_.say(
        Tone::warning,
        tr("This is one encrypted file, not a folder, so nothing can be added to it."));
  if (jobs_.is_running())
    return jobs_.say(
        Tone::warning,
        tr("Nothing was added, since other work is going on. Try again when it is done."));
  std::vector<MemberChange> step;
  QStringList replaced;
  for (const std::filesystem::path& given : files) {
    const std::filesystem::path file = with_own_name(given);
    step.push_back({.kind = MemberChange::Kind::add,
                    .path = joined_path({folder, path_bytes(file.filename())}),
                    .file = file});
    if (browser_.has_member(step.back().path)) replaced << shown_name(file);
  }
  const auto go_on = [this, step] { try_step(step, step.front().path); };
  if (replaced.isEmpty()) return go_on();
  ask(this, tr("Replace what has the same name?"),
      tr("The archive has %1 there already. Files are replaced, and folders are merged, when you "
         "save.")
          .arg(listed(replaced.mid(0, 5))),
      {{tr("Replace"), "replaceMembers", go_on}, {tr("Cancel"), "keepMembers"}});
}

void ArchiveEditor::ask_for_name(const QString& title, const QString& name,
                                 const std::function<void(const std::string&)>& named) {
  auto* dialog = new Dialog(this, "nameDialog", title,
                            tr("A name with a slash in it leads into another folder."));
  QLineEdit* field = make_field(tr("Name"), "memberName");
  field->setText(name);
  field->setSelection(
      0, static_cast<int>(name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.size()));
  QPushButton* done = make_primary_button(tr("Done"), "nameDone");
  dialog->add(field);
  dialog->add_buttons({nullptr, dialog->make_closer(tr("Cancel")), done});
  connect(done, &QPushButton::clicked, this, [=] {
    dialog->accept();
    if (!field->text().trimmed().isEmpty() && field->text() != name)
      named(field->text().toStdString());
  });
  dialog->open();
  field->setFocus();
}

void ArchiveEditor::rename() {
  const MemberNode& member = *browser_.selection().front();
  ask_for_name(
      tr("Rename"), member.shown_name, [this, path = member.path](const std::string& name) {
        const std::string new_path = (std::filesystem::path(joined_path({parent_of(path), name})))
                                         .lexically_normal()
                                         .generic_string();
        try_step({{MemberChange::Kind::move, path, new_path}}, new_path);
      });
}

void ArchiveEditor::remove() {
  std::vector<MemberChange> step;
  for (const MemberNode* member : browser_.selection())
    step.push_back({MemberChange::Kind::remove, member->path});
  try_step(step, {});
}

void ArchiveEditor::try_step(const std::vector<MemberChange>& step, const std::string& shown) {
  if (archive_.isNull() || jobs_.is_running()) return;
  std::vector<MemberChange> changes = pending_.changes();
  changes.insert(changes.end(), step.begin(), step.end());
  const auto tree = std::make_shared<std::shared_ptr<MemberTree>>();
  jobs_.run(
      [tree, changes, archive = archive_->archive()](const PassContext& pass) {
        *tree = std::make_shared<MemberTree>(archive->members(), changes, pass.stop);
        return JobResult();
      },
      [this, tree, step, shown](const JobResult& /*result*/) {
        if (!step.empty()) pending_.add(step);
        if (archive_.isNull()) return;
        is_shown_ = true;
        bytes_ = (*tree)->root().bytes;
        browser_.set_members(archive_->archive(), *tree);
        browser_.select(shown);
      },
      // Changes that no longer fit, perhaps since an added file has gone, must not hide the
      // archive.
      [this](const JobResult& /*result*/) {
        if (is_shown_ || archive_.isNull()) return;
        is_shown_ = true;
        browser_.set_members(
            archive_->archive(),
            std::make_shared<MemberTree>(archive_->archive()->members(),
                                         std::vector<MemberChange>(), std::stop_token()));
      });
}

void ArchiveEditor::show_members() {
  is_stale_ = jobs_.is_running();
  try_step({}, {});
  refresh();
}

void ArchiveEditor::save_when_agreed() {
  const auto go_on = [this] {
    if (!archive_.isNull()) save(archive_->credentials());
  };
  if (pending_.base == version_of(*archive_->archive())) return go_on();
  QStringList members;
  for (const MemberChange& change : pending_.changes()) members << shown(change.path);
  members.removeDuplicates();
  ask(this, tr("The archive was changed after you began"),
      tr("Saving may replace or delete newer versions of these: %1. To keep both, save your copy "
         "elsewhere from its program, discard the changes, and add that copy.")
          .arg(listed(members.mid(0, 10))),
      {{tr("Save Anyway"), "saveAnyway", go_on}, {tr("Cancel"), "doNotSave"}});
}

void ArchiveEditor::save(const Credentials& credentials) {
  if (archive_.isNull() || jobs_.is_running()) return;
  if (!archive_->is_current()) {
    return jobs_.say(Tone::bad,
                     tr("Not saved: the file has been changed or moved since you opened it. Lock "
                        "it and open it again. Your changes are kept until you quit."));
  }
  pending_.begin_saving();
  UpdateRequest request{archive_->file(), pending_.changes()};
  // However often a lone file was saved by its program, that is one change.
  if (!archive_->archive()->file().holds_archive) request.changes = {request.changes.back()};
  request.replaces_other_file = true;
  const auto tree = std::make_shared<std::shared_ptr<MemberTree>>();
  jobs_.run(
      [request, credentials, tree](const PassContext& pass) {
        Credentials with_own_key = credentials;
        add_own_key(with_own_key, {request.input}, pass);
        JobResult saved = ContentsJobs::result_of(request, with_own_key, pass);
        if (saved.failure) return saved;
        // It is saved, so a stop must not end this.
        const JobResult opened = ContentsJobs::result_of(
            OpenRequest{request.input}, {.secret = {.file_key = saved.file_key}},
            {pass.gpu, pass.engine, pass.progress, {}});
        saved.archive = opened.archive;
        saved.partial_failure = opened.failure;
        if (saved.archive)
          *tree = std::make_shared<MemberTree>(saved.archive->members(),
                                               std::vector<MemberChange>(), std::stop_token());
        return saved;
      },
      [this, tree](const JobResult& result) {
        if (result.archive) pending_.base = version_of(*result.archive);
        if (result.archive && !archive_.isNull()) {
          archive_->take_saved(result);
          browser_.set_members(result.archive, *tree);
        }
        jobs_.say(result.remarks.empty() ? Tone::good : Tone::warning,
                  tr("Saved, read back and verified.") + remarks_of(result));
        pending_.end_saving(/*has_succeeded=*/true);
      },
      [this, file = request.input](const JobResult& result) {
        const Error& failure = result.failure.value();
        jobs_.say(Tone::bad,
                  tr("Not saved. The archive is as it was, and your changes are still here. %1")
                      .arg(explanation(failure, file)));
        pending_.end_saving(/*has_succeeded=*/false);
        if (failure.is(msg::update_needs_all_keys) && !archive_.isNull()) ask_for_all_keys(failure);
      });
}

void ArchiveEditor::ask_for_all_keys(const Error& reason) {
  auto* dialog = new Dialog(this, "allKeysDialog",
                            tr("Give its passphrase, and its recovery key if it has one"),
                            tr("%1 If you cannot give them all, choose Keys on the Files page, "
                               "change its passphrase, and answer that the old one has leaked.")
                                .arg(sentence(shown(reason.cause()))));
  auto* secret = new SecretPanel(tr("&Passphrase"), "saving");
  QPushButton* go_on = make_primary_button(tr("Save"), "saveWithKeys");
  dialog->add(secret);
  dialog->add_buttons({nullptr, dialog->make_closer(tr("Cancel")), go_on});
  connect(secret, &SecretPanel::submitted, go_on, &QPushButton::click);
  connect(go_on, &QPushButton::clicked, this, [=, this] {
    const std::optional<Credentials> credentials = secret->credentials_for_opening();
    if (!credentials) return;
    secret->forget();
    dialog->accept();
    save(*credentials);
  });
  dialog->open();
  secret->setFocus();
}

QString ArchiveEditor::status_text() const {
  constexpr size_t kMaxListed = 3;
  const std::vector<MemberChange>& changes = pending_.changes();
  QStringList latest;
  for (const MemberChange& change : std::span(changes).last(std::min(changes.size(), kMaxListed)))
    latest << description_of(change);
  if (changes.size() > kMaxListed)
    latest.prepend(tr("%L1 earlier").arg(changes.size() - kMaxListed));
  return tr("Not saved yet: %1.").arg(listed(latest)) + '\n' +
         tr("Saving writes all %1 again, which may take %2.")
             .arg(shown_figure(format_size(bytes_)), time_to_save(bytes_));
}

void ArchiveEditor::refresh() {
  const bool is_ready = !archive_.isNull() && !jobs_.is_running();
  const bool has_members = is_ready && archive_->archive()->file().holds_archive &&
                           !archive_->archive()->file().is_attachment;
  const size_t selected = browser_.selection().size();
  for (QAction* action : {add_files_, add_folder_, new_folder_}) action->setEnabled(has_members);
  rename_->setEnabled(has_members && selected == 1);
  delete_->setEnabled(has_members && selected > 0);
  const bool has_changes = !pending_.changes().empty();
  for (QAction* action : {undo_, discard_, save_}) action->setEnabled(is_ready && has_changes);
  setVisible(has_changes && !archive_.isNull());
  if (has_changes) status_->setText(status_text());
}

}  // namespace warpseal::ui
