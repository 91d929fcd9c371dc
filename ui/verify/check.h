#pragma once

#include "ui/activity/job_runner.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"

namespace warpseal::ui {

/// What the Verify page makes of the items dropped on it.
struct Check {
  /// Looks at the files, so it is not for the window's thread.
  static Check of(const Paths& items, const std::stop_token& stop);

  Paths items{};
  Paths sealed{};  // Each is checked.
  Paths plain{};   // The original of the one sealed file, or two items to compare.
  bool wants_sha256 = false;

  [[nodiscard]] bool is_complete() const { return !sealed.empty() || plain.size() == 2; }
  /// Then they can be compared with no secret.
  [[nodiscard]] bool is_sealed_pair() const { return sealed.size() == 2 && sealed == items; }
};

struct Finding {
  Tone tone;
  QString headline;
  QStringList lines;
  bool is_wrong_secret = false;
  Paths repairable{};
};

/// What is going to be checked.
Finding question_of(const Check& check);

/// Runs on the calling thread.
Finding run_check(const Check& check, const std::optional<Credentials>& credentials,
                  const JobRunner::Tools& tools);

}  // namespace warpseal::ui
