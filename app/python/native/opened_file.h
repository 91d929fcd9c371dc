// This file unlocks a .wseal file once, and gives its content or its members.
#pragma once

#include "app/python/native/reader.h"

namespace warpseal::python {

/// Looks up and opens the members of an archive. Like a `Reader`, it can be shared by threads and
/// forked children.
class Members {
 public:
  /// The kind ("file", "directory", "link" or "other"), size, mode, time, link target, and a number
  /// that all the names of one file share.
  using Facts = std::tuple<std::string_view, uint64_t, uint32_t, int64_t, nb::bytes, MemberId>;

  Members(std::shared_ptr<FileContext> context, Archive archive)
      : context_(std::move(context)), archive_(std::move(archive)) {}

  /// Returns the paths of the files, in the archive's order.
  [[nodiscard]] nb::list file_names() const;
  [[nodiscard]] Facts facts(const nb::bytes& path) const;
  [[nodiscard]] nb::list names_in(const nb::bytes& folder) const;
  [[nodiscard]] Reader open(const nb::bytes& path) const;

 private:
  [[nodiscard]] MemberId find(const nb::bytes& path) const;

  std::shared_ptr<FileContext> context_;
  Archive archive_;
};

class OpenedFile {
 public:
  OpenedFile(const std::filesystem::path& path, const Keys& keys);
  OpenedFile(nb::callable read, uint64_t size, const nb::bytes& name, const Keys& keys);

  [[nodiscard]] bool is_archive() const { return file_->holds_archive; }
  nb::list take_notices();

  /// Returns the whole content. For an archive that is the tar stream.
  [[nodiscard]] Reader content() const;
  [[nodiscard]] Members members() const;
  [[nodiscard]] Reader member(const nb::bytes& path) const;

 private:
  void run(const std::string& name, const std::function<void(const std::stop_token&)>& job) const;

  std::shared_ptr<FileContext> context_ = std::make_shared<FileContext>();
  std::shared_ptr<const UnlockedFile> file_;
};

/// Drops the remembered indexes.
void forget_indexes();

}  // namespace warpseal::python
