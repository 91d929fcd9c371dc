#pragma once

#include <QIcon>
#include <QPainter>
#include <QWidget>

namespace warpseal::ui {

/// An icon that is drawn anew at each paint, so that it follows the theme and the screen's scale.
class IconLabel : public QWidget {
 public:
  IconLabel(QIcon icon, int side) : icon_(std::move(icon)) { setFixedSize(side, side); }

  void set_icon(const QIcon& icon) {
    icon_ = icon;
    update();
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    icon_.paint(&painter, rect(), Qt::AlignCenter, isEnabled() ? QIcon::Normal : QIcon::Disabled);
  }

 private:
  QIcon icon_;
};

}  // namespace warpseal::ui
