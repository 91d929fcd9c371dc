#pragma once

#include "core/archive/edited_tree.h"
#include "core/archive/tar_reader.h"
#include "core/jobs/plaintext.h"

namespace warpseal {

/// An `Archive` is a .wseal file that has been opened once, to look up, list and read its members.
/// Any number of threads may use it. A file that is no archive has one member, named as decrypting
/// would name it.
///
/// A front end gets one from an `OpenRequest`. Only what is read is checked.
class Archive {
 public:
  /// Reads the index. Without one, it steps from each member's header to the next.
  Archive(std::shared_ptr<const UnlockedFile> file, const std::stop_token& stop);
  /// Takes the members from an earlier `Archive` of the same payload.
  Archive(std::shared_ptr<const UnlockedFile> file, std::shared_ptr<const MemberTable> members)
      : file_(std::move(file)), members_(std::move(members)) {}

  [[nodiscard]] const UnlockedFile& file() const { return *file_; }
  [[nodiscard]] const MemberTable& members() const { return *members_; }
  [[nodiscard]] const std::shared_ptr<const MemberTable>& shared_members() const {
    return members_;
  }

  /// Returns the member with this path, or throws `no_such_member`.
  [[nodiscard]] MemberId find(std::string_view path) const;
  /// Reads a member's own headers, which add its owner, exact time, attributes and holes to what
  /// `members` has. It throws if the two disagree.
  [[nodiscard]] Member describe(MemberId id, const std::stop_token& stop) const;
  /// Returns the bytes of a file, or of the file that a hard link names. They may outlive the
  /// archive.
  [[nodiscard]] Plaintext open(MemberId id, const std::stop_token& stop) const;

 private:
  [[nodiscard]] std::optional<Plaintext> open_plain_member(MemberId id,
                                                           const std::stop_token& stop) const;

  std::shared_ptr<const UnlockedFile> file_;
  std::shared_ptr<const MemberTable> members_;
};

/// Returns the bytes of a file that is still to be added to an archive.
std::unique_ptr<Source> open_addition(const std::filesystem::path& file);

}  // namespace warpseal
