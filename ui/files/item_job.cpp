#include "ui/files/item_job.h"

#include <QCoreApplication>
#include <QFile>

#include "core/files/names.h"
#include "core/jobs/decrypt.h"
#include "core/jobs/encrypt.h"

namespace warpseal::ui {
namespace {

class ItemJob {
  Q_DECLARE_TR_FUNCTIONS(ItemJob)

 public:
  ItemJob(const std::vector<QueueItem>& items, const RunContext& run)
      : items_(items), item_(items.front()), run_(run) {}

  ItemOutcome run() {
    std::filesystem::path output = item_.decrypts() ? "" : sealed_name();
    for (bool replace = false;;) {
      bool can_replace = false;
      try {
        return item_.decrypts() ? decrypt_to(output, replace) : encrypt_to(output, replace);
      } catch (const Error& error) {
        can_replace = error.kind() == ErrorKind::output_exists;
        if (replace || (!can_replace && error.kind() != ErrorKind::output_protected)) throw;
        output = error.file();
      }
      const ClashChoice choice = run_.resolve_clash(output, can_replace);
      if (choice == ClashChoice::skip)
        return {ItemState::skipped, tr("Skipped: %1 exists").arg(shown_name(output))};
      replace = choice == ClashChoice::replace;
      if (!replace) output = numbered_name(output);
    }
  }

  ItemOutcome failure(const Error& error) const {
    if (error.kind() == ErrorKind::cancelled) return {ItemState::cancelled, tr("Cancelled")};
    return {error.kind() == ErrorKind::wrong_secret ? ItemState::wrong_secret : ItemState::failed,
            explanation(error, item_.path)};
  }

 private:
  std::filesystem::path sealed_name() const {
    const std::filesystem::path& folder = run_.options.preferences.output_folder;
    if (run_.options.hides_names) return hidden_name(item_.path, folder);
    return items_.size() > 1 ? bundle_name(item_.path, folder) : encrypted_name(item_.path, folder);
  }

  static void move_to_trash(const std::filesystem::path& path) {
    // Qt takes a name as text. Bytes that are not UTF-8 would name another file.
    const QString name = QFile::decodeName(path.c_str());
    if (to_path(name) == path && QFile::moveToTrash(name)) return;
    throw Error(ErrorKind::failure, tr("it could not be moved to the Trash").toStdString());
  }

  ItemOutcome encrypt_to(const std::filesystem::path& output, bool replace) const {
    EncryptRequest request{item_.path, output, replace, run_.options.verifies(),
                           run_.options.hides_names};
    for (size_t i = 1; i < items_.size(); ++i) request.bundled_with.push_back(items_[i].path);
    const auto accept_losses = [this](const std::vector<std::string>& losses) {
      QStringList list;
      for (const std::string& loss : losses) list << shown(loss);
      return run_.accept_losses(shown_name(item_.path), list.join("; "));
    };
    if (run_.options.removes_originals)
      request.removal.emplace(Removal{run_.fresh_keys, accept_losses, move_to_trash});
    const JobResult result = encrypt(request, run_.job);
    if (result.removed_original)
      return success(result, tr("Encrypted and verified. The plaintext is still in the Trash"));
    return success(result, result.compared ? tr("Encrypted and verified") : tr("Encrypted"));
  }

  ItemOutcome decrypt_to(const std::filesystem::path& output, bool replace) const {
    return success(
        decrypt({item_.path, output, replace, run_.options.preferences.output_folder}, run_.job),
        tr("Decrypted and authentic"));
  }

  ItemOutcome success(const JobResult& result, const QString& text) const {
    if (!result.shortfall && result.remarks.empty()) return {ItemState::done, text, result.output};
    QStringList sentences{result.shortfall ? explanation(*result.shortfall, item_.path)
                                           : sentence(text)};
    constexpr size_t kMostRemarks = 3;
    for (size_t i = 0; i < std::min(result.remarks.size(), kMostRemarks); ++i)
      sentences << shown(result.remarks[i]);
    if (result.remarks.size() > kMostRemarks)
      sentences << tr("And %1 more.").arg(result.remarks.size() - kMostRemarks);
    return {ItemState::done_with_warning, sentences.join(' '), result.output};
  }

  const std::vector<QueueItem>& items_;
  const QueueItem& item_;
  const RunContext& run_;
};

}  // namespace

ItemOutcome run_items(const std::vector<QueueItem>& items, const RunContext& run) {
  ItemJob job(items, run);
  try {
    return job.run();
  } catch (...) {
    return job.failure(current_error());
  }
}

}  // namespace warpseal::ui
