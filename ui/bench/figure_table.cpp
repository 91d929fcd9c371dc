#include "ui/bench/figure_table.h"

#include <QHeaderView>
#include <QStandardItemModel>

namespace warpseal::ui {

void fill_table(QTableView& view, const Table& table) {
  QHeaderView* header = view.horizontalHeader();
  auto* model = qobject_cast<QStandardItemModel*>(view.model());
  if (model == nullptr) {
    view.setModel(model = new QStandardItemModel(&view));
    model->setSortRole(Qt::UserRole);
    header->setSortIndicator(-1, Qt::DescendingOrder);
    view.setSortingEnabled(true);
    view.setSelectionMode(QAbstractItemView::SingleSelection);
  }
  model->setRowCount(0);
  model->setColumnCount(static_cast<int>(table.headings.size()));
  model->setHorizontalHeaderLabels(table.headings);
  for (const std::vector<Table::Cell>& row : table.rows) {
    QList<QStandardItem*> items;
    for (const Table::Cell& cell : row) {
      const Qt::Alignment alignment =
          Qt::AlignVCenter | (cell.number ? Qt::AlignRight : Qt::AlignLeft);
      model->horizontalHeaderItem(static_cast<int>(items.size()))->setTextAlignment(alignment);
      items << new QStandardItem(cell.text);
      items.last()->setData(cell.number ? QVariant(*cell.number) : QVariant(cell.text),
                            Qt::UserRole);
      items.last()->setTextAlignment(alignment);
    }
    model->appendRow(items);
  }
  if (header->sortIndicatorSection() >= 0)
    model->sort(header->sortIndicatorSection(), header->sortIndicatorOrder());
  view.resizeColumnsToContents();
}

}  // namespace warpseal::ui
