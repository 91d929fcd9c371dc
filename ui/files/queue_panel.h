#pragma once

#include <QTableView>

#include "ui/files/queue_model.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {

/// The queue's table, the selected row's full result, and what can be done to rows.
class QueuePanel : public QFrame {
  Q_OBJECT

 public:
  explicit QueuePanel(QueueModel& model);

  /// A run has taken its own copy of the rows, so they must stay as they are.
  void set_locked(bool locked);

 Q_SIGNALS:
  /// Once after any number of changes to the rows.
  void settled();
  void contents_requested(const std::filesystem::path& file);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  [[nodiscard]] std::vector<const QueueItem*> selected_items() const;
  [[nodiscard]] std::vector<ItemId> targeted_ids(bool whole_queue_if_none) const;
  [[nodiscard]] const QueueItem* lone_archive() const;
  void show_selection_in_folder() const;
  void refresh();

  QueueModel& model_;
  bool is_locked_ = false;
  QTableView* table_ = make_table(tr("Queue"), "queue");
  QLabel* detail_ = make_note({}, "rowDetail");
  QLabel* count_ = make_note({}, "queueCount");
  QPushButton* contents_ = make_flat_button(tr("Contents…"), "contents");
  QPushButton* show_ = make_flat_button(tr("Show in Folder"), "showInFolder");
  QPushButton* retry_ = make_flat_button(tr("Retry"), "retry");
  QPushButton* remove_ = make_flat_button(tr("Remove"), "remove");
  QPushButton* clear_ = make_flat_button(tr("Clear"), "clear");
};

}  // namespace warpseal::ui
