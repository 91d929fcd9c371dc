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

ViewCard::ViewCard()
    : logarithmic_(make_check_box(tr("L&og axis"), "benchLog",
                                  tr("Each step along the axis is ten times the one before."))) {
  setProperty("card", true);
  as_table_->setCheckable(true);
  answer_->setWordWrap(true);
  for (QLabel* label : {source_, saved_source_, answer_}) label->setMinimumWidth(1);
  footnote_->setMinimumHeight(2 * fontMetrics().lineSpacing());
  footnote_->setAlignment(Qt::AlignTop);
  which_table_->setSizeAdjustPolicy(QComboBox::AdjustToContents);

  auto* scroller = new QScrollArea;
  scroller->setWidget(bars_);
  scroller->setWidgetResizable(true);
  scroller->setFocusPolicy(Qt::NoFocus);
  scroller->viewport()->setAutoFillBackground(false);
  bars_->setAutoFillBackground(false);
  QWidget* sheet = make_column({as_widget(make_row({which_table_, nullptr})), table_});
  for (QWidget* page : std::initializer_list<QWidget*>{scroller, curves_, sheet})
    stack_->addWidget(page);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(kGap, 8, kGap, 8);
  column->setSpacing(4);
  column->addLayout(make_row({question_, nullptr, logarithmic_, as_table_}));
  for (QLabel* label : {answer_, source_, saved_source_}) column->addWidget(label);
  column->addWidget(stack_, 1);
  column->addWidget(footnote_);

  connect(logarithmic_, &QCheckBox::toggled, this, &ViewCard::redraw_chart);
  connect(as_table_, &QPushButton::toggled, this, &ViewCard::redraw_chart);
  connect(as_table_, &QPushButton::toggled, this, &ViewCard::refill_table);
  connect(which_table_, &QComboBox::activated, this, &ViewCard::refill_table);
  connect(&Theme::instance(), &Theme::changed, this, &ViewCard::redraw_chart);
  connect(bars_, &BarChart::variant_clicked, this, &ViewCard::select);
  fill_table(*table_, {});
  connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          [this](const QModelIndex& current) {
            if (current.isValid()) select(current.siblingAtColumn(0).data().toString());
          });
}

void ViewCard::show_view(ViewContent view, const QString& source, const QString& saved_source) {
  const bool is_another = view.question != view_.question;
  if (is_another) selected_.clear();
  view_ = std::move(view);
  question_->setText(view_.question);
  answer_->setText(view_.answer);
  answer_->setHidden(view_.answer.isEmpty());
  source_->setText(source.isEmpty() ? view_.subject : view_.subject + "  ·  " + source);
  saved_source_->setText(saved_source);
  saved_source_->setHidden(saved_source.isEmpty());
  const int chosen = is_another ? 0 : which_table_->currentIndex();
  which_table_->clear();
  for (const Table& table : view_.tables) which_table_->addItem(table.title);
  which_table_->setCurrentIndex(std::clamp(chosen, 0, which_table_->count() - 1));
  refill_table();
  select(selected_);
}

void ViewCard::show_table(int index) {
  which_table_->setCurrentIndex(index);
  as_table_->setChecked(true);
  refill_table();
}

void ViewCard::refill_table() {
  if (as_table_->isChecked())
    fill_table(*table_, view_.tables.at(static_cast<size_t>(which_table_->currentIndex())));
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
  QString text = view_.footnote;
  if (!view_.bars.empty() && view_.curves.empty())
    text = (text + ' ' + tr("Click a bar to see what it stands for.")).trimmed();
  if (const bench::VariantInfo* info = bench::find_variant(variant.toStdString()))
    text = labelled(variant, shown_kernel_text(info->explanation));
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
