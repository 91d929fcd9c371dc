#pragma once

#include <functional>
#include <mutex>

#include "core/archive/tree.h"

namespace warpseal {

/// A `Restorer` gives members their names and metadata as nearly as the drive allows, and records
/// what it had to change. Any thread may call it.
class Restorer {
 public:
  /// Every member gets `download_mark`, which comes from the archive's own file. `top` is the new
  /// folder that they are made in.
  Restorer(const File& top, Bytes download_mark);

  /// Calls `make` to create the member `path` in `folder`, and returns the name that it got. That
  /// is its own name, unless the drive refuses it or confuses it with another member's.
  std::string create(const File& folder, std::string_view path,
                     const std::function<void(const Location&)>& make);
  /// Returns the name that `create` gave to the member `path`.
  [[nodiscard]] std::string name_of(std::string_view path) const;

  /// Sets the owner (only as root), the attributes, the mode without set-id bits, and the time.
  void apply_metadata(const File& file, const Member& member);
  void apply_link_metadata(const Location& link, const Member& member);
  /// Records that the member `path` could not be restored.
  void leave_out(const std::string& path, const Message& reason);
  [[nodiscard]] bool was_left_out(const std::string& path) const;
  void remark(Message message);

  /// Call these two only after all members are done. `losses` has a line for each member left out.
  [[nodiscard]] Messages remarks() const;
  [[nodiscard]] Messages losses() const;

 private:
  struct Refusals {
    std::string first_member;
    uint64_t count = 0;
  };

  [[nodiscard]] bool is_duplicate(const File& folder, const std::string& name) const;

  Bytes download_mark_;
  std::optional<Owner> owner_of_new_files_;
  mutable std::mutex mutex_;
  std::set<std::string> substitutes_;
  std::map<std::string, std::string, std::less<>> renamed_;
  std::map<std::string, Refusals> refused_attributes_;
  std::map<std::string, Message> left_out_;
  std::set<Message> remarks_;
};

/// Returns a form of `name` that FAT, exFAT, NTFS and Windows shares accept.
std::string portable_name(std::string_view name);
/// Returns whether `error`, from creating something in an existing folder, means that the drive
/// refuses the name.
bool is_refusal_of_name(const Error& error);

}  // namespace warpseal
