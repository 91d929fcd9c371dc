#include "ui/files/queue_panel.h"

#include <algorithm>

#include <QTimer>

#include "ui/platform/desktop.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {
namespace {

std::vector<ItemId> ids_of(const std::vector<const QueueItem*>& items) {
  std::vector<ItemId> ids;
  std::ranges::transform(items, std::back_inserter(ids), &QueueItem::id);
  return ids;
}

}  // namespace

QueuePanel::QueuePanel(QueueModel& model) : model_(model) {
  setProperty("card", true);
  table_->setModel(&model);
  fit_rows_to_text(table_);
  table_->setMinimumHeight(84);
  const int digit = fontMetrics().horizontalAdvance('0');
  table_->setColumnWidth(QueueModel::kSize, 10 * digit);
  const int widest_action = std::max(fontMetrics().horizontalAdvance(QueueModel::tr("Encrypt")),
                                     fontMetrics().horizontalAdvance(QueueModel::tr("Decrypt")));
  table_->setColumnWidth(QueueModel::kAction, widest_action + 4 * digit);
  for (QLabel* label : std::initializer_list<QLabel*>{count_, detail_}) {
    label->setProperty("ink", "muted");
    label->setContentsMargins(6, 2, 6, 2);
  }
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(6, 8, 8, 4);
  column->setSpacing(2);
  column->addLayout(make_toolbar());
  column->addWidget(table_, 1);
  column->addWidget(detail_);

  // Refresh only once, since thousands of rows can change in one turn of the event loop.
  auto* settle = new QTimer(this);
  settle->setSingleShot(true);
  const auto changed = [settle] { settle->start(0); };
  connect(settle, &QTimer::timeout, this, &QueuePanel::refresh);
  connect(settle, &QTimer::timeout, this, &QueuePanel::settled);
  connect(&model, &QueueModel::dataChanged, this, changed);
  connect(&model, &QueueModel::modelReset, this, changed);
  connect(&model, &QueueModel::rowsInserted, this, [this, changed] {
    table_->clearSelection();
    table_->scrollToBottom();
    changed();
  });
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          &QueuePanel::refresh);
  refresh();
}

