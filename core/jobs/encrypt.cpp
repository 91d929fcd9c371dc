#include "core/archive/tar_reader.h"
#include "core/archive/tar_writer.h"
#include "core/archive/tree_compare.h"
#include "core/files/names.h"
#include "core/files/removal.h"
#include "core/jobs/job.h"
#include "core/platform/process.h"

namespace warpseal {
namespace {

Error cannot_verify() {
  return {ErrorKind::usage, "a pipe cannot be read a second time, so it cannot be verified"};
}

std::filesystem::path output_of(const EncryptRequest& request) {
  if (!request.output.empty()) return request.output;
  if (request.hides_name) return hidden_name(request.input, request.folder);
  return (request.is_bundle ? bundle_name : encrypted_name)(request.input, request.folder);
}

/// The inputs with their names in an archive.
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

void check_roots(const std::vector<Root>& roots, const std::filesystem::path& output,
                 bool will_go) {
  const std::filesystem::path real = is_stream_output(output) ? real_output_path(output) : output;
  std::vector<std::filesystem::path> folders;
  for (const Root& root : roots) {
    const FileStatus status = Place(root.path).status();
    if (status.is_folder()) {
      folders.push_back(root.path);
      if ((!is_stream_output(output) || is_regular_file(real)) && lies_inside(real, root.path))
        throw output_inside_input(real);
    } else if (!status.is_regular()) {
      throw Error(ErrorKind::failure,
                  "only ordinary files and folders can be stored with their names",
                  "Encrypt it on its own, and name the output yourself.")
          .about(root.path);
    }
  }
  for (const Root& root : will_go ? roots : std::vector<Root>()) {
    if (std::ranges::any_of(folders, std::bind_front(lies_inside, root.path))) {
      throw Error(ErrorKind::failure, "it lies inside another item of the bundle", "Leave it out.")
          .about(root.path);
    }
  }
}

TreeSize scan(const std::vector<Root>& roots, bool will_go, const JobContext& context) {
  uint64_t count = 0;
  return measure_tree(roots, context.pass.stop, [&](const TreeEntry& entry) {
    const FileStatus& status = entry.status;
    if (++count > kMaxMembers || entry.path.size() > kMaxMemberNameBytes)
      check_limits({entry.path}, count, entry);
    const bool is_surely_readable =
        status.owner.user == present_owner().user && (status.mode & 0400) != 0;
    try {
      if (status.is_regular() && !is_surely_readable) entry.place().check_readable();
      if (will_go) Removal::check_entry(entry, context.plan);
    } catch (const Error& error) {
      if (!has_vanished(error)) throw;
    }
  });
}

/// What is being encrypted: the bytes of one file, or files and folders as an archive.
class Original {
 public:
  virtual ~Original() = default;

  [[nodiscard]] virtual FileSinkOptions output_options() const { return {}; }
  virtual Source& source() = 0;
  /// Whether a change during the reading would show in its times.
  [[nodiscard]] virtual bool shows_changes() const { return true; }
  /// Before it is read, if it will be read again.
  virtual void keep_cached() = 0;
  /// A sink that insists on this content.
  virtual std::unique_ptr<Sink> comparer() = 0;
  /// Complete once the source has been read and compared.
  [[nodiscard]] virtual Omissions omissions() const = 0;

  std::vector<std::string> remarks;
};

class SingleFile final : public Original {
 public:
  explicit SingleFile(const EncryptRequest& request)
      : source_(request.input), will_go_(request.removes_originals) {
    if (!is_standard_stream(request.input) && source_.status().is_regular() &&
        source_.file().is_open_for_writing()) {
      remarks.push_back("Another program had " + source_.name() +
                        " open for writing, so the copy may not be its final state.");
    }
  }

  Source& source() override { return source_; }
  bool shows_changes() const override {
    return source_.status().is_regular() && !source_.file().is_open_for_writing();
  }
  void keep_cached() override { source_.keep_cached(); }
  std::unique_ptr<Sink> comparer() override { return std::make_unique<CompareSink>(source_); }

  FileSinkOptions output_options() const override {
    const FileStatus& status = source_.status();
    if (!status.is_regular()) return {};
    return {.mode = status.mode & kAccessBits, .modified = status.modified};
  }

  Omissions omissions() const override {
    Omissions omissions;
    if (!will_go_) return omissions;
    const FileStatus& status = source_.status();
    std::set<std::string> left_out;
    for (const auto& [name, value] : source_.file().attributes(left_out)) left_out.insert(name);
    omissions.note_metadata(status, left_out);
    if ((status.mode & kAccessBits & ~kOwnerBits) != 0)
      omissions.metadata.insert("permissions for the group and others");
    if (status.owner.user != present_owner().user) omissions.metadata.insert("the owner or group");
    if (status.links > 1) omissions.metadata.insert(kOtherLinksLoss);
    return omissions;
  }

