#pragma once

#include "ui/common/theme.h"
#include "ui/files/queue_runner.h"

namespace warpseal::ui {

/// "Encrypt 3 Items", for the primary button.
QString action_label(int items_to_encrypt, int items_to_decrypt);

/// "3 encrypted, 1 failed".
QString summary_text(const RunSummary& summary);
Tone summary_tone(const RunSummary& summary);

}  // namespace warpseal::ui
