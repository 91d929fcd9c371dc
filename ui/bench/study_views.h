#pragma once

#include "core/bench/report/report.h"
#include "ui/bench/view_content.h"

namespace warpseal::ui {

/// `overlay` is a saved run to lay over `report`, and may be empty.
ViewContent study_view(bench::Study study, const bench::Report& report,
                       const bench::Report& overlay);

ViewContent instructions_view(int architecture);

}  // namespace warpseal::ui
