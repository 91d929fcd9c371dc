#pragma once

#include <QTableView>

#include "ui/files/queue_model.h"
#include "ui/widgets/labels.h"

namespace warpseal::ui {

/// Shows the queue's table, and the commands for its rows.
class QueuePanel : public QFrame {
  Q_OBJECT

 public:
  enum class Command { contents, send, verify, change_keys, protect, repair, salvage };

  explicit QueuePanel(QueueModel& model);

  /// Disables the commands that change or use rows, while a run works on its own copy of them.
  void set_locked(bool locked);
  void select(ItemId id);
  [[nodiscard]] QAction* contents_action() const { return contents_; }

 Q_SIGNALS:
  /// Signals once after any number of changes to the rows.
  void settled();
  /// Signals that the user chose a command for `items`, each of which has a `sealed_file()`.
  void commanded(warpseal::ui::QueuePanel::Command command,
                 const std::vector<warpseal::ui::QueueItem>& items);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  using Items = std::vector<const QueueItem*>;

  /// Adds a menu entry, which is enabled while it `applies` to the targets.
  QAction* add_entry(const QString& text, const QString& name,
                     std::function<bool(const Items&)> applies,
                     const std::function<void(const Items&)>& chosen);
  QHBoxLayout* make_toolbar();
  /// Returns the selected rows, or the last row if none is selected.
  [[nodiscard]] Items targets() const;
  [[nodiscard]] Items all_items() const;
  void refresh();

  QueueModel& model_;
  bool is_locked_ = false;
  std::vector<std::pair<QAction*, std::function<bool(const Items&)>>> entries_;
  QAction* contents_ = nullptr;
  QTableView* table_ = make_table(tr("Files and their results"), "queue");
  ElidedLabel* detail_ = new ElidedLabel("rowDetail");
  QPushButton* clear_ = make_small_button(tr("Clear"), "clear");
  QLabel* count_ = make_label({}, "queueCount");
};

}  // namespace warpseal::ui