QHBoxLayout* QueuePanel::make_toolbar() {
  const auto command = [this](const QString& text, const QString& name, Command which,
                              const std::function<bool(const QueueItem&)>& suits = {}) {
    const bool takes_one = which == Command::contents || which == Command::send;
    const auto applies = [=, this](const Items& items) {
      return !is_locked_ && (!takes_one || items.size() == 1) &&
             std::ranges::all_of(items, [&](const QueueItem* item) {
               return !item->sealed_file().empty() && (!suits || suits(*item));
             });
    };
    return add_entry(text, name, applies, [this, which](const Items& items) {
      std::vector<QueueItem> copies;
      for (const QueueItem* item : items) copies.push_back(*item);
      Q_EMIT commanded(which, copies);
    });
  };
  const auto is_unlocked = [this](const Items&) { return !is_locked_; };
  const auto can_change = [](const QueueItem& item) { return !item.info.value().is_attachment; };
  contents_ = command(tr("Browse &Contents…"), "contents", Command::contents);
  QAction* send = command(tr("Sen&d…"), "send", Command::send);
  QAction* keys = command(tr("&Keys…"), "changeKeys", Command::change_keys, can_change);
  QAction* show = add_entry(
      tr("Sho&w in Folder"), "showInFolder", [](const Items& items) { return items.size() == 1; },
      [](const Items& items) {
        const std::filesystem::path& output = items[0]->outcome.output;
        Desktop::show_in_folder(output.empty() ? items[0]->path : output);
      });
  QAction* details = add_entry(
      tr("Full Report…"), "details",
      [](const Items& items) { return items.size() == 1 && !items[0]->outcome.details.isEmpty(); },
      [this](const Items& items) {
        show_lines(this, tr("Full report"), shown_name(items[0]->path), items[0]->outcome.details);
      });
  add_menu_separator(table_);
  const qsizetype first_of_rest = table_->actions().size();
  command(tr("Verify"), "verify", Command::verify);
  command(tr("Add Repair Data…"), "addParity", Command::protect, can_change);
  command(tr("Check and Repair…"), "repair", Command::repair, can_change);
  command(tr("Salvage What Survives"), "salvage", Command::salvage,
          [](const QueueItem& item) { return item.outcome.state == ItemState::damaged; });
  add_menu_separator(table_);
  add_entry(
      tr("Retry"), "retry",
      [this](const Items& items) {
        return !is_locked_ && std::ranges::any_of(items, &QueueItem::can_retry);
      },
      [this](const Items& items) { model_.retry(ids_of(items)); });
  add_entry(tr("Remove from the List"), "remove", is_unlocked, [this](const Items& items) {
    model_.remove(ids_of(items));
  })->setShortcut(QKeySequence::Delete);
  connect(clear_, &QPushButton::clicked, this, [this] { model_.remove(ids_of(all_items())); });
  connect(table_, &QTableView::doubleClicked, this, [this, show] {
    const bool opens = contents_->isEnabled() && targets().front()->decrypts();
    (opens ? contents_ : show)->trigger();
  });

  // A button is there only while it applies, and More has just what has no button.
  const auto button = [this](QAction* action) {
    QPushButton* made = follow_action(make_small_button({}, action->objectName()), action);
    connect(action, &QAction::enabledChanged, this,
            [made](bool is_on) { made->setVisible(is_on); });
    return made;
  };
  QPushButton* keys_button = button(keys);
  set_tooltip(keys_button, tr("Change the passphrase, or add or remove what opens the file."));
  return make_row(
      {count_, clear_, nullptr, button(details), button(send), keys_button, button(show),
       with_menu(make_small_button(tr("More"), "rowMenu"), table_->actions().mid(first_of_rest))},
      6);
}

QAction* QueuePanel::add_entry(const QString& text, const QString& name,
                               std::function<bool(const Items&)> applies,
                               const std::function<void(const Items&)>& chosen) {
  QAction* action = add_menu_action(table_, text, name, [this, chosen] {
    if (const Items items = targets(); !items.empty()) chosen(items);
  });
  entries_.emplace_back(action, std::move(applies));
  return action;
}

void QueuePanel::set_locked(bool locked) {
  is_locked_ = locked;
  refresh();
}

void QueuePanel::select(ItemId id) {
  const auto found = std::ranges::find(model_.items(), id, &QueueItem::id);
  table_->selectRow(static_cast<int>(found - model_.items().begin()));
  table_->scrollTo(table_->currentIndex());
}

void QueuePanel::resizeEvent(QResizeEvent* event) {
  QFrame::resizeEvent(event);
  table_->setColumnWidth(QueueModel::kName, width() * 28 / 100);
}

QueuePanel::Items QueuePanel::targets() const {
  Items items;
  for (const QItemSelectionRange& range : table_->selectionModel()->selection()) {
    for (int row = range.top(); row <= range.bottom(); ++row)
      items.push_back(&model_.items().at(static_cast<size_t>(row)));
  }
  if (items.empty() && !model_.items().empty()) items.push_back(&model_.items().back());
  return items;
}

QueuePanel::Items QueuePanel::all_items() const {
  Items items;
  for (const QueueItem& item : model_.items()) items.push_back(&item);
  return items;
}

void QueuePanel::refresh() {
  const Items items = targets();
  for (const auto& [action, applies] : entries_)
    action->setEnabled(!items.empty() && applies(items));
  clear_->setEnabled(!is_locked_);
  const size_t rows = model_.items().size();
  count_->setText(rows == 1 ? tr("1 item") : tr("%L1 items").arg(rows));
  const bool has_output = items.size() == 1 && !items[0]->outcome.output.empty();
  detail_->setText(has_output ? tr("Saved as %1").arg(shown_path(items[0]->outcome.output)) : "");
}

}  // namespace warpseal::ui
