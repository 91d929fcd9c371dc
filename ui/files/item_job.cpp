#include "ui/files/item_job.h"

#include <QCoreApplication>

#include "core/jobs/decrypt.h"
#include "core/jobs/encrypt.h"
#include "core/jobs/naming.h"
#include "ui/common/strings.h"

namespace warpseal::ui {
namespace {

class ItemJob {
  Q_DECLARE_TR_FUNCTIONS(ItemJob)

 public:
  ItemJob(const QueueItem& item, const RunOptions& options, const JobContext& context)
      : item_(item), options_(options), context_(context) {}

  ItemOutcome run(const ClashResolver& resolve_clash) {
    const std::filesystem::path& folder = options_.preferences.output_folder;
    std::filesystem::path output =
        item_.decrypts() ? decrypted_name(item_.path, folder) : encrypted_name(item_.path, folder);
    for (bool replace = false;;) {
      try {
        return item_.decrypts() ? decrypt_to(output, replace) : encrypt_to(output, replace);
      } catch (const Error& error) {
        if (error.kind() != ErrorKind::output_exists || replace) throw;
      }
      const ClashChoice choice = resolve_clash(output);
      if (choice == ClashChoice::skip) {
        return {ItemState::skipped, tr("Skipped: %1 exists").arg(shown_name(output))};
      }
      replace = choice == ClashChoice::replace;
      if (!replace) output = numbered_name(output);
    }
  }

  [[nodiscard]] ItemOutcome failure(const Error& error) const {
    if (error.kind() == ErrorKind::cancelled) return {ItemState::cancelled, tr("Cancelled")};
    return {error.kind() == ErrorKind::wrong_secret ? ItemState::wrong_secret : ItemState::failed,
            explanation(error, item_.path)};
  }

 private:
  [[nodiscard]] ItemOutcome encrypt_to(const std::filesystem::path& output, bool replace) const {
    const JobResult result =
        encrypt({item_.path, output, replace, options_.preferences.verify}, context_);
    return {ItemState::done, result.compared ? tr("Encrypted and verified") : tr("Encrypted"),
            result.output};
  }

  [[nodiscard]] ItemOutcome decrypt_to(const std::filesystem::path& output, bool replace) const {
    return {ItemState::done, tr("Decrypted and authentic"),
            decrypt({item_.path, output, replace}, context_).output};
  }

  const QueueItem& item_;
  const RunOptions& options_;
  const JobContext& context_;
};

}  // namespace

ItemOutcome run_item(const QueueItem& item, const RunOptions& options, const JobContext& context,
                     const ClashResolver& resolve_clash) {
  ItemJob job(item, options, context);
  try {
    return job.run(resolve_clash);
  } catch (...) {
    return job.failure(current_error());
  }
}

}  // namespace warpseal::ui
