#include "ui/files/run_summary.h"

namespace warpseal::ui {
namespace {

QString text_of_one_result(const RunSummary& summary) {
  const QString name = shown_name(*summary.results.begin());
  if (summary.decrypted > 0) return QueueModel::tr("Decrypted to “%1”, and verified").arg(name);
  if (summary.unverified > 0) return QueueModel::tr("Encrypted to “%1”, not verified").arg(name);
  return QueueModel::tr("Encrypted to “%1”, and verified").arg(name);
}

}  // namespace

QString summary_text(const RunSummary& summary) {
  const int failed = summary.failed + summary.wrong_secret;
  const bool is_all_done =
      !summary.was_cancelled && summary.salvaged + summary.skipped + failed == 0;
  if (is_all_done && summary.results.size() == 1) return text_of_one_result(summary);
  QStringList parts;
  const auto mention = [&](int count, const QString& text) {
    if (count > 0) parts << text.arg(count);
  };
  if (summary.was_cancelled) parts << QueueModel::tr("Cancelled");
  mention(summary.encrypted - summary.unverified, QueueModel::tr("%L1 encrypted and verified"));
  mention(summary.unverified, QueueModel::tr("%L1 encrypted"));
  mention(summary.decrypted, QueueModel::tr("%L1 decrypted and verified"));
  mention(summary.salvaged, QueueModel::tr("%L1 salvaged in part"));
  mention(summary.skipped, QueueModel::tr("%L1 skipped"));
  mention(failed, QueueModel::tr("%L1 failed"));
  return listed(parts);
}

Tone summary_tone(const RunSummary& summary) {
  if (summary.failed + summary.wrong_secret > 0) return Tone::bad;
  return summary.was_cancelled || summary.first_problem ? Tone::warning : Tone::good;
}

}  // namespace warpseal::ui
