#pragma once

#include <QProxyStyle>

namespace warpseal::ui {

/// Is Qt's Fusion style, but underlines the letters that go with Alt only while Alt is held, and
/// hides a passphrase with small dots, so that a long one fits.
class Style final : public QProxyStyle {
 public:
  Style();

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* returned) const override;

 protected:
  bool eventFilter(QObject* receiver, QEvent* event) override;

 private:
  bool is_alt_held_ = false;
};

}  // namespace warpseal::ui
