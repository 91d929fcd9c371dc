#include "core/jobs/original.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

#include "core/archive/attributes.h"
#include "core/archive/tar_reader.h"
#include "core/archive/tar_writer.h"
#include "core/archive/tree_compare.h"
#include "core/base/io.h"
#include "core/files/file_source.h"
#include "core/files/names.h"
#include "core/files/temporary.h"
#include "core/io/open_output.h"
#include "core/platform/file.h"

namespace warpseal {
namespace {

constexpr const char* kOtherLinks = "its other hard links, which keep the plaintext";

class SingleFile final : public Original {
 public:
  explicit SingleFile(const EncryptRequest& request)
      : path_(request.input), source_(path_), will_go_(request.removal) {
    refuse_output_onto(source_.status(), request.output);
    was_in_use_ = !is_standard_stream(path_) && S_ISREG(source_.status().st_mode) &&
                  is_open_for_writing(source_.file());
  }

  Content content() const override { return Content::file; }
  bool can_read_again() const override { return source_.can_read_again(); }
  Source& source() override { return source_; }
  std::unique_ptr<Sink> comparer() override { return std::make_unique<CompareSink>(source_); }

  FileSinkOptions output_options() const override {
    const FileStatus& status = source_.status();
    if (!S_ISREG(status.st_mode)) return {};
    return {.mode = status.st_mode & ACCESSPERMS, .modified = status.st_mtim};
  }

  Omissions omissions() const override {
    Omissions omissions;
    if (was_in_use_) omissions.in_use = path_;
    if (!will_go_) return omissions;
    const FileStatus& status = source_.status();
    std::set<std::string> left_out;
    for (const auto& [name, value] :
         read_attributes(Descriptor::open(path_, O_RDONLY, "read it"), left_out))
      left_out.insert(name);
    note_lost_metadata(status, left_out, omissions.metadata);
    if ((status.st_mode & (S_IRWXG | S_IRWXO)) != 0)
      omissions.metadata.insert("permissions for the group and others");
    if (status.st_uid != geteuid()) omissions.metadata.insert("the owner or group");
    if (status.st_nlink > 1) omissions.metadata.insert(kOtherLinks);
    return omissions;
  }

 private:
  std::filesystem::path path_;
  FileSource source_;
  bool will_go_;
  bool was_in_use_ = false;
};

class Archive final : public Original {
 public:
  Archive(const EncryptRequest& request, const JobContext& context)
      : roots_(roots_of(request)), stop_(context.stop), walk_(roots_, stop_) {
    for (const Root& root : roots_) {
      const std::optional<FileStatus> status = status_of(root.path);
      if (!status) throw system_failure(errno, "read it", root.path);
      if (!S_ISDIR(status->st_mode) &&
          (!S_ISREG(status->st_mode) || !FileSource(root.path).can_read_again())) {
        throw Error(ErrorKind::failure,
                    "only ordinary files and folders can be stored with their names",
                    "Encrypt it on its own, and name the output yourself.")
            .about(root.path);
      }
      refuse_output_onto(*status, request.output);
      if (!is_stream_output(request.output)) refuse_output_inside(*status, request.output);
    }
    FileStatus redirected{};
    if (is_standard_output(request.output) && fstat(STDOUT_FILENO, &redirected) == 0 &&
        S_ISREG(redirected.st_mode))
      walk_.forbid(redirected);
    context.progress.waiting(Phase::scanning);
    source_.emplace(walk_, request.input, estimated_archive_bytes(measure_tree(roots_, stop_)));
  }

  Content content() const override { return Content::archive; }
  FileSinkOptions output_options() const override { return {}; }
  bool can_read_again() const override { return true; }
  Source& source() override { return *source_; }

  Omissions omissions() const override {
    Omissions omissions{walk_.skipped(), source_->lost_metadata()};
    if (walk_.has_links_elsewhere()) omissions.metadata.insert(kOtherLinks);
    return omissions;
  }

  std::unique_ptr<Sink> comparer() override {
    return std::make_unique<TarSink>([this](TarReader& reader) {
      compare_with_disk(
          reader, [this](const std::string&) { return roots_; }, {}, stop_);
    });
  }

 private:
  static void refuse_output_inside(const FileStatus& folder, const std::filesystem::path& output) {
    std::error_code ignored;
    for (std::filesystem::path above = canonical(folder_of(output), ignored); !above.empty();
         above = above.parent_path()) {
      if (const std::optional<FileStatus> status = status_of(above);
          status && is_same_file(*status, folder)) {
        throw Error(ErrorKind::failure, "the output would lie inside the folder being encrypted",
                    "Choose an output outside that folder.")
            .about(output);
      }
      if (!above.has_relative_path()) break;
    }
  }

  std::vector<Root> roots_;
  std::stop_token stop_;
  MemberWalk walk_;
  std::optional<TarSource> source_;
};

}  // namespace

std::vector<Root> roots_of(const EncryptRequest& request) {
  std::vector<std::filesystem::path> paths = request.bundled_with;
  paths.insert(paths.begin(), request.input);
  std::vector<Root> roots;
  std::set<std::string> names;
  for (const std::filesystem::path& path : paths) {
    if (is_standard_stream(path))
      throw Error(ErrorKind::usage, "standard input has no name to store or to remove");
    const std::filesystem::path named = with_own_name(path);
    roots.push_back({named, named.has_filename() ? named.filename() : "root"});
    if (!names.insert(roots.back().name).second) {
      throw Error(ErrorKind::failure, "another item of the bundle has the same name",
                  "Rename one, or bundle their folders.")
          .about(path);
    }
  }
  return roots;
}

std::unique_ptr<Original> Original::of(const EncryptRequest& request, const JobContext& context) {
  std::error_code ignored;
  const bool is_folder = !is_standard_stream(request.input) && is_directory(request.input, ignored);
  if (is_folder || request.as_archive || !request.bundled_with.empty())
    return std::make_unique<Archive>(request, context);
  return std::make_unique<SingleFile>(request);
}

}  // namespace warpseal
