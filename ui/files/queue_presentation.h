#pragma once

// The words, icons and colours of a row.

#include "ui/common/theme.h"
#include "ui/files/queue_model.h"

namespace warpseal::ui {

QVariant present(const QueueItem& item, QueueModel::Column column, int role);
QVariant column_alignment(QueueModel::Column column);
QString ready_text(const ItemInfo& info);
Tone tone_of(ItemState state);

}  // namespace warpseal::ui
