// All that can be refused before any of an original is read.
#include "core/files/names.h"
#include "core/files/removal.h"
#include "core/jobs/encryption.h"
#include "core/jobs/parity_jobs.h"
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

/// Empty unless that is all of the input.
std::vector<LeftOut> all_left_out(const EncryptRequest& request, const std::stop_token& stop) {
  if (is_standard_stream(request.input) ||
      (request.walk.excluded.empty() && !request.walk.skips_unreadable))
    return {};
  TreeWalk walk(roots_of(request), stop);
  return walk.next() == nullptr ? walk.left_out() : std::vector<LeftOut>();
}

Error no_proof() {
  return {ErrorKind::usage,
          "the original is removed only once the result has been opened, and a public key opens "
          "nothing",
          "Also give a recipient's private key (-i), a passphrase or a recovery key."};
}

void check_options(const EncryptRequest& request, bool is_stream, const JobContext& context) {
  const auto refuse_if = [](bool is_wrong, const char* cause, const char* hint = "") {
    if (is_wrong) throw Error(ErrorKind::usage, cause, hint);
  };
  refuse_if(is_stream && request.removes_originals,
            "the original is removed only if the output is a file");
  if (is_stream && request.verify) throw cannot_verify();
  refuse_if(is_stream && request.volume_bytes, "a pipe cannot be split into volumes",
            "Name a file as the output.");
  refuse_if(is_stream && request.parity_percent, "parity is made only if the output is a file");
  refuse_if(request.volume_bytes.value_or(kLeastVolumeBytes) < kLeastVolumeBytes,
            "a volume must be 4 KiB or more", "Give its size with a unit, such as 700MiB.");
  refuse_if(request.removes_originals && request.walk.follows_links,
            "what links lead to lies outside the original, so the two cannot be stored and removed "
            "as one",
            "Follow the links without removing the original.");
  const int level = request.compression_level.value_or(1);
  refuse_if(level < 1 || level > kMostCompressionLevel,
            "the level of compression can be from 1 to 19");
  if (request.removes_originals && context.keys && !context.fresh_keys) throw no_proof();
}

void check_roots(const std::vector<Root>& roots, const std::filesystem::path& output) {
  const std::filesystem::path real = is_stream_output(output) ? real_output_path(output) : output;
  const bool is_file = !is_stream_output(output) || leads_to_file(real);
  for (const Root& root : roots) {
    const FileStatus status = Place(root.path).status();
    if (status.is_folder() && is_file && lies_inside(real, root.path))
      throw output_inside_input(real);
    if (!status.is_folder() && !status.is_regular()) {
      throw Error(ErrorKind::failure,
                  "only ordinary files and folders can be stored with their names",
                  "Encrypt it on its own, and name the output yourself.")
          .about(root.path);
    }
  }
}

/// A removal would meet the inner one twice.
void check_none_nested(const std::vector<Root>& roots) {
  std::set<FileId> folders;
  for (const Root& root : roots) {
    if (const FileStatus status = Place(root.path).status(); status.is_folder())
      folders.insert(status.id);
  }
  for (const Root& root : roots) {
    for (const std::filesystem::path& above : folders_above(root.path)) {
      if (!folders.contains(status_of(above).value_or(FileStatus()).id)) continue;
      throw Error(ErrorKind::failure, "it lies inside another item of the bundle", "Leave it out.")
          .about(root.path);
    }
  }
}

TreeSize scan(const EncryptRequest& request, const std::vector<Root>& roots,
              const std::filesystem::path& output, const JobContext& context) {
  const std::optional<FileStatus> destination =
      request.walk.follows_links && !is_stream_output(output) ? status_of(folder_of(output))
                                                              : std::nullopt;
  uint64_t count = 0;
  return measure_tree(roots, context.pass.stop, [&](const TreeEntry& entry) {
    const FileStatus& status = entry.status;
    if (++count > kMaxMembers || entry.path.size() > kMaxMemberNameBytes)
      check_limits({entry.path}, count, entry);
    if (destination && status.id == destination->id) throw output_inside_input(output);
    const bool is_surely_readable =
        status.owner.user == present_owner().user && (status.mode & 0400) != 0;
    try {
      if (status.is_regular() && !is_surely_readable) entry.place().check_readable();
      if (request.removes_originals) Removal::check_entry(entry, context.plan);
    } catch (const Error& error) {
      if (!has_vanished(error)) throw;
    }
  });
}

