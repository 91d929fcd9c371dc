#pragma once

#include <QFrame>

#include "ui/contents/open_archives.h"

class QVBoxLayout;

namespace warpseal::ui {

/// Lists the archives that are open, each with Lock, and then the recent ones. It hides while
/// empty.
class ArchivesPanel : public QFrame {
  Q_OBJECT

 public:
  ArchivesPanel(Workspace& workspace, OpenArchives& archives);

  /// Leaves out the recent archives while other work needs the room.
  void set_shows_recent(bool shows_recent);

 Q_SIGNALS:
  /// The user wants to look into this file, which may still be locked.
  void chosen(const std::filesystem::path& file);

 private:
  void add_row(const std::filesystem::path& file, OpenArchive* archive);
  void refresh();

  Workspace& workspace_;
  OpenArchives& archives_;
  bool shows_recent_ = true;
  QVBoxLayout* rows_;
};

}  // namespace warpseal::ui
