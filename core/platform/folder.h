// Making, opening, renaming and removing by name.
#pragma once

#include "core/platform/file.h"

namespace warpseal {

/// Not on Windows, where that takes a privilege, and where a link may lead to a stranger's server.
extern const bool kMakesSymlinks;

/// A whole path, or a name in an open folder, which no length of path and no link can lead astray.
/// A link is followed only by `status`, `open`, `open_for_update` and `enter`, and only in a whole
/// path or after `followed`.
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

  /// Null for a whole path.
  [[nodiscard]] const File* folder() const { return folder_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  /// The path as the user knows it.
  [[nodiscard]] std::string shown() const;

  [[nodiscard]] FileStatus status() const;
  /// Of a link itself. Empty if the name is free.
  [[nodiscard]] std::optional<FileStatus> own_status() const;
  [[nodiscard]] std::string link_target() const;
  /// A pipe can have only an ACL. It is read by name, since opening would disturb its writer.
  [[nodiscard]] Attributes pipe_attributes() const;
  /// Each throws the reason why this user may not.
  void check_readable() const;
  void check_can_create_inside() const;

  /// To read a file, or list a folder. It never waits for a pipe's writer.
  [[nodiscard]] File open() const;
  [[nodiscard]] File open_for_update() const;
  /// Only to reach what is in it, which needs no right to list it.
  [[nodiscard]] File enter() const;

  /// What these make is private, and they replace nothing.
  [[nodiscard]] File create_file() const;
  /// A file in this folder with no name yet. Not open if the filesystem has no such thing.
  [[nodiscard]] File create_unnamed_file_inside() const;
  void link_unnamed_file(const File& file) const;
  void create_folder() const;
  void create_pipe() const;
  void create_symlink(const std::string& target) const;
  void create_hard_link(const Location& target) const;

  bool set_mode(uint32_t mode) const;
  bool set_link_metadata(std::optional<Owner> owner, FileTime modified) const;
  /// So that what is made in this folder gets no rights beyond its own.
  void drop_default_acl() const;

  void remove_file() const;
  void remove_folder() const;

 private:
  const File* folder_ = nullptr;
  std::string name_;
  bool is_followed_ = false;
};

/// Follows links. Empty if there is no such file, or it cannot be reached.
std::optional<FileStatus> status_of(const std::filesystem::path& path);
/// The same of a link itself.
std::optional<FileStatus> own_status_of(const std::filesystem::path& path);
/// Whether anything has this name, a dangling link included.
bool name_is_taken(const std::filesystem::path& path);
bool leads_to_file(const std::filesystem::path& path);
bool leads_to_folder(const std::filesystem::path& path);
/// Both are about the last part itself.
bool is_link(const std::filesystem::path& path);
bool is_real_folder(const std::filesystem::path& path);
/// Whether Windows takes it for a device in every folder, as it does "CON" and "nul.txt".
bool is_device_name(std::string_view name);
/// The folder that holds `path`, which is "." for a bare name.
inline std::filesystem::path folder_of(const std::filesystem::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}
/// In no order.
std::vector<std::string> names_in(const File& folder);

/// Throws `output_exists` instead of replacing anything.
void rename_to_free_name(const std::filesystem::path& from, const std::filesystem::path& to);
void rename_over(const std::filesystem::path& from, const std::filesystem::path& to);
/// Swaps two names, in one step where the filesystem can.
void exchange_names(const std::filesystem::path& from, const std::filesystem::path& to);
void exchange_names_in_steps(const std::filesystem::path& from, const std::filesystem::path& to);
/// Makes the names in a folder survive a power cut.
void sync_folder(const std::filesystem::path& folder);

}  // namespace warpseal
