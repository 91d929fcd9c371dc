#include "ui/files/run_wording.h"

namespace warpseal::ui {

QString action_label(int items_to_encrypt, int items_to_decrypt) {
  if (items_to_encrypt > 0 && items_to_decrypt > 0) {
    return QueueRunner::tr("Encrypt %L1, Decrypt %L2").arg(items_to_encrypt).arg(items_to_decrypt);
  }
  if (items_to_decrypt > 1) return QueueRunner::tr("Decrypt %L1 Items").arg(items_to_decrypt);
  if (items_to_encrypt > 1) return QueueRunner::tr("Encrypt %L1 Items").arg(items_to_encrypt);
  return items_to_decrypt > 0 ? QueueRunner::tr("Decrypt") : QueueRunner::tr("Encrypt");
}

QString summary_text(const RunSummary& summary) {
  QStringList parts;
  const auto mention = [&](int count, const QString& text) {
    if (count > 0) parts << text.arg(count);
  };
  if (summary.was_cancelled) parts << QueueRunner::tr("Cancelled");
  mention(summary.encrypted, QueueRunner::tr("%L1 encrypted"));
  mention(summary.decrypted, QueueRunner::tr("%L1 decrypted"));
  mention(summary.skipped, QueueRunner::tr("%L1 skipped"));
  mention(summary.failed + summary.wrong_secret, QueueRunner::tr("%L1 failed"));
  return parts.join(", ");
}

Tone summary_tone(const RunSummary& summary) {
  if (summary.failed + summary.wrong_secret > 0) return Tone::bad;
  return summary.was_cancelled || !summary.first_problem.isEmpty() ? Tone::warning : Tone::good;
}

}  // namespace warpseal::ui