void check_output(const EncryptRequest& request, const std::filesystem::path& output,
                  uint64_t bytes, const Plan& plan) {
  if (goes_to_stream(request, output)) return plan.check_stream(output);
  if (request.compression_level) bytes = 0;
  if (request.volume_bytes) {
    plan.check_volumes(output, *request.volume_bytes, bytes, request.replace);
  } else {
    check_is_no_volume(output);
    plan.check_in_advance(output, request.replace, Plan::Shape::file, bytes);
  }
  if (request.parity_percent)
    check_parity_output(output, *request.parity_percent, request.replace, plan);
}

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
    roots.push_back(
        {named, named.has_filename() ? named.filename().string() : "root", request.walk});
    if (!names.insert(roots.back().name).second) {
      throw Error(ErrorKind::failure, "another item of the bundle has the same name",
                  "Rename one, or bundle their folders.")
          .about(path);
    }
  }
  return roots;
}

Transaction::Subject subject_of(const EncryptRequest& request) {
  return request.volume_bytes ? Transaction::Subject::sealed_volumes
                              : Transaction::Subject::sealed_file;
}

// A link that happens to have the usual name must not lead the only result away.
bool goes_to_stream(const EncryptRequest& request, const std::filesystem::path& output) {
  return is_stream_output(output) &&
         (!request.output.empty() || is_standard_stream(request.input) || !is_link(output));
}

void check_proof(JobContext& context) {
  if (!context.fresh_keys) throw no_proof();
  if (context.fresh_keys.value().secret().identities.empty()) return;
  const SecretBytes key = random_key();
  const std::stop_token& stop = context.pass.stop;
  try {
    context.fresh_keys->unwrap(
        Header::create(Content::file, context.keys.value().wrap(key, Content::file, stop), key),
        stop);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::wrong_secret) throw;
    throw Error(ErrorKind::wrong_secret,
                "the private key is none of the recipients', so the original could not be removed",
                "Nothing was changed.");
  }
}

Forecast foresee(const EncryptRequest& request, JobContext& context) {
  Forecast forecast{output_of(request)};
  const bool removes = request.removes_originals;
  const bool is_stream = goes_to_stream(request, forecast.output);
  check_options(request, is_stream, context);
  if (std::vector<LeftOut> all = all_left_out(request, context.pass.stop); !all.empty()) {
    // One file of many may be passed over, but a backup that writes nothing has failed.
    if (request.output.empty() && !request.is_bundle && !Place(request.input).status().is_folder())
      return {.left_out = std::move(all)};
    throw Error(
        ErrorKind::failure,
        all.front().is_unreadable
            ? "there is no permission to read it, or it is locked, so nothing is left to encrypt"
            : "it is excluded itself, so nothing is left to encrypt");
  }

  const bool is_archive =
      request.is_bundle || request.hides_name ||
      (!is_standard_stream(request.input) && Place(request.input).status().is_folder());
  // Before the inputs are examined, so that a job that removes them meanwhile is noticed.
  if (!is_stream)
    forecast.version = Transaction(forecast.output, subject_of(request), context.plan).version();
  const std::vector<Root> roots = is_archive || removes ? roots_of(request) : std::vector<Root>();
  if (is_archive) check_roots(roots, forecast.output);
  if (is_archive && removes) check_none_nested(roots);
  const std::unique_ptr<FileSource> file = is_archive ? nullptr : open_to_look(request.input);
  if (!is_archive && !file && (request.verify || removes)) throw cannot_verify();

  const std::optional<uint64_t> size = file ? file->random_access_size() : std::nullopt;
  check_output(request, forecast.output,
               size ? kUsualHeaderBytes + sizeof(StreamStart) + sealed_size(*size) : 0,
               context.plan);
  if (context.keys) {
    context.keys->prepare_sealing(context.pass.stop);
  } else {
    check_memory_for(context.cost);
  }
  check_engine(context.pass);
  if (is_archive) context.pass.progress.waiting(Phase::scanning);
  const TreeSize tree = scan(request, roots, forecast.output, context);
  if (is_archive) {
    forecast.tree = tree;
    check_output(request, forecast.output, tree.distinct_bytes, context.plan);
  }
  return forecast;
}

}  // namespace warpseal
