#pragma once

#include "ui/widgets/icon_label.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {

/// A message on a tinted strip, which takes no room while it has none.
class Banner : public QFrame {
 public:
  explicit Banner(const QString& name);

  void show_message(Tone tone, const QString& text);
  [[nodiscard]] QString text() const { return isHidden() ? QString() : text_->text(); }

 private:
  IconLabel* icon_ = new IconLabel({}, 18);
  QLabel* text_ = make_label();
};

}  // namespace warpseal::ui
