#pragma once

#include <QLabel>

namespace warpseal::ui {

/// One line of plain text that gives up its middle rather than widen the window.
class ElidedLabel : public QLabel {
 public:
  explicit ElidedLabel(const QString& name = {});

  [[nodiscard]] QSize minimumSizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
};

}  // namespace warpseal::ui
