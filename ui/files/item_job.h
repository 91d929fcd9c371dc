#pragma once

#include <functional>

#include "core/jobs/job.h"
#include "ui/common/preferences.h"
#include "ui/files/queue_item.h"

namespace warpseal::ui {

enum class ClashChoice { keep_both, replace, skip };
using ClashResolver = std::function<ClashChoice(const std::filesystem::path& existing)>;

struct RunOptions {
  Preferences preferences;
};

/// Encrypts or decrypts one row on the calling thread, and puts the result into words.
ItemOutcome run_item(const QueueItem& item, const RunOptions& options, const JobContext& context,
                     const ClashResolver& resolve_clash);

}  // namespace warpseal::ui
