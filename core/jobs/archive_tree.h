#pragma once

#include <atomic>
#include <list>
#include <mutex>

#include "core/jobs/archive.h"
#include "core/platform/mount.h"

namespace warpseal {

/// An `ArchiveTree` presents an archive to a `Mount` as decrypting would unpack it: the inside of a
/// lone top-level folder, or else the members. It leaves out what unpacking would refuse.
class ArchiveTree final : public MountedTree {
 public:
  /// `report` is told once of each member that cannot be read, on any thread.
  explicit ArchiveTree(std::shared_ptr<const Archive> archive,
                       std::function<void(const Error&)> report = {});

  /// Returns a member's path below the mount's folder.
  [[nodiscard]] std::string path_of(MemberId id) const;
  /// Returns whether any file has been read since the last call.
  bool take_activity() { return was_read_.exchange(false); }

  [[nodiscard]] size_t node_count() const override { return members_.size(); }
  [[nodiscard]] Node root() const override { return root_; }
  [[nodiscard]] Node parent(Node folder) const override;
  [[nodiscard]] std::optional<Node> find(Node folder, std::string_view name) const override;
  [[nodiscard]] std::vector<Entry> list(Node folder) const override;
  /// In a compressed archive, each header may cost a frame of 4 MiB.
  [[nodiscard]] bool has_quick_status() const override { return !archive_->file().is_compressed; }
  FileStatus status(Node node) override;
  std::string link_target(Node node) override;
  Attributes attributes(Node node) override;
  size_t read(Node file, uint64_t offset, MutableByteView target) override;

 private:
  [[nodiscard]] bool is_shown(MemberId id) const;
  Member describe(MemberId id);
  std::shared_ptr<Plaintext> opened(MemberId id);
  void report_failure(MemberId id);

  std::shared_ptr<const Archive> archive_;
  const MemberTable& members_;
  std::function<void(const Error&)> report_;
  MemberId root_ = MemberTable::kRoot;
  std::vector<uint32_t> further_links_;  // A file's other names, or a folder's subfolders.
  std::vector<std::atomic<bool>> lacks_attributes_;  // Set once its header has shown that.
  std::atomic<bool> was_read_ = false;
  std::mutex mutex_;
  std::list<std::pair<MemberId, std::shared_ptr<Plaintext>>> recent_;  // Latest first.
  std::set<MemberId> reported_;
};

}  // namespace warpseal
