#pragma once

#include "ui/activity/job_runner.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"

namespace warpseal::ui {

/// One of the Verify page's three kinds of check.
struct Check {
  std::filesystem::path sealed{};  // Empty to compare two plain items.
  Paths plain{};
  bool wants_sha256 = false;

  [[nodiscard]] bool is_complete() const { return !sealed.empty() || plain.size() == 2; }
};

struct Finding {
  Tone tone;
  QString headline;
  QStringList lines;
  bool is_wrong_secret = false;
};

/// Runs on the calling thread. `credentials` are needed for a sealed file.
Finding run_check(const Check& check, const std::optional<Credentials>& credentials,
                  const JobRunner::Tools& tools);

}  // namespace warpseal::ui
