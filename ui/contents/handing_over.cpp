#include "ui/contents/handing_over.h"

#include <QPointer>

#include "ui/platform/desktop.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {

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

void after_check_for_users(const std::vector<const OpenArchive*>& archives, QWidget* parent,
                           const std::function<void()>& lock) {
  QStringList lines;
  for (const OpenArchive* archive : archives) {
    const std::vector<std::string> users = archive->users();
    if (users.empty()) continue;
    lines << OpenArchive::tr("%1 is in use by %2.")
                 .arg(shown_name(archive->file()), shown(first_few(users)));
  }
  if (lines.isEmpty()) return lock();
  lines << OpenArchive::tr("Once it is locked, they can read no more of it.");
  ask(parent, OpenArchive::tr("Lock it while it is in use?"), lines.join('\n'),
      {{OpenArchive::tr("Lock"), "lockAnyway", lock},
       {OpenArchive::tr("Keep It Open"), "keepOpen"}});
}

void lock_when_agreed(OpenArchives& archives, OpenArchive& archive, QWidget* parent) {
  after_check_for_users({&archive}, parent, [&archives, open = QPointer(&archive)] {
    if (!open.isNull()) archives.lock(*open);
  });
}

}  // namespace warpseal::ui
