// This file declares the rows of the Files page, and their words, icons and colours.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include <QAbstractTableModel>
#include <QString>

#include "core/jobs/inspect.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/common/worker.h"

namespace warpseal::ui {

using ItemId = uint64_t;

enum class ItemState {
  checking,  // Its content is being examined, to choose the action.
  ready,
  running,
  done,
  done_with_warning,
  skipped,
  cancelled,
  wrong_secret,
  damaged,
  failed,
};

struct ItemOutcome {
  ItemState state = ItemState::checking;
  QString text{};
  std::filesystem::path output{};
  QStringList details{};  // The full list, of which `text` may show the start.
};

struct QueueItem {
  ItemId id;
  std::filesystem::path path;
  std::optional<ItemInfo> info{};
  ItemOutcome outcome{};
  bool is_for_people_only = false;
  bool is_to_be_opened = false;  // The main button opens it, if it is a .wseal file.

  [[nodiscard]] bool decrypts() const { return info && info->kind == ItemInfo::Kind::sealed_file; }

  /// Returns the row's .wseal file: its input if it decrypts, and otherwise its output, if any.
  [[nodiscard]] std::filesystem::path sealed_file() const {
    return decrypts() ? path : outcome.output;
  }

  /// Returns whether the primary button will run this row. Failed and skipped rows need Retry.
  [[nodiscard]] bool is_pending() const {
    return outcome.state == ItemState::ready || outcome.state == ItemState::cancelled ||
           outcome.state == ItemState::wrong_secret;
  }

  [[nodiscard]] bool can_retry() const {
    return outcome.state == ItemState::failed || outcome.state == ItemState::skipped ||
           outcome.state == ItemState::damaged;
  }
};

/// Holds the queue's rows. New ones appear at once, and are examined in the background.
class QueueModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  enum Column { kName, kSize, kAction, kResult, kColumnCount };

  /// Adds a row for each path, unless that file, or another volume of it, is already waiting.
  void add(const Paths& paths);

  /// Removes these rows, except any that is running.
  void remove(const std::vector<ItemId>& ids);
  /// Examines and queues again those of these rows that can be retried.
  void retry(const std::vector<ItemId>& ids);

  /// Sets `is_to_be_opened` for the rows of this path, and clears it for all others.
  void prefer_opening(const std::filesystem::path& path);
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
  void take_examined(const std::vector<QueueItem>& results);
  void update(ItemId id, const std::function<void(QueueItem&)>& change);

  std::vector<QueueItem> items_;  // In order of id.
  ItemId next_id_ = 0;
  Worker examiner_;
};

/// Returns a cell's data for one of Qt's item roles.
QVariant cell_data(const QueueItem& item, QueueModel::Column column, int role);
QVariant column_alignment(QueueModel::Column column);
QString ready_text(const ItemInfo& info);
Tone tone_of(ItemState state);

}  // namespace warpseal::ui
