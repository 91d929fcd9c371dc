#include "ui/contents/handing_over.h"

#include <QPointer>

#include "ui/platform/desktop.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {

namespace {

QStringList users_of(const OpenArchive& archive) {
  const std::vector<std::string> users = archive.users();
  if (users.empty()) return {};
  return {OpenArchive::tr("%1 is in use by %2, which could then read no more of it.")
              .arg(shown_name(archive.file()), shown(first_few(users)))};
}

QStringList unsaved_work_in(const std::filesystem::path& file, PendingChanges& pending) {
  pending.check_drafts();
  if (!pending.changes().empty())
    return {OpenArchive::tr("%1 has changes that are not saved.").arg(shown_name(file))};
  if (!pending.has_drafts()) return {};
  return {OpenArchive::tr("The copies that you are editing from %1 will be erased. If a program "
                          "still has unsaved work, "
                          "save it there first, and then in Warpseal.")
              .arg(shown_name(file))};
}

}  // namespace

void after_notice_of_traces(Workspace& workspace, QWidget* parent,
                            const std::function<void()>& hand_over) {
  if (workspace.preferences().was_told_of_traces) return hand_over();
  const auto go_on = [&workspace, hand_over] {
    Preferences preferences = workspace.preferences();
    preferences.was_told_of_traces = true;
    workspace.set_preferences(preferences);
    hand_over();
  };
  ask(parent, OpenArchive::tr("Other programs may keep traces"),
      OpenArchive::tr("Warpseal puts nothing unencrypted on your drive. But a program that opens "
                      "these files may keep thumbnails, copies or their names there, and locking "
                      "does not remove those. You will not be told again."),
      {{OpenArchive::tr("Continue"), "acceptTraces", go_on},
       {OpenArchive::tr("Cancel"), "refuseTraces"}},
      /*is_advised=*/true);
}

void open_as_folder(Workspace& workspace, OpenArchive& archive, QWidget* parent) {
  const auto refuse = [parent](const QString& reason) {
    ask(parent, OpenArchive::tr("It cannot be shown as a folder"), reason,
        {{OpenArchive::tr("Close"), "closeMessage"}});
  };
  if (const std::optional<Error> reason = OpenArchive::why_no_mount())
    return refuse(explanation(*reason));
  after_notice_of_traces(workspace, parent, [refuse, open = QPointer(&archive)] {
    if (open.isNull()) return;
    const std::optional<Error> failure = failure_of([&] {
      if (!Desktop::open(open->folder()))
        refuse(OpenArchive::tr("No file manager was found. The folder is %1.")
                   .arg(shown_path(open->folder())));
    });
    if (failure) refuse(explanation(*failure));
  });
}

void lock_when_agreed(OpenArchives& archives, OpenArchive& archive, QWidget* parent) {
  PendingChanges& pending = archives.pending(archive.file());
  const QStringList lines = unsaved_work_in(archive.file(), pending) + users_of(archive);
  const auto lock = [&archives, open = QPointer(&archive)] {
    if (!open.isNull()) archives.lock(*open);
  };
  if (lines.isEmpty() || pending.is_saving()) return lock();
  std::vector<Choice> choices;
  if (!pending.changes().empty()) {
    choices.push_back(
        {OpenArchive::tr("Discard Changes and Lock"), "discardAndLock", [&pending, lock] {
           pending.discard();
           lock();
         }});
    choices.push_back({OpenArchive::tr("Lock, and Save Later"), "lockAnyway", lock});
  } else {
    choices.push_back({OpenArchive::tr("Lock"), "lockAnyway", [&pending, lock] {
                         // A program may have saved while the question was open.
                         pending.check_drafts();
                         if (pending.changes().empty()) pending.discard();
                         lock();
                       }});
  }
  choices.push_back({OpenArchive::tr("Keep It Open"), "keepOpen"});
  ask(parent, OpenArchive::tr("Lock it now?"), lines.join('\n'), choices);
}

void quit_when_agreed(OpenArchives& archives, QWidget* parent, const std::function<void()>& quit) {
  QStringList lines;
  bool has_changes = false;
  for (const std::filesystem::path& file : archives.unsaved()) {
    lines += unsaved_work_in(file, archives.pending(file));
    has_changes = has_changes || !archives.pending(file).changes().empty();
  }
  for (const std::unique_ptr<OpenArchive>& archive : archives.all()) lines += users_of(*archive);
  if (lines.isEmpty()) return quit();
  const auto agree = [&archives, quit, has_changes] {
    for (const std::filesystem::path& file : archives.unsaved()) {
      if (has_changes) archives.pending(file).discard();
    }
    quit();
  };
  ask(parent, has_changes ? OpenArchive::tr("Quit without saving?") : OpenArchive::tr("Quit now?"),
      lines.join('\n'),
      {{has_changes ? OpenArchive::tr("Discard Changes and Quit") : OpenArchive::tr("Quit"),
        "quitAnyway", agree},
       {OpenArchive::tr("Keep Working"), "keepOpen"}});
}

void sweep_memory_folder(QWidget* parent) {
  const Paths folders = ViewingFolder::sweep();
  if (folders.empty()) return;
  QStringList lines{OpenArchive::tr(
      "Warpseal ended while you were editing, so these copies may hold work that is not in its "
      "archive. They are in memory, and go when you log out.")};
  for (const std::filesystem::path& folder : folders) lines << shown_path(folder);
  ask(parent, OpenArchive::tr("Some edited files were not saved"), lines.join('\n'),
      {{OpenArchive::tr("Show Them"), "showDrafts",
        [folders] { std::ranges::for_each(folders, Desktop::open); }},
       {OpenArchive::tr("Erase Them"), "eraseDrafts",
        [folders] { std::ranges::for_each(folders, ViewingFolder::discard); }},
       {OpenArchive::tr("Later"), "later"}});
}

}  // namespace warpseal::ui
