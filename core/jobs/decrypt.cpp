#include "core/base/text.h"
#include "core/files/names.h"
#include "core/jobs/job.h"

namespace warpseal {
namespace {

std::filesystem::path output_of(const DecryptRequest& request) {
  return request.output.empty() ? decrypted_name(request.input, request.folder) : request.output;
}

/// A name that the user did not choose is never a stream, even if a pipe has it.
bool goes_to_stream(const DecryptRequest& request) {
  return request.output.empty() ? is_standard_stream(request.input)
                                : is_stream_output(request.output);
}

std::unique_ptr<Sink> open_plain_output(const DecryptRequest& request,
                                        const std::filesystem::path& output,
                                        const FileStatus& input, const JobContext& context) {
  if (goes_to_stream(request)) return context.plan.open_output(output, {}, context.pass.stop);
  if (!input.is_regular()) return context.plan.create_file(output, {request.replace});
  // Nothing vouches for the encrypted file's mode, so it may grant nothing to anyone else.
  return context.plan.create_file(output,
                                  {request.replace, input.mode & kOwnerBits, input.modified});
}

/// Partial data gets a final name only if the user chose one and nothing has it.
struct SalvageNames {
  SalvageNames(const DecryptRequest& request, std::optional<Content> content)
      : whole(output_of(request)), partial(whole) {
    if (goes_to_stream(request) || (!request.output.empty() && !name_is_taken(whole))) return;
    if (request.output.empty() && content == Content::archive) whole += ".tar";
    partial = whole.native() + ".partial";
    if (request.output.empty() || !name_is_taken(partial)) return;
    throw Error(ErrorKind::output_protected,
                "it already exists, and is not what was named to be replaced",
                "Move it away, or name a free output.")
        .about(partial);
  }

  std::filesystem::path whole;
  std::filesystem::path partial;
};

JobResult salvage(const DecryptRequest& request, SealedFile& sealed, const JobContext& context) {
  SalvageLog log;
  sealed.reader.salvage_into(log);
  const SalvageNames names(request, sealed.reader.content());
  JobResult result{names.partial};
  result.tally = sealed.reader.read_into(
      *open_plain_output(request, names.partial, sealed.source.status(), context),
      Phase::decrypting);
  if (!log.is_clean()) {
    result.shortfall =
        Error(ErrorKind::damaged,
              "the file is damaged; " + format_size(result.tally.bytes() - log.lost_bytes()) +
                  " was salvaged into " + result.output.native(),
              "Lost ranges hold zeros.")
            .with_details(log.lines())
            .about(sealed.source.name());
  } else if (names.partial != names.whole && !name_is_taken(names.whole)) {
    rename_to_free_name(std::exchange(result.output, names.whole), names.whole);
  }
  return result;
}

JobResult decrypt(const DecryptRequest& request, SealedFile& sealed, JobContext& context) {
  const std::filesystem::path output = output_of(request);
  const bool is_archive = sealed.reader.content() == Content::archive;
  if (!request.only.empty() && !is_archive) throw holds_one_file();
  if (is_archive && (!goes_to_stream(request) || !request.only.empty()))
    return extract(request, output, goes_to_stream(request), sealed, context);
  return {output, sealed.reader.read_into(
                      *open_plain_output(request, output, sealed.source.status(), context),
                      Phase::decrypting)};
}

}  // namespace

Forecast foresee(const DecryptRequest& request, JobContext& context) {
  const SealedFile::Claim claim = SealedFile::foresee(request.input, context);
  if (!request.only.empty() && claim.content == Content::file) throw holds_one_file();
  std::filesystem::path output =
      request.salvage ? SalvageNames(request, claim.content).partial : output_of(request);
  // Unpacked files take more room than their archive, unless nearly all of them are empty.
  const uint64_t tree_bytes = request.only.empty() ? claim.content_bytes / 4 * 3 : 0;
  if (goes_to_stream(request)) {
    context.plan.check_stream(output);
  } else if (request.salvage || claim.content == Content::file) {
    context.plan.check_in_advance(output, request.replace, Plan::Shape::file, claim.content_bytes);
  } else if (!request.output.empty()) {
    output = with_own_name(output);
    context.plan.check_in_advance(output, request.replace, Plan::Shape::tree, tree_bytes);
  } else {
    Place(folder_of(output)).check_can_create_inside();
    Place(folder_of(output)).enter().check_room(tree_bytes);
    return {};
  }
  return {output};
}

JobResult run_job(const DecryptRequest& request, const Forecast& /*forecast*/,
                  JobContext& context) {
  SealedFile sealed(request.input, context);
  JobResult result =
      (request.salvage ? salvage(request, sealed, context) : decrypt(request, sealed, context));
  context.plan.add(result.output, Plan::Role::result);
  return sealed.with_warning(std::move(result));
}

}  // namespace warpseal
