#include "ui/files/queue_model.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "core/jobs/batch.h"
#include "core/jobs/inspect.h"

namespace warpseal::ui {
namespace {

constexpr double kSecondsBetweenDeliveries = 0.03;

void examine_item(QueueItem& item, const std::stop_token& stop) {
  try {
    item.path = main_file_of(item.path);
    item.info = identify(item.path, stop);
    // Ignore a bad header here, since the job will report it.
    if (item.decrypts())
      failure_of(
          [&] { item.is_for_people_only = inspect(item.path, stop).is_for_recipients_only(); });
    item.outcome = {ItemState::ready, ready_text(*item.info)};
  } catch (...) {
    item.outcome = {ItemState::failed, explanation(current_error(), item.path)};
  }
}

}  // namespace

void QueueModel::add(const Paths& paths) {
  std::unordered_set<std::string> waiting;
  for (const QueueItem& item : items_) {
    const ItemState state = item.outcome.state;
    if (item.is_pending() || state == ItemState::checking || state == ItemState::running) {
      waiting.insert(path_bytes(item.path));
    }
  }
  std::vector<QueueItem> added;
  for (const std::filesystem::path& given : paths) {
    std::filesystem::path path = with_own_name(given);
    if (waiting.insert(path_bytes(path)).second) added.push_back({next_id_++, std::move(path)});
  }
  if (added.empty()) return;
  beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(added.size()) - 1);
  items_.insert(items_.end(), added.begin(), added.end());
  endInsertRows();
  examine(std::move(added));
}

void QueueModel::remove(const std::vector<ItemId>& ids) {
  const std::unordered_set<ItemId> doomed(ids.begin(), ids.end());
  beginResetModel();
  std::erase_if(items_, [&](const QueueItem& item) {
    return doomed.contains(item.id) && item.outcome.state != ItemState::running;
  });
  endResetModel();
  // Restart the checks, since a removed row may be a large folder whose scan holds up the rest.
  examiner_.cancel();
  std::vector<QueueItem> unchecked;
  std::ranges::copy_if(items_, std::back_inserter(unchecked), [](const QueueItem& item) {
    return item.outcome.state == ItemState::checking;
  });
  examine(std::move(unchecked));
}

void QueueModel::retry(const std::vector<ItemId>& ids) {
  std::vector<QueueItem> again;
  for (const ItemId id : ids) {
    update(id, [&](QueueItem& item) {
      if (!item.can_retry()) return;
      item.outcome = {};
      again.push_back(item);
    });
  }
  examine(std::move(again));
}

void QueueModel::prefer_opening(const std::filesystem::path& path) {
  for (QueueItem& item : items_) item.is_to_be_opened = item.path == path;
  if (!items_.empty()) Q_EMIT dataChanged(index(0, kAction), index(rowCount({}) - 1, kAction));
}

void QueueModel::set_outcome(ItemId id, const ItemOutcome& outcome) {
  update(id, [&](QueueItem& item) { item.outcome = outcome; });
}

std::vector<QueueItem> QueueModel::due_items() const {
  std::vector<QueueItem> due;
  std::ranges::copy_if(items_, std::back_inserter(due), &QueueItem::is_pending);
  return due;
}

void QueueModel::examine(std::vector<QueueItem> items) {
  examiner_.run([this, items = std::move(items)](const std::stop_token& stop) mutable {
    std::vector<QueueItem> examined;
    Stopwatch since_delivery;
    for (QueueItem& item : items) {
      examine_item(item, stop);
      if (stop.stop_requested()) return;
      examined.push_back(item);
      if (&item != &items.back() && since_delivery.seconds() < kSecondsBetweenDeliveries) continue;
      since_delivery = {};
      examiner_.deliver([this, results = std::exchange(examined, {})] { take_examined(results); });
    }
  });
}

void QueueModel::take_examined(const std::vector<QueueItem>& results) {
  std::unordered_set<std::string> waiting;
  for (const QueueItem& item : items_) {
    if (item.is_pending() && item.decrypts()) waiting.insert(path_bytes(item.path));
  }
  std::vector<ItemId> repeats;
  for (const QueueItem& result : results) {
    update(result.id, [&](QueueItem& row) {
      if (row.outcome.state != ItemState::checking) return;
      const bool is_to_be_opened = row.is_to_be_opened;
      row = result;
      row.is_to_be_opened = is_to_be_opened;
      if (row.decrypts() && !waiting.insert(path_bytes(row.path)).second) repeats.push_back(row.id);
    });
  }
  if (!repeats.empty()) remove(repeats);
}

void QueueModel::update(ItemId id, const std::function<void(QueueItem&)>& change) {
  const auto found = std::ranges::lower_bound(items_, id, {}, &QueueItem::id);
  if (found == items_.end() || found->id != id) return;
  change(*found);
  const auto row = static_cast<int>(found - items_.begin());
  Q_EMIT dataChanged(index(row, 0), index(row, kColumnCount - 1));
}

int QueueModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(items_.size());
}

int QueueModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : kColumnCount;
}

QVariant QueueModel::data(const QModelIndex& index, int role) const {
  return cell_data(items_.at(static_cast<size_t>(index.row())), static_cast<Column>(index.column()),
                   role);
}

QVariant QueueModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal) return {};
  if (role == Qt::TextAlignmentRole) return column_alignment(static_cast<Column>(section));
  if (role != Qt::DisplayRole) return {};
  return QStringList{tr("Name"), tr("Size"), tr("Action"), tr("Result")}.value(section);
}

}  // namespace warpseal::ui
