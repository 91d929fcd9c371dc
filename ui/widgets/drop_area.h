#pragma once

#include "ui/common/strings.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {

/// Shows where to drop, and takes the drops that land anywhere on `target`.
class DropArea : public QFrame {
  Q_OBJECT

 public:
  /// Makes an area whose buttons have object names that start with `prefix`.
  DropArea(QWidget* target, const QString& prefix, const QString& title,
           const QString& explanation);

  /// Makes the area fill a page that has nothing else to show yet, or shrinks it to a strip.
  void set_large(bool large);

 Q_SIGNALS:
  void dropped(const warpseal::ui::Paths& paths);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QHBoxLayout* row_ = new QHBoxLayout(this);
  QLabel* title_;
  QLabel* explanation_;
};

}  // namespace warpseal::ui
