#pragma once

#include <set>

#include "ui/files/queue_model.h"

namespace warpseal::ui {

/// Counts what became of the rows of one run.
struct RunSummary {
  int encrypted = 0;
  int unverified = 0;  // Of those encrypted.
  int decrypted = 0;
  int salvaged = 0;
  int skipped = 0;
  int failed = 0;  // For any cause but a wrong secret.
  int wrong_secret = 0;
  bool was_cancelled = false;
  std::set<std::filesystem::path> results{};
  std::optional<ItemId> first_problem{};  // A failure or a warning.
  Paths leftovers{};                      // What killed jobs left in the folders written to.
  /// These list the failed rows for which repairing, salvaging or splitting may help.
  std::vector<QueueItem> repairable{};
  std::vector<QueueItem> salvageable{};
  std::vector<QueueItem> too_large{};
};

/// Says in a line what the run made, and whether that was verified.
QString summary_text(const RunSummary& summary);
Tone summary_tone(const RunSummary& summary);

}  // namespace warpseal::ui
