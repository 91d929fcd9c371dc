#include "ui/files/queue_panel.h"

#include <algorithm>

#include <QHeaderView>
#include <QShortcut>
#include <QTimer>

#include "ui/files/queue_model.h"
#include "ui/platform/desktop.h"

namespace warpseal::ui {

QueuePanel::QueuePanel(QueueModel& model) : model_(model) {
  setProperty("card", true);
  table_->setModel(&model);
  table_->setMinimumHeight(84);
  const int digit = fontMetrics().horizontalAdvance('0');
  table_->setColumnWidth(QueueModel::kSize, 11 * digit);
  table_->setColumnWidth(QueueModel::kAction, 12 * digit);
  count_->setWordWrap(false);
  detail_->setMinimumWidth(1);
  detail_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  detail_->setContentsMargins(6, 0, 6, 0);
  count_->setContentsMargins(6, 0, 6, 0);
  remove_->setToolTip(tr("Take the selected rows off the queue. No file is deleted."));
  clear_->setToolTip(tr("Empty the queue. No file is deleted."));

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(6, 4, 6, 4);
  column->setSpacing(4);
  column->addWidget(table_, 1);
  column->addWidget(detail_);
  column->addLayout(make_row({count_, nullptr, contents_, show_, retry_, remove_, clear_}, 2));

  // Thousands of rows can change in one turn of the event loop.
  auto* settle = new QTimer(this);
  settle->setSingleShot(true);
  const auto changed = [settle] { settle->start(0); };
  connect(settle, &QTimer::timeout, this, &QueuePanel::refresh);
  connect(settle, &QTimer::timeout, this, &QueuePanel::settled);
  connect(&model, &QueueModel::dataChanged, this, changed);
  connect(&model, &QueueModel::rowsInserted, this, changed);
  connect(&model, &QueueModel::modelReset, this, changed);
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          &QueuePanel::refresh);

  connect(show_, &QPushButton::clicked, this, &QueuePanel::show_selection_in_folder);
  connect(table_, &QTableView::doubleClicked, this, &QueuePanel::show_selection_in_folder);
  connect(contents_, &QPushButton::clicked, this,
          [this] { Q_EMIT contents_requested(lone_archive()->path); });
  connect(retry_, &QPushButton::clicked, this, [this] { model_.retry(targeted_ids(true)); });
  connect(remove_, &QPushButton::clicked, this, [this] { model_.remove(targeted_ids(false)); });
  connect(clear_, &QPushButton::clicked, this, [this] {
    table_->clearSelection();
    model_.remove(targeted_ids(true));
  });
  auto* delete_key = new QShortcut(QKeySequence::Delete, table_);
  delete_key->setContext(Qt::WidgetShortcut);
  connect(delete_key, &QShortcut::activated, remove_, &QPushButton::click);
  refresh();
}

void QueuePanel::set_locked(bool locked) {
  is_locked_ = locked;
  refresh();
}

void QueuePanel::resizeEvent(QResizeEvent* event) {
  QFrame::resizeEvent(event);
  table_->setColumnWidth(QueueModel::kName, width() * 31 / 100);
}

std::vector<const QueueItem*> QueuePanel::selected_items() const {
  std::vector<const QueueItem*> items;
  for (const QItemSelectionRange& range : table_->selectionModel()->selection()) {
    for (int row = range.top(); row <= range.bottom(); ++row) {
      items.push_back(&model_.items().at(static_cast<size_t>(row)));
    }
  }
  return items;
}

const QueueItem* QueuePanel::lone_archive() const {
  std::vector<const QueueItem*> candidates = selected_items();
  if (model_.items().size() == 1) candidates = {&model_.items().front()};
  return candidates.size() == 1 && candidates[0]->info && candidates[0]->info->holds_archive
             ? candidates[0]
             : nullptr;
}

std::vector<ItemId> QueuePanel::targeted_ids(bool whole_queue_if_none) const {
  std::vector<ItemId> ids;
  for (const QueueItem* item : selected_items()) ids.push_back(item->id);
  if (!ids.empty() || !whole_queue_if_none) return ids;
  for (const QueueItem& item : model_.items()) ids.push_back(item.id);
  return ids;
}

void QueuePanel::show_selection_in_folder() const {
  const std::vector<const QueueItem*> selected = selected_items();
  if (selected.empty()) return;
  const QueueItem& item = *selected.front();
  Desktop::instance().show_in_folder(item.outcome.output.empty() ? item.path : item.outcome.output);
}

void QueuePanel::refresh() {
  const std::vector<const QueueItem*> selected = selected_items();
  const auto rows = static_cast<int>(model_.items().size());
  const bool has_retry = selected.empty()
                             ? std::ranges::any_of(model_.items(), &QueueItem::can_retry)
                             : std::ranges::any_of(selected, &QueueItem::can_retry);
  if (rows == 0) {
    count_->setText(tr("Nothing in the queue yet"));
  } else {
    count_->setText(rows == 1 ? tr("1 item") : tr("%L1 items").arg(rows));
  }
  contents_->setVisible(lone_archive() != nullptr && !is_locked_);
  show_->setEnabled(selected.size() == 1);
  retry_->setEnabled(!is_locked_ && has_retry);
  remove_->setEnabled(!is_locked_ && !selected.empty());
  clear_->setEnabled(!is_locked_ && rows > 0);

  const ItemOutcome outcome = selected.size() == 1 ? selected.front()->outcome : ItemOutcome();
  QString detail = tone_of(outcome.state) == Tone::neutral ? QString() : sentence(outcome.text);
  if (!outcome.output.empty())
    detail += ' ' + tr("Saved as %1").arg(shown(outcome.output.native()));
  set_note(detail_, detail, tone_of(outcome.state));
}

}  // namespace warpseal::ui
