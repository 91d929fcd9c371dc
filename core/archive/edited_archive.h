// This file writes an edited archive as a tar stream, and checks the result against its plan.
#pragma once

#include "core/archive/edit_plan.h"
#include "core/archive/member_access.h"
#include "core/archive/tar_writer.h"

namespace warpseal {

/// `PlannedMembers` gives the members of some steps, from the old archive and from the disk. It
/// throws if an added file has gone or changed, since that may be all that is left of a member.
class PlannedMembers final : public MemberStream {
 public:
  PlannedMembers(const EditPlan& plan, std::span<const EditPlan::Step> steps, Source& old,
                 std::stop_token stop);

  const Member* next() override;
  size_t read(MutableByteView target) override { return content_->read(target); }
  void skip_hole(uint64_t bytes) override { content_->skip_hole(bytes); }

  [[nodiscard]] bool is_from_disk() const { return content_ == &disk_; }
  [[nodiscard]] const Omissions& omissions() const { return disk_.omissions(); }

 private:
  const Member& next_old_member();
  void describe(const EditPlan::Step& step);
  Member describe_addition(const EditPlan::Step& step);
  TreeEntry entry_of(const EditedTree::Addition& addition);

  const EditPlan& plan_;
  std::span<const EditPlan::Step> steps_left_;
  Source& old_;
  std::stop_token stop_;
  uint64_t left_in_run_ = 0;
  std::optional<MemberRange> old_members_;
  std::optional<FoundMember> found_;
  DiskMembers disk_{[this] { return std::exchange(found_, {}); }};
  MemberStream* content_ = nullptr;
  Member member_;
  const Root* entered_root_ = nullptr;
  File root_folder_;
  std::optional<FolderCursor> cursor_;
};

/// An `EditedTarSource` gives the tar stream that a plan describes. `old` is the old one.
class EditedTarSource final : public Source {
 public:
  EditedTarSource(const EditPlan& plan, Source& old)
      : plan_(plan), old_(old), steps_left_(plan.steps) {}

  [[nodiscard]] std::string name() const override { return old_.name(); }
  [[nodiscard]] std::optional<uint64_t> random_access_size() const override { return {}; }
  [[nodiscard]] std::optional<uint64_t> expected_size() const override {
    return plan_.kept_bytes + plan_.added.estimated_archive_bytes();
  }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override;

  /// Returns what was not stored of the added files. It is complete at the end of the stream.
  [[nodiscard]] const Omissions& omissions() const { return omissions_; }

 private:
  size_t read_some(MutableByteView target, const std::stop_token& stop);
  void begin_next_steps(const std::stop_token& stop);

  const EditPlan& plan_;
  Source& old_;
  std::span<const EditPlan::Step> steps_left_;
  File::Extent run_left_{0, 0};
  std::optional<PlannedMembers> members_;
  std::optional<TarWriter> writer_;
  size_t closing_bytes_left_ = kTarEndBytes;
  Omissions omissions_;
};

/// Throws `different` unless `found` gives just the planned members. It reads the old archive and
/// the added files again.
void compare_with_plan(MemberStream& found, const EditPlan& plan, Source& old,
                       const std::stop_token& stop);

}  // namespace warpseal
