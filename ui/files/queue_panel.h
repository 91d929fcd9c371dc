#pragma once

#include <QTableView>

#include "ui/files/queue_model.h"
#include "ui/widgets/labels.h"

namespace warpseal::ui {

/// The queue's table, and what can be done to its rows.
class QueuePanel : public QFrame {
  Q_OBJECT

 public:
  enum class Command { contents, send, verify, change_keys, protect, repair, salvage };

  explicit QueuePanel(QueueModel& model);

  /// A run has taken its own copy of the rows, so they must stay as they are.
  void set_locked(bool locked);
  void select(ItemId id);
  [[nodiscard]] QAction* contents_action() const { return contents_; }

 Q_SIGNALS:
  /// Once after any number of changes to the rows.
  void settled();
  /// Each of the items has a sealed file.
  void commanded(warpseal::ui::QueuePanel::Command command,
                 const std::vector<warpseal::ui::QueueItem>& items);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  using Items = std::vector<const QueueItem*>;

  /// An entry of the menu, which is enabled while it `applies` to the targets.
  QAction* add_entry(const QString& text, const QString& name,
                     std::function<bool(const Items&)> applies,
                     const std::function<void(const Items&)>& chosen);
  QHBoxLayout* make_toolbar();
  /// The selected rows, or else the last.
  [[nodiscard]] Items targets() const;
  [[nodiscard]] Items all_items() const;
  void refresh();

  QueueModel& model_;
  bool is_locked_ = false;
  std::vector<std::pair<QAction*, std::function<bool(const Items&)>>> entries_;
  QAction* contents_ = nullptr;
  QTableView* table_ = make_table(tr("Queue"), "queue");
  ElidedLabel* detail_ = new ElidedLabel("rowDetail");
  QLabel* count_ = make_label({}, "queueCount");
};

}  // namespace warpseal::ui
