#pragma once

#include "ui/common/workspace.h"
#include "ui/widgets/labels.h"

namespace warpseal::ui {

/// Names the card that is ready, or says why there is none.
class GpuBadge : public QWidget {
  Q_OBJECT

 public:
  explicit GpuBadge(const Workspace& workspace);

 private:
  void refresh();

  const Workspace& workspace_;
  IconLabel* icon_ = new IconLabel({}, 16);
  ElidedLabel* text_ = new ElidedLabel("gpuStatus");
};

}  // namespace warpseal::ui
