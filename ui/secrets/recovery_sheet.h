#pragma once

#include <QPagedPaintDevice>

#include "core/jobs/credentials.h"
#include "ui/common/strings.h"

namespace warpseal::ui {

/// Prints one page with the key as text, what it is for, and how to use it.
void print_recovery_sheet(const RecoveryKey& key, const Paths& items, QPagedPaintDevice& paper);
SecretBytes recovery_sheet_pdf(const RecoveryKey& key, const Paths& items);

}  // namespace warpseal::ui
