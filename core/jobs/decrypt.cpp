#include "core/archive/index.h"
#include "core/files/names.h"
#include "core/files/output.h"
#include "core/jobs/decryption.h"
#include "core/jobs/messages.h"
#include "core/platform/wildcards.h"

namespace warpseal {
namespace {

JobResult decrypt(const DecryptRequest& request, SealedFile& sealed, JobContext& context) {
  if (request.salvage) return salvage(request, sealed, context);
  const bool is_archive = sealed.reader.holds_archive();
  if (!request.only.empty() && !is_archive) throw Error(msg::not_an_archive);
  if (is_archive && (!goes_to_stream(request) || !request.only.empty()))
    return extract(request, sealed, context);
  if (request.merges && is_standard_stream(request.input))
    throw Error(msg::standard_input_has_no_name);
  const std::filesystem::path output = output_of(request);
  const std::unique_ptr<Sink> sink = open_plain_output(request, output, *sealed.first, context);
  IndexCheckingSink tar(*sink);
  return {output, sealed.reader.read_into(is_archive ? tar : *sink, Phase::decrypting)};
}

bool needs_random_access(const DecryptRequest& request, const Header& header) {
  return request.salvage ? header.content() != Content::file
                         : std::ranges::any_of(request.only, has_wildcards);
}

/// A pipe's bytes wait in a temporary file, still encrypted.
JobResult decrypt_spooled(const DecryptRequest& request, SealedFile& piped, JobContext& context) {
  std::filesystem::path folder =
      request.merges ? request.folder : folder_of(with_own_name(output_of(request)));
  if (goes_to_stream(request)) folder = std::filesystem::temp_directory_path();
  FileSink spool(folder / new_temporary_name(), {});
  const ByteView header = piped.reader.claimed_header().bytes();
  spool.write_at(0, header, context.pass.stop);
  copy_range(piped.source, header.size(), {}, spool, header.size(), context.pass.progress,
             context.pass.stop);
  File file = spool.reopen();
  file.show_as(piped.source.name());
  SealedFile sealed(std::move(file), request.input, context);
  return sealed.with_warning(decrypt(request, sealed, context));
}

JobResult open_and_decrypt(const DecryptRequest& request, JobContext& context) {
  SealedFile sealed(request.input, context, request.salvage);
  if (!sealed.first->can_read_again() &&
      needs_random_access(request, sealed.reader.claimed_header()))
    return decrypt_spooled(request, sealed, context);
  return sealed.with_warning(decrypt(request, sealed, context));
}

}  // namespace

std::filesystem::path output_of(const DecryptRequest& request) {
  return request.output.empty() ? decrypted_name(VolumeSet::of(request.input).name, request.folder)
                                : request.output;
}

bool goes_to_stream(const DecryptRequest& request) {
  if (request.merges) return false;
  return request.output.empty() ? is_standard_stream(request.input)
                                : is_stream_output(request.output);
}

std::unique_ptr<Sink> open_plain_output(const DecryptRequest& request,
                                        const std::filesystem::path& output,
                                        const FileSource& input, const JobContext& context) {
  if (goes_to_stream(request)) return open_output(output, {}, context.guard, context.pass.stop);
  FileSinkOptions options{.replace = request.replace};
  if (input.status().is_regular()) {
    // The encrypted file's mode is not authenticated, so only the owner's bits are kept.
    options.mode = input.status().mode & kOwnerBits;
    options.modified = input.status().modified;
    options.download_mark = input.file().download_mark();
  }
  return create_file(output, std::move(options), context.guard);
}

namespace {

class DecryptJob final : public SealedFileJob {
 public:
  explicit DecryptJob(DecryptRequest request)
      : SealedFileJob(request.input), request_(std::move(request)) {}

  bool always_needs_secret() const override { return request_.archive == nullptr; }
  bool can_change_output() const override { return !request_.merges; }

  Error with_remedy(const Error& error) const override {
    const bool meets_a_folder = error.is(msg::output_is_folder) ||
                                error.is(msg::output_is_mount_point) ||
                                error.is(msg::archive_name_taken);
    if (meets_a_folder && leads_to_folder(error.file()) && !request_.merges)
      return error.with_advice(error.hint(), Remedy::restore_into);
    return SealedFileJob::with_remedy(error);
  }

  void change_output(const std::filesystem::path& output, ClashChoice choice) override {
    request_.output = output;
    request_.replace = choice == ClashChoice::replace;
  }

  Preflight preflight(JobContext& context) const override {
    const SealedFile::HeaderClaims claim =
        request_.archive ? SealedFile::HeaderClaims{.holds_archive = true}
                         : SealedFile::check_header(request_.input, context, request_.salvage);
    if (!request_.only.empty() && claim.holds_archive == false) throw Error(msg::not_an_archive);
    if (request_.merges) {
      std::ignore = Location(request_.folder).enter();
      if (claim.holds_archive != false) return {};
    }
    std::filesystem::path output = request_.salvage
                                       ? SalvageNames(request_, claim.holds_archive == true).partial
                                       : output_of(request_);
    // Unpacked files take more room than their archive, unless nearly all of them are empty.
    const uint64_t tree_bytes = request_.only.empty() ? claim.content_bytes / 4 * 3 : 0;
    if (goes_to_stream(request_)) {
      context.guard.check_stream(output);
    } else if (request_.salvage || claim.holds_archive == false) {
      context.guard.check_before_work(output, request_.replace, OverwriteGuard::Shape::file,
                                      claim.content_bytes);
    } else if (!request_.output.empty()) {
      output = with_own_name(output);
      context.guard.check_before_work(output, request_.replace, OverwriteGuard::Shape::tree,
                                      tree_bytes);
    } else {
      Location(folder_of(output)).check_can_create_inside();
      Location(folder_of(output)).enter().check_free_space(tree_bytes);
      return {};
    }
    return {output};
  }

  JobResult run(const Preflight& /*preflight*/, JobContext& context) const override {
    JobResult result = request_.archive ? extract(request_, *request_.archive, context)
                                        : open_and_decrypt(request_, context);
    if (result.output != request_.folder)
      context.guard.add(result.output, OverwriteGuard::Role::result);
    return result;
  }

 private:
  DecryptRequest request_;
};

}  // namespace

std::unique_ptr<Job> make_job(DecryptRequest request) {
  return std::make_unique<DecryptJob>(std::move(request));
}

}  // namespace warpseal
