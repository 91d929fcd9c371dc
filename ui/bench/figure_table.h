#pragma once

#include <QTableView>

#include "ui/bench/view_content.h"

namespace warpseal::ui {

/// Puts `table` in `view`, sortable by any column, and keeps the order that the user chose.
void fill_table(QTableView& view, const Table& table);

}  // namespace warpseal::ui
