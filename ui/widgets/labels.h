// These widgets only show something, and take no input.
#pragma once

#include <QIcon>
#include <QLabel>
#include <QPainter>
#include <QWidget>

#include "ui/widgets/parts.h"

namespace warpseal::ui {

/// Shows one line of plain text, and elides its middle rather than widen the window.
class ElidedLabel : public QLabel {
 public:
  explicit ElidedLabel(const QString& name = {});

  [[nodiscard]] QSize minimumSizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
};

/// Draws an icon anew at each paint, so that it follows the theme and the screen's scale.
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

/// Shows a message on a tinted strip. It is hidden while the message is empty.
class Banner : public QFrame {
 public:
  explicit Banner(const QString& name);

  /// Shows news, which a screen reader speaks too.
  void show_message(Tone tone, const QString& text);
  void show_quietly(Tone tone, const QString& text);
  [[nodiscard]] QString text() const { return isHidden() ? QString() : text_->text(); }

 private:
  IconLabel* icon_ = new IconLabel({}, 18);
  QLabel* text_ = make_label();
};

}  // namespace warpseal::ui
