#include "ui/contents/pending_changes.h"

#include <QDateTime>

namespace warpseal::ui {
namespace {

/// Returns "a (edited 2027-01-01 10.30.00).txt" for "a.txt".
std::string name_for_copy(std::string member) {
  const size_t dot = last_part(member).rfind('.');
  const size_t extension_bytes =
      dot == std::string_view::npos || dot == 0 ? 0 : last_part(member).size() - dot;
  const QString note = PendingChanges::tr(" (edited %1)")
                           .arg(QDateTime::currentDateTime().toString("yyyy-MM-dd HH.mm.ss"));
  return member.insert(member.size() - extension_bytes, note.toStdString());
}

}  // namespace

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
    for (Draft& draft : drafts_) {
      const bool is_covered = change.kind != MemberChange::Kind::move &&
                              change.file != draft.copy && is_within(draft.member, change.path);
      if (!is_covered || draft.is_detached) continue;
      draft.is_detached = true;
      draft.detached_by = changes_.size();
    }
    changes_.push_back(change);
    if (change.kind == MemberChange::Kind::move) follow_move(change.path, change.new_path);
  }
  Q_EMIT changed();
}

void PendingChanges::undo() {
  if (step_starts_.empty()) return;
  while (changes_.size() > step_starts_.back()) {
    const MemberChange change = changes_.back();
    changes_.pop_back();
    if (change.kind == MemberChange::Kind::move) follow_move(change.new_path, change.path);
    for (Draft& draft : drafts_) {
      if (draft.detached_by == changes_.size()) {
        draft.is_detached = false;
        draft.detached_by.reset();
      }
      if (change.file == draft.copy &&
          std::ranges::count(changes_, draft.copy, &MemberChange::file) == 0)
        draft.is_detached = true;
    }
  }
  step_starts_.pop_back();
  Q_EMIT changed();
}

void PendingChanges::follow_move(const std::string& from, const std::string& to) {
  for (Draft& draft : drafts_) {
    if (!draft.is_detached && is_within(draft.member, from))
      draft.member.replace(0, from.size(), to);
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
  const auto draft = std::ranges::find_if(
      drafts_, [&](const Draft& each) { return !each.is_detached && each.member == member; });
  return draft != drafts_.end() ? draft->copy : std::filesystem::path();
}

void PendingChanges::check_drafts() {
  if (is_saving_) return;
  for (Draft& draft : drafts_) {
    const std::optional<FileStatus> now = status_of(draft.copy);
    if (!now || (now->is_same_version(draft.seen) && now->id == draft.seen.id)) continue;
    draft.seen = *now;
    const bool was_detached = std::exchange(draft.is_detached, false);
    if (was_detached) {
      draft.member = name_for_copy(draft.member);
      draft.detached_by.reset();
    }
    if (was_detached || changes_.empty() || changes_.back().file != draft.copy)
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
    for (Draft& draft : drafts_) draft.detached_by.reset();
  }
  Q_EMIT changed();
  check_drafts();
}

}  // namespace warpseal::ui
