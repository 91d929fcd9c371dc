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

/// Locks one archive. If it has unsaved changes, or programs are using it, it asks first.
void lock_when_agreed(OpenArchives& archives, OpenArchive& archive, QWidget* parent);
/// Runs `quit`, after asking the same about all archives. Agreeing discards the unsaved changes.
void quit_when_agreed(OpenArchives& archives, QWidget* parent, const std::function<void()>& quit);

/// Clears what a killed window left in memory, and asks about any copies that were being edited.
void sweep_memory_folder(QWidget* parent);

}  // namespace warpseal::ui
