#include "ui/bench/view_card.h"

#include <QHeaderView>
#include <QScrollArea>
#include <QStandardItemModel>
#include <QTableView>

#include "core/bench/bench.h"
#include "ui/common/strings.h"

namespace warpseal::ui {
namespace {

/// Fills the view with a table that sorts by any column, keeping the order that the user chose.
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

}  // namespace

ViewCard::ViewCard() : logarithmic_(make_check_box(tr("&Log axis"), "benchLog", {})) {
  setProperty("card", true);
  as_table_->setCheckable(true);
  for (ElidedLabel* label : {source_, saved_source_}) label->setProperty("ink", "muted");
  footnote_->setMinimumHeight(2 * fontMetrics().lineSpacing());
  footnote_->setAlignment(Qt::AlignTop);

  auto* scroller = new QScrollArea;
  scroller->setWidget(bars_);
  scroller->setWidgetResizable(true);
  scroller->setFocusPolicy(Qt::NoFocus);
  scroller->viewport()->setAutoFillBackground(false);
  bars_->setAutoFillBackground(false);
  auto* sheet = new QWidget;
  auto* sheet_column = new QVBoxLayout(sheet);
  sheet_column->setContentsMargins({});
  sheet_column->addWidget(tables_[0], 2);
  sheet_column->addWidget(tables_[1], 1);
  for (QWidget* page : std::initializer_list<QWidget*>{scroller, curves_, sheet})
    stack_->addWidget(page);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(kGap, 8, kGap, 8);
  column->setSpacing(4);
  column->addLayout(make_row({title_, nullptr, logarithmic_, as_table_}));
  column->addWidget(source_);
  column->addWidget(saved_source_);
  column->addWidget(stack_, 1);
  column->addWidget(footnote_);

  connect(logarithmic_, &QCheckBox::toggled, this, &ViewCard::redraw_chart);
  connect(as_table_, &QPushButton::toggled, this, &ViewCard::redraw_chart);
  connect(&Theme::instance(), &Theme::changed, this, &ViewCard::redraw_chart);
  connect(bars_, &BarChart::variant_clicked, this, &ViewCard::select);
  for (QTableView* table : tables_) {
    fill_table(*table, {});
    connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) {
              if (current.isValid()) select(current.siblingAtColumn(0).data().toString());
            });
  }
}

void ViewCard::show_view(ViewContent view, const QString& source, const QString& saved_source) {
  if (view.title != view_.title) selected_.clear();
  view_ = std::move(view);
  title_->setText(view_.title);
  source_->setText(source);
  saved_source_->setText(saved_source);
  saved_source_->setVisible(!saved_source.isEmpty());
  for (size_t i = 0; i < tables_.size(); ++i) {
    fill_table(*tables_[i], i < view_.tables.size() ? view_.tables[i] : Table());
    tables_[i]->setVisible(i < view_.tables.size());
  }
  select(selected_);
}

QPixmap ViewCard::picture() {
  const bool was_table = as_table_->isChecked();
  as_table_->setChecked(false);
  for (QWidget* control : std::initializer_list<QWidget*>{logarithmic_, as_table_}) control->hide();
  QPixmap picture = grab();
  for (QWidget* control : std::initializer_list<QWidget*>{logarithmic_, as_table_}) control->show();
  as_table_->setChecked(was_table);
  return picture;
}

void ViewCard::select(const QString& variant) {
  selected_ = variant;
  QString text = view_.finding;
  if (!view_.bars.empty())
    text = (text + ' ' + tr("Select a variant to see what it does.")).trimmed();
  if (const bench::VariantInfo* info = bench::find_variant(variant.toStdString()))
    text = variant + ": " + shown(info->explanation);
  footnote_->setText(text);
  redraw_chart();
}

void ViewCard::redraw_chart() {
  bars_->show_view(view_, logarithmic_->isChecked(), selected_);
  curves_->show_view(view_, logarithmic_->isChecked());
  logarithmic_->setEnabled(!as_table_->isChecked());
  const int chart = view_.curves.empty() ? 0 : 1;
  stack_->setCurrentIndex(as_table_->isChecked() ? 2 : chart);
}

}  // namespace warpseal::ui
