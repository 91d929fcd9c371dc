#pragma once

#include "ui/common/strings.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {

/// Shows where to drop, and takes the drops that land anywhere on `target`.
class DropArea : public QFrame {
  Q_OBJECT

 public:
  DropArea(QWidget* target, const QString& title, const QString& explanation);

  /// Puts buttons beside the text, for desktops where drops fail.
  void add_choosers(const QString& prefix, bool takes_folders);

 Q_SIGNALS:
  void dropped(const warpseal::ui::Paths& paths);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QHBoxLayout* row_ = new QHBoxLayout(this);
};

}  // namespace warpseal::ui
