// This file creates, opens, renames and removes files by name.
#pragma once

#include "core/platform/file.h"

namespace warpseal {

/// This is false on Windows, where making a link takes a privilege, and where a link may lead to a
/// stranger's server.
extern const bool kMakesSymlinks;

/// A `Location` is a whole path, or a name in an open folder. The second form works at any depth,
/// and no link can redirect it. A link is followed only by `status`, `open`, `open_for_update` and
/// `enter`, and only in a whole path or after `followed`.
class Location {
 public:
  explicit Location(const std::filesystem::path& path) : name_(path.string()) {}
  Location(const File& folder, std::string name) : folder_(&folder), name_(std::move(name)) {}

  [[nodiscard]] Location followed() const {
    Location location = *this;
    location.is_followed_ = true;
    return location;
  }
  [[nodiscard]] bool follows_link() const { return folder_ == nullptr || is_followed_; }

  /// Returns the open folder, or null for a whole path.
  [[nodiscard]] const File* folder() const { return folder_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  /// Returns the path as the user knows it.
  [[nodiscard]] std::string shown() const;

  [[nodiscard]] FileStatus status() const;
  /// Returns the status without following a link, or nothing if the name is free.
  [[nodiscard]] std::optional<FileStatus> own_status() const;
  [[nodiscard]] std::string link_target() const;
  /// Returns a pipe's ACL, its only attribute. It does not open the pipe, which would disturb its
  /// writer.
  [[nodiscard]] Attributes pipe_attributes() const;
  /// Each of these two throws the reason if this user lacks the right.
  void check_readable() const;
  void check_can_create_inside() const;

  /// Opens a file for reading, or a folder for listing. It never waits for a pipe's writer.
  [[nodiscard]] File open() const;
  [[nodiscard]] File open_for_update() const;
  /// Opens a folder only to reach what is in it, which needs no right to list it.
  [[nodiscard]] File enter() const;

  /// What the `create_` functions make is private, and they never replace anything.
  [[nodiscard]] File create_file() const;
  /// Creates a file without a name in this folder. The result is not open if that is not possible.
  [[nodiscard]] File create_unnamed_file_inside() const;
  void link_unnamed_file(const File& file) const;
  void create_folder() const;
  void create_pipe() const;
  void create_symlink(const std::string& target) const;
  void create_hard_link(const Location& target) const;

  bool set_mode(uint32_t mode) const;
  bool set_link_metadata(std::optional<Owner> owner, FileTime modified) const;
  /// Removes this folder's default ACL, so that new files in it inherit no rights.
  void drop_default_acl() const;

  /// Throws `output_exists` if `target` is taken and `replaces` is not set.
  void move_to(const Location& target, bool replaces) const;
  void remove_file() const;
  void remove_folder() const;

 private:
  const File* folder_ = nullptr;
  std::string name_;
  bool is_followed_ = false;
};

/// Returns the status after following links, or nothing if the file is missing or unreachable.
std::optional<FileStatus> status_of(const std::filesystem::path& path);
/// Works as `status_of`, but does not follow a link in the last part.
std::optional<FileStatus> own_status_of(const std::filesystem::path& path);
/// Returns whether anything has this name, a dangling link included.
bool name_is_taken(const std::filesystem::path& path);
bool leads_to_file(const std::filesystem::path& path);
bool leads_to_folder(const std::filesystem::path& path);
/// These two examine the last part of the path itself, without following it.
bool is_link(const std::filesystem::path& path);
bool is_real_folder(const std::filesystem::path& path);
/// Returns whether Windows takes it for a device in every folder, as it does "CON" and "nul.txt".
bool is_device_name(std::string_view name);
/// Returns the folder that holds `path`, which is "." for a bare name.
inline std::filesystem::path folder_of(const std::filesystem::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}
/// Returns the names in a folder, in no particular order.
std::vector<std::string> names_in(const File& folder);

/// Renames a file. Throws `output_exists` instead of replacing anything.
void rename_to_free_name(const std::filesystem::path& from, const std::filesystem::path& to);
void rename_over(const std::filesystem::path& from, const std::filesystem::path& to);
/// Swaps two names, in one step where the filesystem can.
void exchange_names(const std::filesystem::path& from, const std::filesystem::path& to);
void exchange_names_in_steps(const std::filesystem::path& from, const std::filesystem::path& to);
/// Makes the names in a folder survive a power cut.
void sync_folder(const std::filesystem::path& folder);

}  // namespace warpseal
