#include "ui/contents/open_archives.h"

namespace warpseal::ui {
namespace {

constexpr size_t kMaxRecentArchives = 4;

}  // namespace

OpenArchives::OpenArchives(Workspace& workspace) : workspace_(workspace) {
  connect(&workspace, &Workspace::preferences_changed, this, &OpenArchives::changed);
  connect(&ticker_, &QTimer::timeout, this, [this] {
    const int minutes = workspace_.preferences().lock_minutes;
    if (minutes > 0) lock_idle(60.0 * minutes);
  });
  ticker_.start(std::chrono::seconds(5));
}

OpenArchive* OpenArchives::find(const std::filesystem::path& file) const {
  const auto found = std::ranges::find(archives_, file, &OpenArchive::file);
  return found != archives_.end() ? found->get() : nullptr;
}

PendingChanges& OpenArchives::pending(const std::filesystem::path& file) {
  const auto [entry, is_new] = pending_.try_emplace(file);
  if (is_new) connect(&entry->second, &PendingChanges::changed, this, &OpenArchives::changed);
  return entry->second;
}

Paths OpenArchives::unsaved() {
  Paths files;
  for (auto& [file, pending] : pending_) {
    if (!pending.changes().empty() || pending.has_drafts()) files.push_back(file);
  }
  return files;
}

OpenArchive& OpenArchives::add(std::unique_ptr<OpenArchive> archive) {
  if (OpenArchive* earlier = find(archive->file())) lock(*earlier);
  if (!session_)
    connect(&session_.emplace(), &SessionWatcher::user_left, this, &OpenArchives::lock_all);
  OpenArchive& added = *archives_.emplace_back(std::move(archive));
  if (Preferences preferences = workspace_.preferences(); preferences.remembers_archives) {
    Paths& recent = preferences.recent_archives;
    std::erase(recent, added.file());
    recent.insert(recent.begin(), added.file());
    recent.resize(std::min(recent.size(), kMaxRecentArchives));
    workspace_.set_preferences(preferences);
  }
  Q_EMIT changed();
  return added;
}

void OpenArchives::lock(OpenArchive& archive) {
  Q_EMIT archive.locking();
  std::erase_if(archives_, [&](const auto& each) { return each.get() == &archive; });
  Q_EMIT changed();
}

void OpenArchives::lock_all() {
  while (!archives_.empty()) lock(*archives_.back());
}

void OpenArchives::lock_idle(double seconds) {
  for (size_t number = archives_.size(); number > 0; --number) {
    OpenArchive& archive = *archives_[number - 1];
    if (archive.idle_seconds() > seconds) lock(archive);
  }
}

void OpenArchives::forget(const std::filesystem::path& file) {
  Preferences preferences = workspace_.preferences();
  std::erase(preferences.recent_archives, file);
  workspace_.set_preferences(preferences);
}

}  // namespace warpseal::ui
