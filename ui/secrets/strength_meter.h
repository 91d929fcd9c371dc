#pragma once

#include <QProgressBar>

#include "core/base/bytes.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {

class StrengthMeter : public QWidget {
  Q_OBJECT

 public:
  explicit StrengthMeter(const QString& name);

  void judge(ByteView utf8);

 private:
  QProgressBar* bar_ = new QProgressBar;
  QLabel* verdict_;
};

}  // namespace warpseal::ui