 private:
  FileSource source_;
  bool will_go_;
};

class Archive final : public Original {
 public:
  Archive(const EncryptRequest& request, const Forecast& forecast, const std::stop_token& stop)
      : roots_(roots_of(request)),
        stop_(stop),
        walk_(roots_, stop),
        source_(walk_, request.input, forecast.tree.value().estimated_archive_bytes()) {
    const std::optional<FileStatus> redirected = is_stream_output(forecast.output)
                                                     ? status_of(real_output_path(forecast.output))
                                                     : std::nullopt;
    if (redirected && redirected->is_regular()) walk_.forbid(redirected->id);
  }

  Source& source() override { return source_; }
  void keep_cached() override { walk_.keep_cached(); }

  std::unique_ptr<Sink> comparer() override {
    return std::make_unique<TarSink>([this](TarReader& reader) {
      compare_with_roots(reader, roots_, {.vanished = &unverified_, .stop = stop_});
      for (const std::string& path : unverified_)
        remarks.push_back(path + " is stored, but was not there to be compared.");
    });
  }

  Omissions omissions() const override { return source_.omissions(); }

 private:
  std::vector<Root> roots_;
  std::stop_token stop_;
  MemberWalk walk_;
  TarSource source_;
  std::set<std::string> unverified_;
};

/// Hands a sink all that is read, in order, from a source.
class TeeSource final : public Source {
 public:
  TeeSource(Source& source, Sink& sink) : source_(source), sink_(sink) {}

  std::string name() const override { return source_.name(); }
  std::optional<uint64_t> random_access_size() const override { return {}; }
  std::optional<uint64_t> expected_size() const override { return source_.expected_size(); }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override {
    const size_t count = source_.read_at(offset, target, stop);
    sink_.write_at(offset, target.first(count), stop);
    if (count < target.size()) sink_.commit(offset + count, stop);
    return count;
  }

