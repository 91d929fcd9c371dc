// This file makes the checks that come before any original is read.
#include "core/files/names.h"
#include "core/files/removal.h"
#include "core/jobs/encryption.h"
#include "core/jobs/messages.h"
#include "core/jobs/parity_jobs.h"
#include "core/platform/process.h"

namespace warpseal {
namespace {

std::filesystem::path output_of(const EncryptRequest& request) {
  if (!request.output.empty()) return request.output;
  if (request.hides_name) return hidden_name(request.input, request.folder);
  if (request.is_bundle) return bundle_name(request.input, request.folder);
  return encrypted_name(request.input, request.folder);
}

/// Returns what is left out if that is the whole input, and otherwise nothing.
std::vector<LeftOut> all_left_out(const EncryptRequest& request, const std::stop_token& stop) {
  if (is_standard_stream(request.input) ||
      (request.walk.excluded.empty() && !request.walk.skips_unreadable))
    return {};
  TreeWalk walk(roots_of(request), stop);
  return walk.next() == nullptr ? walk.left_out() : std::vector<LeftOut>();
}

void check_options(const EncryptRequest& request, bool is_stream, const JobContext& context) {
  if (is_stream && request.removes_originals) throw Error(msg::removal_needs_file);
  if (is_stream && request.verify) throw Error(msg::pipe_cannot_be_verified);
  if (is_stream && request.volume_bytes) throw Error(msg::volumes_need_file);
  if (is_stream && request.parity_percent) throw Error(msg::parity_needs_file);
  if (request.volume_bytes.value_or(kMinVolumeBytes) < kMinVolumeBytes)
    throw Error(msg::volume_too_small);
  if (request.is_live && (request.volume_bytes || request.parity_percent))
    throw Error(msg::live_in_one_piece);
  if (request.removes_originals && request.walk.allows_changes)
    throw Error(msg::changes_with_removal);
  if (request.removes_originals && request.walk.follows_links)
    throw Error(msg::removal_with_followed_links);
  const int level = request.compression_level.value_or(1);
  if (level < 1 || level > kMaxCompressionLevel) throw Error(msg::bad_compression_level);
  if (request.removes_originals && context.keys && !context.fresh_keys)
    throw Error(msg::removal_needs_secret);
}

void check_roots(const std::vector<Root>& roots, const std::filesystem::path& output) {
  const std::filesystem::path real = is_stream_output(output) ? real_output_path(output) : output;
  const bool is_file = !is_stream_output(output) || leads_to_file(real);
  for (const Root& root : roots) {
    const FileStatus status = Location(root.path).status();
    if (status.is_folder() && is_file && lies_inside(real, root.path))
      throw Error(msg::output_inside_input).about(real);
    if (!status.is_folder() && !status.is_regular()) {
      throw Error(msg::special_file_has_no_name).about(root.path);
    }
  }
}

/// If one root lay inside another, a removal would meet it twice.
void check_none_nested(const std::vector<Root>& roots) {
  std::set<FileId> folders;
  for (const Root& root : roots) {
    if (const FileStatus status = Location(root.path).status(); status.is_folder())
      folders.insert(status.id);
  }
  for (const Root& root : roots) {
    for (const std::filesystem::path& above : folders_above(root.path)) {
      if (!folders.contains(status_of(above).value_or(FileStatus()).id)) continue;
      throw Error(msg::nested_bundle_items).about(root.path);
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
    if (destination && status.id == destination->id)
      throw Error(msg::output_inside_input).about(output);
    const bool is_surely_readable =
        status.owner.user == present_owner().user && (status.mode & 0400) != 0;
    try {
      if (status.is_regular() && !is_surely_readable) entry.location().check_readable();
      if (request.removes_originals) Removal::check_entry(entry, context.guard);
    } catch (const Error& error) {
      if (!has_vanished(error)) throw;
    }
  });
}

void check_output(const EncryptRequest& request, const std::filesystem::path& output,
                  uint64_t bytes, const OverwriteGuard& guard) {
  if (goes_to_stream(request, output)) return guard.check_stream(output);
  if (request.is_live && name_is_taken(output)) throw Error(msg::live_never_replaces).about(output);
  if (request.compression_level) bytes = 0;
  if (request.volume_bytes) {
    // Volumes named after a folder, or a link to an absent one, could land on the wrong drive.
    if (name_is_taken(output) && !leads_to_file(output))
      guard.check_name(output, request.replace, OverwriteGuard::Shape::file);
    guard.check_volumes(output, *request.volume_bytes, bytes, request.replace);
  } else {
    check_is_no_volume(output);
    guard.check_before_work(output, request.replace, OverwriteGuard::Shape::file, bytes);
  }
  if (request.parity_percent)
    check_parity_output(output, *request.parity_percent, request.replace, guard);
}

}  // namespace

std::vector<Root> roots_of(const EncryptRequest& request) {
  std::vector<std::filesystem::path> paths = request.bundled_with;
  paths.insert(paths.begin(), request.input);
  std::vector<Root> roots;
  std::set<std::string> names;
  for (const std::filesystem::path& path : paths) {
    if (is_standard_stream(path)) throw Error(msg::standard_input_has_no_name);
    const std::filesystem::path named = with_own_name(path);
    roots.push_back(
        {named, named.has_filename() ? named.filename().string() : "root", request.walk});
    if (!names.insert(roots.back().name).second) {
      throw Error(msg::bundle_names_clash).about(path);
    }
  }
  return roots;
}

std::vector<std::filesystem::path> earlier_results_of(const EncryptRequest& request) {
  try {
    if (!request.removes_originals || name_is_taken(request.input)) return {};
    const VolumeSet volumes = VolumeSet::named(output_of(request));
    std::vector<std::filesystem::path> files = volumes.paths();
    files.push_back(volumes.name);
    return files;
  } catch (const Error&) {
    return {};  // The preflight meets this too, and fails only this item.
  }
}

Transaction::Subject subject_of(const EncryptRequest& request) {
  return request.volume_bytes ? Transaction::Subject::sealed_volumes
                              : Transaction::Subject::sealed_file;
}

// A link that happens to have the default name must not divert the only result to a stream.
bool goes_to_stream(const EncryptRequest& request, const std::filesystem::path& output) {
  return is_stream_output(output) &&
         (!request.output.empty() || is_standard_stream(request.input) || !is_link(output));
}

void check_can_verify(JobContext& context) {
  if (!context.fresh_keys) throw Error(msg::removal_needs_secret);
  check_identity_is_recipient(context.keys.value(), *context.fresh_keys, context.pass.stop);
}

void check_identity_is_recipient(Keyring& sealing, Keyring& opening, const std::stop_token& stop) {
  if (opening.secret().identities.empty()) return;
  const SecretBytes key = random_key();
  try {
    opening.unwrap(Header::create(Content::file, sealing.wrap(key, Content::file, stop), key),
                   stop);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::wrong_secret) throw;
    throw Error(msg::identity_is_no_recipient);
  }
}

