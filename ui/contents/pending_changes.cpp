#include "ui/contents/pending_changes.h"

namespace warpseal::ui {

PendingChanges::PendingChanges() {
  // Many programs save by replacing the file, which a watcher of that file would miss.
  connect(&ticker_, &QTimer::timeout, this, &PendingChanges::check_drafts);
  ticker_.setInterval(std::chrono::milliseconds(500));
}

PendingChanges::~PendingChanges() {
  blockSignals(true);
  is_saving_ = false;
  check_drafts();
  for (const Draft& draft : drafts_) {
    if (std::ranges::count(changes_, draft.copy, &MemberChange::file) > 0) draft.folder->keep();
  }
}

void PendingChanges::add(const std::vector<MemberChange>& step) {
  step_starts_.push_back(changes_.size());
  for (const MemberChange& change : step) {
    changes_.push_back(change);
    if (change.kind == MemberChange::Kind::move) follow_move(change.path, change.new_path);
  }
  Q_EMIT changed();
}

void PendingChanges::undo() {
  if (step_starts_.empty()) return;
  for (; changes_.size() > step_starts_.back(); changes_.pop_back()) {
    const MemberChange& change = changes_.back();
    if (change.kind == MemberChange::Kind::move) follow_move(change.new_path, change.path);
  }
  step_starts_.pop_back();
  Q_EMIT changed();
}

void PendingChanges::follow_move(const std::string& from, const std::string& to) {
  for (Draft& draft : drafts_) {
    if (is_within(draft.member, from)) draft.member.replace(0, from.size(), to);
  }
}

void PendingChanges::discard() {
  changes_.clear();
  step_starts_.clear();
  drafts_.clear();
  ticker_.stop();
  Q_EMIT changed();
}

void PendingChanges::add_draft(std::shared_ptr<ViewingFolder> folder, std::filesystem::path copy,
                               std::string member) {
  const FileStatus status = status_of(copy).value_or(FileStatus());
  drafts_.push_back({std::move(folder), std::move(copy), std::move(member), status});
  ticker_.start();
  Q_EMIT changed();
}

std::filesystem::path PendingChanges::draft_of(const std::string& member) const {
  const auto draft = std::ranges::find(drafts_, member, &Draft::member);
  return draft != drafts_.end() ? draft->copy : std::filesystem::path();
}

void PendingChanges::check_drafts() {
  if (is_saving_) return;
  for (Draft& draft : drafts_) {
    const std::optional<FileStatus> now = status_of(draft.copy);
    if (!now || (now->is_same_version(draft.seen) && now->id == draft.seen.id)) continue;
    draft.seen = *now;
    if (changes_.empty() || changes_.back().file != draft.copy)
      add({{.kind = MemberChange::Kind::set_content, .path = draft.member, .file = draft.copy}});
    Q_EMIT draft_saved();
  }
}

void PendingChanges::begin_saving() {
  check_drafts();
  is_saving_ = true;
}

void PendingChanges::end_saving(bool has_succeeded) {
  is_saving_ = false;
  if (has_succeeded) {
    changes_.clear();
    step_starts_.clear();
  }
  Q_EMIT changed();
  check_drafts();
}

}  // namespace warpseal::ui
