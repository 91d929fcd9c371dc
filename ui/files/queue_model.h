#pragma once

#include <vector>

#include <QAbstractTableModel>

#include "ui/common/strings.h"
#include "ui/common/worker.h"
#include "ui/files/queue_item.h"

namespace warpseal::ui {

/// The queue's rows. New ones appear at once, and are examined in the background.
class QueueModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  enum Column { kName, kSize, kAction, kResult, kColumnCount };

  /// A path that is already waiting is not added twice.
  void add(const Paths& paths);

  /// Each leaves alone the rows that it does not apply to.
  void remove(const std::vector<ItemId>& ids);
  void retry(const std::vector<ItemId>& ids);

  void set_outcome(ItemId id, const ItemOutcome& outcome);

  [[nodiscard]] const std::vector<QueueItem>& items() const { return items_; }
  [[nodiscard]] std::vector<QueueItem> due_items() const;

  [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
  [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                    int role) const override;

 private:
  void examine(std::vector<QueueItem> items);
  void update(ItemId id, const std::function<void(QueueItem&)>& change);

  std::vector<QueueItem> items_;  // In order of id.
  ItemId next_id_ = 0;
  Worker examiner_;
};

}  // namespace warpseal::ui