 private:
  Source& source_;
  Sink& sink_;
};

/// Each batch is written, read back from the drive, opened by OpenSSL and compared with its input,
/// while the others are at work. An archive is held against its files as it is made.
Tally write_verifying(ContainerWriter& writer, Original& original) {
  if (original.source().random_access_size()) return writer.write_from(original.source(), true);
  original.keep_cached();
  const std::unique_ptr<Sink> comparer = original.comparer();
  TeeSource source(original.source(), *comparer);
  return writer.write_from(source, true);
}

/// What reading back during the work cannot show: that the finished file opens, has its length, and
/// has not been written over since, as on a drive that is smaller than it claims.
void check_samples(ContainerReader& reader, uint64_t bytes, const std::stop_token& stop) {
  const std::unique_ptr<Source> content = reader.ranges();
  if (content->random_access_size() != bytes) throw truncation("it has the wrong length");
  constexpr uint64_t kSamples = 64;
  for (uint64_t sample = 0; sample < kSamples; ++sample) {
    uint8_t byte = 0;
    content->read_at(bytes / kSamples * sample, {&byte, 1}, stop);
  }
}

Tally write_and_verify(ContainerWriter& writer, const FileSink& sink, Original& original,
                       bool will_go, JobContext& context) {
  try {
    writer.announce(original.source());
    // Before a removal all of it is read once more after the sync, whatever that costs.
    const bool overlaps = !will_go && sink.is_direct() && original.shows_changes();
    if (!overlaps) original.keep_cached();
    const Tally tally =
        overlaps ? write_verifying(writer, original) : writer.write_from(original.source());
    FileSource sealed(sink.reopen_from_drive());
    PassContext on_openssl = context.pass;
    on_openssl.engine = EngineChoice::cpu;
    ContainerReader reader(sealed, (will_go ? context.fresh_keys : context.keys).value(),
                           on_openssl);
    if (overlaps && sink.has_read_back() && original.shows_changes()) {
      check_samples(reader, tally.bytes(), context.pass.stop);
    } else {
      reader.read_into(*original.comparer(), Phase::verifying);
    }
    return tally;
  } catch (const Error& error) {
    if (error.kind() == ErrorKind::cancelled || error.kind() == ErrorKind::failure ||
        error.kind() == ErrorKind::gpu)
      throw;
    throw Error(ErrorKind::different,
                "the encrypted copy failed verification and was discarded (" + error.cause() + ")",
                "The original is untouched. Unless it was changed meanwhile, the drive, the memory "
                "or the GPU may be faulty.")
        .with_details(error.details());
  }
}

void add_remarks(const Omissions& omissions, std::vector<std::string>& remarks) {
  for (const std::string& path : omissions.skipped)
    remarks.push_back("Skipped " + path +
                      ": sockets, devices and kernel files that give no content cannot be stored.");
  for (const std::string& path : omissions.vanished)
    remarks.push_back("Skipped " + path + ": it was deleted before it could be read.");
  for (const std::string& path : omissions.stripped)
    remarks.push_back("The largest attributes of " + path + " are left out: it has over 256 KiB.");
}

/// Returns why the originals, or some of them, are still there, if they are.
std::optional<Error> remove_originals(const EncryptRequest& request, const Removal& removal,
                                      const Omissions& omissions,
                                      const std::filesystem::path& output, JobContext& context) {
  bool has_begun = false;
  try {
    context.pass.progress.waiting(Phase::removing);
    const FileStatus written = Place(output).status();
    if (!omissions.skipped.empty() || !omissions.vanished.empty())
      throw Error(ErrorKind::failure, "some items in it were skipped");
    removal.check_not_in_use();
    if (!omissions.metadata.empty()) {
      if (!context.accept_losses({omissions.metadata.begin(), omissions.metadata.end()}))
        throw Error(ErrorKind::failure, "some of its metadata is not stored");
      removal.check_not_in_use();  // The answer may have taken long.
    }
    removal.check_unchanged();
    const std::optional<FileStatus> now = status_of(output);
    if (!now || !now->is_same_version(written))
      throw Error(ErrorKind::failure, output.native() + " was moved or changed meanwhile");
    has_begun = true;
    removal.run(output, request.dispose);
    return {};
  } catch (...) {
    const Error reason = current_error();
    const std::string lead = has_begun ? "it was encrypted, but could not be wholly removed: "
                                       : "it was encrypted, but not removed: ";
    const std::string hint =
        has_begun ? "Keep " + output.native() + ": it may be the only whole copy." : reason.hint();
    return Error(ErrorKind::failure, lead + reason.what(), hint).about(request.input);
  }
}

}  // namespace

Forecast foresee(const EncryptRequest& request, JobContext& context) {
  Forecast forecast{output_of(request)};
  const bool will_go = request.removes_originals;
  // A link that happens to have the usual name must not lead the only result away.
  const bool is_stream = is_stream_output(forecast.output) &&
                         (!request.output.empty() || is_standard_stream(request.input) ||
                          !is_symlink(forecast.output));
  if (is_stream && will_go)
    throw Error(ErrorKind::usage, "the original is removed only if the output is a file");
  if (is_stream && request.verify) throw cannot_verify();

  const bool is_archive =
      request.is_bundle || request.hides_name ||
      (!is_standard_stream(request.input) && Place(request.input).status().is_folder());
  const std::vector<Root> roots = is_archive || will_go ? roots_of(request) : std::vector<Root>();
  if (is_archive) check_roots(roots, forecast.output, will_go);
  const std::unique_ptr<FileSource> file = is_archive ? nullptr : open_to_look(request.input);
  if (!is_archive && !file && (request.verify || will_go)) throw cannot_verify();
  const auto check_output = [&](uint64_t bytes) {
    is_stream
        ? context.plan.check_stream(forecast.output)
        : context.plan.check_in_advance(forecast.output, request.replace, Plan::Shape::file, bytes);
  };
  const std::optional<uint64_t> size = file ? file->random_access_size() : std::nullopt;
  check_output(size ? kUsualHeaderBytes + sizeof(StreamStart) + sealed_size(*size) : 0);
  context.keys ? context.keys->prepare_sealing() : check_memory_for(context.cost);
  if (context.pass.engine == EngineChoice::gpu) {
    if (const auto reason = context.pass.gpu.await(context.pass.stop).reason) throw Error(*reason);
  }
  if (is_archive) context.pass.progress.waiting(Phase::scanning);
  const TreeSize tree = scan(roots, will_go, context);
  if (is_archive) check_output(forecast.tree.emplace(tree).distinct_bytes);
  return forecast;
}

JobResult run_job(const EncryptRequest& request, const Forecast& forecast, JobContext& context) {
  const std::stop_token& stop = context.pass.stop;
  context.keys.value().prepare_sealing();
  std::optional<Removal> removal;
  if (request.removes_originals) removal.emplace(roots_of(request), context.plan, stop);
  const std::unique_ptr<Original> original =
      forecast.tree ? std::unique_ptr<Original>(std::make_unique<Archive>(request, forecast, stop))
                    : std::make_unique<SingleFile>(request);
  FileSinkOptions options = original->output_options();
  options.replace = request.replace;
  const bool verifies = request.verify || removal;
  const std::unique_ptr<Sink> sink = verifies
                                         ? context.plan.create_file(forecast.output, options)
                                         : context.plan.open_output(forecast.output, options, stop);
  ContainerWriter writer(*sink, forecast.tree ? Content::archive : Content::file, *context.keys,
                         context.pass);
  JobResult result{forecast.output,
                   verifies ? write_and_verify(writer, dynamic_cast<FileSink&>(*sink), *original,
                                               request.removes_originals, context)
                            : writer.write_from(original->source()),
                   verifies};
  const Omissions omissions = original->omissions();
  result.remarks = original->remarks;
  add_remarks(omissions, result.remarks);
  sink->commit(writer.sealed_bytes(), stop);
  context.plan.add(result.output, Plan::Role::result);
  if (removal)
    result.shortfall = remove_originals(request, *removal, omissions, result.output, context);
  result.removed_original = removal && !result.shortfall;
  return result;
}

}  // namespace warpseal