Preflight preflight_encryption(const EncryptRequest& request, JobContext& context) {
  Preflight preflight{output_of(request)};
  const bool removes = request.removes_originals;
  const bool is_stream = goes_to_stream(request, preflight.output);
  check_options(request, is_stream, context);
  if (std::vector<LeftOut> all = all_left_out(request, context.pass.stop); !all.empty()) {
    // One file of many may be skipped, but a folder or named output with nothing in it is an error.
    if (request.output.empty() && !request.is_bundle &&
        !Location(request.input).status().is_folder())
      return {.left_out = std::move(all)};
    throw Error(all.front().is_unreadable ? msg::input_unreadable : msg::input_excluded);
  }

  const bool is_archive =
      request.is_bundle || request.hides_name ||
      (!is_standard_stream(request.input) && Location(request.input).status().is_folder());
  // Note the output's version first, so as to notice a job that removes the inputs meanwhile.
  if (!is_stream)
    preflight.version = Transaction(preflight.output, subject_of(request), context.guard).version();
  const std::vector<Root> roots = is_archive || removes ? roots_of(request) : std::vector<Root>();
  if (is_archive) check_roots(roots, preflight.output);
  if (is_archive && removes) check_none_nested(roots);
  const std::unique_ptr<FileSource> file =
      is_archive || !request.command.empty() ? nullptr : open_if_seekable(request.input);
  if (request.is_live && (is_archive || (file && !is_standard_stream(request.input))))
    throw Error(msg::live_needs_pipe);
  if (!is_archive && !file && (request.verify || removes))
    throw Error(msg::pipe_cannot_be_verified);

  const std::optional<uint64_t> size = file ? file->random_access_size() : std::nullopt;
  check_output(request, preflight.output,
               size ? kDefaultHeaderBytes + sizeof(StreamStart) + sealed_size(*size) : 0,
               context.guard);
  if (context.keys) {
    context.keys->prepare_sealing(context.pass.stop);
  } else {
    check_memory_for(context.cost);
  }
  check_engine(context.pass);
  if (is_archive) context.pass.progress.waiting(Phase::scanning);
  const TreeSize tree = scan(request, roots, preflight.output, context);
  if (is_archive) {
    preflight.tree = tree;
    check_output(request, preflight.output, tree.distinct_bytes, context.guard);
  }
  return preflight;
}

}  // namespace warpseal
