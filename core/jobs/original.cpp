#include "core/jobs/original.h"

#include "core/archive/acl.h"
#include "core/archive/index.h"
#include "core/archive/tar_writer.h"
#include "core/archive/tree_compare.h"
#include "core/jobs/messages.h"
#include "core/platform/process.h"

namespace warpseal {
namespace {

/// Compares with a file that is allowed to change, and so may differ if it has.
class LenientCompareSink final : public Sink {
 public:
  explicit LenientCompareSink(FileSource& original) : original_(original), strict_(original) {}

  bool random_access() const override { return strict_.random_access(); }
  void write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) override {
    unless_changed([&] { strict_.write_at(offset, bytes, stop); });
  }
  void commit(uint64_t total_bytes, const std::stop_token& stop) override {
    unless_changed([&] { strict_.commit(total_bytes, stop); });
  }

 private:
  void unless_changed(const std::function<void()>& compare) const {
    try {
      compare();
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::different || !original_.has_changed()) throw;
    }
  }

  FileSource& original_;
  CompareSink strict_;
};

class SingleFile final : public Original {
 public:
  SingleFile(File file, const EncryptRequest& request, ProgressSink& progress)
      : source_(std::move(file)), will_be_removed_(request.removes_originals) {
    source_.allows_changes = request.walk.allows_changes;
    is_in_use_ =
        !is_standard_stream(request.input) && source_.status().is_regular() && has_writer();
    const FileStatus& status = source_.status();
    if (!is_standard_stream(request.input) && may_have_holes(status) &&
        status.size - status.allocated_bytes > 64 * kMiB &&
        data_extents_of(source_.file(), status.size)) {
      progress.notice(Message(msg::holes_become_zeros, source_.name()));
    }
  }

  Source& source() override { return source_; }
  bool shows_changes() const override { return source_.status().is_regular() && !has_writer(); }
  void keep_cached() override { source_.keep_cached(); }
  std::unique_ptr<Sink> comparer(Rereading /*rereading*/) override {
    if (source_.allows_changes) return std::make_unique<LenientCompareSink>(source_);
    return std::make_unique<CompareSink>(source_);
  }

  FileSinkOptions output_options() const override {
    const FileStatus& status = source_.status();
    if (!status.is_regular()) return {};
    std::set<std::string> others;
    return {.mode = mode_without_acl(status.mode & kAccessBits, source_.file().attributes(others)),
            .modified = status.modified};
  }

  Omissions omissions() const override {
    Omissions omissions;
    if (is_in_use_) omissions.open_for_writing.insert(source_.name());
    if (source_.allows_changes && source_.has_changed()) omissions.changed.insert(source_.name());
    if (!will_be_removed_) return omissions;
    const FileStatus& status = source_.status();
    std::set<std::string> left_out;
    for (const auto& [name, value] : source_.file().attributes(left_out)) left_out.insert(name);
    omissions.note_metadata(status, left_out);
    if ((status.mode & kAccessBits & ~kOwnerBits) != 0)
      omissions.metadata.insert(msg::loses_shared_permissions);
    if (status.owner.user != present_owner().user) omissions.metadata.insert(msg::loses_owner);
    if (status.links > 1) omissions.metadata.insert(msg::loses_other_links);
    return omissions;
  }

 private:
  [[nodiscard]] bool has_writer() const { return source_.file().writers() == Writers::some; }

  FileSource source_;
  bool will_be_removed_;
  bool is_in_use_ = false;
};

class FolderOrBundle final : public Original {
 public:
  FolderOrBundle(std::vector<Root> roots, const EncryptRequest& request, const Preflight& preflight,
                 const std::stop_token& stop)
      : roots_(std::move(roots)),
        stop_(stop),
        walk_(roots_, stop),
        source_(walk_, request.input.string(), preflight.tree.value().estimated_archive_bytes()) {
    const std::optional<FileStatus> redirected = is_stream_output(preflight.output)
                                                     ? status_of(real_output_path(preflight.output))
                                                     : std::nullopt;
    if (redirected && redirected->is_regular()) walk_.refuse_output(redirected->id);
  }

  Source& source() override { return indexed_; }
  void keep_cached() override { walk_.set_caching(Caching::always); }
  void read_directly() override { walk_.set_caching(Caching::unless_large); }

  std::unique_ptr<Sink> comparer(Rereading rereading) override {
    members_.emplace([this, rereading](TarReader& reader) {
      compare_with_roots(reader, roots_,
                         {.vanished = &unverified_,
                          .stop = stop_,
                          .rereading = rereading,
                          .changed = roots_.front().options.allows_changes ? &changed_ : nullptr,
                          .since = start_});
      for (const std::string& path : unverified_)
        remarks.push_back(Message(msg::vanished_before_comparing, path));
    });
    return std::make_unique<IndexCheckingSink>(*members_);
  }

  Omissions omissions() const override {
    Omissions all = source_.omissions();
    all.changed.insert(changed_.begin(), changed_.end());
    return all;
  }

 private:
  std::vector<Root> roots_;
  std::stop_token stop_;
  MemberWalk walk_;
  TarSource source_;
  IndexingSource indexed_{source_};
  std::set<std::string> unverified_;
  std::set<std::string> changed_;  // As the comparison found them.
  FileTime start_ = FileTime::now(-std::chrono::seconds(kCoarsestTimeSeconds));
  std::optional<TarSink> members_;
};

}  // namespace

std::unique_ptr<Original> Original::file(const EncryptRequest& request, ProgressSink& progress,
                                         const std::stop_token& stop) {
  File input = open_input(request.input);
  if (!input.begin_reading() && !input.status().is_folder())
    return pipe(std::move(input), request, stop);
  return std::make_unique<SingleFile>(std::move(input), request, progress);
}

std::unique_ptr<Original> Original::archive(std::vector<Root> roots, const EncryptRequest& request,
                                            const Preflight& preflight,
                                            const std::stop_token& stop) {
  return std::make_unique<FolderOrBundle>(std::move(roots), request, preflight, stop);
}

void report_omissions(const Omissions& omissions, const WalkOptions& walk, JobResult& result) {
  Messages& remarks = result.remarks;
  for (const LeftOut& item : omissions.left_out) {
    result.left_out.push_back(item.shown);
    if (item.is_unreadable) remarks.push_back(Message(msg::skipped_unreadable, item.shown));
  }
  for (const std::string& path : omissions.skipped)
    remarks.push_back(Message(msg::skipped_special, path));
  for (const std::string& path : omissions.vanished)
    remarks.push_back(Message(msg::skipped_vanished, path));
  for (const std::string& path : omissions.stripped)
    remarks.push_back(Message(msg::attributes_left_out, path));
  for (const std::string& path : omissions.added_late)
    remarks.push_back(Message(msg::skipped_late, path));
  for (const std::string& path : omissions.changed) {
    result.changed.push_back(path);
    remarks.push_back(Message(msg::changed_meanwhile, path));
  }
  for (const std::string& path : omissions.open_for_writing) {
    if (!omissions.changed.contains(path))
      remarks.push_back(Message(msg::was_open_for_writing, path));
  }
  if (!omissions.outward_links.empty()) {
    const Message links =
        first_few({omissions.outward_links.begin(), omissions.outward_links.end()});
    remarks.emplace_back(walk.follows_links ? msg::links_lead_nowhere : msg::links_lead_out, links);
  }
}

}  // namespace warpseal
