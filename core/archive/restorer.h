#pragma once

#include <functional>
#include <mutex>

#include "core/archive/tree.h"

namespace warpseal {

/// Gives members their names and metadata as nearly as the drive allows, and keeps account of what
/// it had to change. Any thread may call it.
class Restorer {
 public:
  /// Every member gets `download_mark`, which is the archive's.
  explicit Restorer(Bytes download_mark) : download_mark_(std::move(download_mark)) {}

  /// Has `make` create the member `path` in `folder`, and returns the name that it got: its own,
  /// unless the drive refuses that or takes it for another member's.
  std::string create(const File& folder, std::string_view path,
                     const std::function<void(const Location&)>& make);
  /// The name that `create` gave.
  [[nodiscard]] std::string name_of(std::string_view path) const;

  /// Owner (for root only), attributes, mode without set-id bits, and time.
  void apply_metadata(const File& file, const Member& member);
  void apply_link_metadata(const Location& link, const Member& member);
  void leave_out(const std::string& path, const Message& reason);
  [[nodiscard]] bool was_left_out(const std::string& path) const;
  void remark(Message message);

  /// These two are for when all is done. The second has a line for each member left out.
  [[nodiscard]] Messages remarks() const;
  [[nodiscard]] Messages losses() const;

 private:
  struct Refusals {
    std::string first_member;
    uint64_t count = 0;
  };

  [[nodiscard]] bool is_duplicate(const File& folder, const std::string& name) const;

  Bytes download_mark_;
  mutable std::mutex mutex_;
  std::set<std::string> substitutes_;
  std::map<std::string, std::string, std::less<>> renamed_;
  std::map<std::string, Refusals> refused_attributes_;
  std::map<std::string, Message> left_out_;
  std::set<Message> remarks_;
};

/// A form that FAT, exFAT, NTFS and Windows shares take too.
std::string portable_name(std::string_view name);
/// Whether `error`, from making something in a folder that exists, blames the name.
bool is_refusal_of_name(const Error& error);

}  // namespace warpseal
