#pragma once

#include "ui/activity/job_runner.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"

namespace warpseal::ui {

/// Describes what the Verify page will check, given the items dropped on it.
struct Check {
  /// Sorts `items` into encrypted and plain ones. It reads files, so keep it off the window's
  /// thread.
  static Check of(const Paths& items, const std::stop_token& stop);

  Paths items{};
  Paths sealed{};  // Each is checked.
  Paths plain{};   // The original of the one sealed file, or two items to compare.
  bool wants_sha256 = false;

  [[nodiscard]] bool is_complete() const { return !sealed.empty() || plain.size() == 2; }
  /// Returns whether the items are exactly two .wseal files, which can be compared with no secret.
  [[nodiscard]] bool is_sealed_pair() const { return sealed.size() == 2 && sealed == items; }
};

struct Finding {
  Tone tone;
  QString headline;
  QStringList lines;
  bool is_wrong_secret = false;
  Paths repairable{};
};

/// Returns the text that tells the user what is going to be checked.
Finding question_of(const Check& check);

/// Runs the check on the calling thread. A failure is returned as a finding, and not thrown.
Finding run_check(const Check& check, const std::optional<Credentials>& credentials,
                  const JobRunner::Tools& tools);

}  // namespace warpseal::ui
