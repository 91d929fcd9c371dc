#include "core/files/file_sink.h"

#include "core/archive/acl.h"
#include "core/files/temporary.h"

namespace warpseal {

FileSink::FileSink(std::filesystem::path destination, FileSinkOptions options)
    : destination_(std::move(destination)),
      options_(std::move(options)),
      file_(Location(folder_of(destination_)).create_unnamed_file_inside()) {
  if (!file_.is_open()) {
    std::filesystem::path temporary = folder_of(destination_) / new_temporary_name();
    try {
      file_ = Location(temporary).create_file();
    } catch (const Error& error) {
      throw error.with_file(destination_);
    }
    temporary_ = std::move(temporary);
    file_.try_lock();  // Tells a clean-up that this one is in use.
  }
  file_.show_as(destination_);
  is_sequential_only_ = !temporary_.empty() && file_.is_sequential_only();
  writer_ = BulkWriter::open(file_, 0, BulkWriter::Size::estimated);
}

FileSink::~FileSink() {
  writer_.reset();
  file_ = {};  // Some filesystems cannot remove a file that is open.
  if (!temporary_.empty()) discard_temporary(temporary_);
}

void FileSink::expect(uint64_t total_bytes) {
  file_.check_capacity(total_bytes);
  writer_ = BulkWriter::open(file_, total_bytes, BulkWriter::Size::exact);
}

void FileSink::expect_about(uint64_t total_bytes) {
  writer_ = BulkWriter::open(file_, total_bytes, BulkWriter::Size::estimated);
}

void FileSink::sync() const {
  writer_->finish();
  file_.sync();
}

void FileSink::write_at(uint64_t offset, ByteView bytes, const std::stop_token& /*stop*/) {
  writer_->write_at(offset, bytes);
}

File FileSink::reopen() {
  if (is_sequential_only_) {
    finish();
  } else {
    sync();
  }
  return file_.duplicate();
}

void FileSink::commit(uint64_t /*total_bytes*/, const std::stop_token& stop) {
  finish();
  throw_if_stopped(stop);
  if (options_.before_naming) options_.before_naming();
  take_name(destination_, options_.replace);
}

void FileSink::finish() {
  if (std::exchange(is_finished_, true)) return;
  writer_->finish();
  // FAT and its kin keep no owners, no modes and only coarse times, which is no reason to fail.
  if (options_.owner) file_.set_owner(*options_.owner);
  file_.set_download_mark(options_.download_mark);
  uint32_t mode = options_.mode;
  // An ACL can take away the write permission that setting the other attributes needs, so it goes
  // last.
  for (auto each = options_.attributes.rbegin(); each != options_.attributes.rend(); ++each) {
    if (!file_.set_attribute(each->first, each->second) && each->first == kAccessAclAttribute)
      mode = mode_without_acl(mode, options_.attributes);
  }
  file_.set_mode(mode);
  if (options_.modified) file_.set_modified(*options_.modified);
  file_.sync();
  // Closing is the last chance for an error, and must come before the name. A copy of the
  // descriptor gets the same flush, and an unnamed file stays alive.
  file_.duplicate().close();
  if (!is_sequential_only_) return;
  const std::string shown = file_.name();
  file_.close();
  file_ = Location(temporary_).open();
  file_.show_as(shown);
  file_.try_lock();
}

void FileSink::take_name(const std::filesystem::path& name, bool replace) {
  const bool replaces = replace && name_is_taken(name);
  if (temporary_.empty() && replaces) {
    const std::filesystem::path temporary = folder_of(name) / new_temporary_name();
    Location(temporary).link_unnamed_file(file_);
    temporary_ = temporary;
  }
  if (temporary_.empty()) {
    Location(name).link_unnamed_file(file_);
  } else if (replaces) {
    rename_over(temporary_, name);
  } else {
    rename_to_free_name(temporary_, name);
  }
  temporary_.clear();
  try {
    // Naming changed the file's own record too, which the folder's sync need not cover.
    file_.sync();
    sync_folder(folder_of(name));
  } catch (const Error& error) {
    // A failed job removes its output, unless that has already replaced the old file.
    if (!replaces) temporary_ = name;
    throw error.with_file(destination_);
  }
  // The temporary's lock would keep out whatever works on the result next.
  writer_.reset();
  file_ = {};
}

}  // namespace warpseal
