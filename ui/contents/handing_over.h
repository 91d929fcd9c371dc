// These functions give an open archive's plaintext to other programs, and take it away again.
#pragma once

#include "ui/contents/open_archives.h"

class QWidget;

namespace warpseal::ui {

/// Runs `hand_over`. The first time ever, it first says that other programs may keep traces.
void after_notice_of_traces(Workspace& workspace, QWidget* parent,
                            const std::function<void()>& hand_over);

/// Shows the archive in the file manager, or says why that cannot be done.
void open_as_folder(Workspace& workspace, OpenArchive& archive, QWidget* parent);

/// Runs `lock`, after asking the user if programs are using any of these archives.
void after_check_for_users(const std::vector<const OpenArchive*>& archives, QWidget* parent,
                           const std::function<void()>& lock);
/// Locks one archive in that way.
void lock_when_agreed(OpenArchives& archives, OpenArchive& archive, QWidget* parent);

}  // namespace warpseal::ui
