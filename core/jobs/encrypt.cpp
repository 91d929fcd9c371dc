#include "core/jobs/encrypt.h"

#include "core/container/container.h"
#include "core/files/file_source.h"
#include "core/io/open_output.h"
#include "core/jobs/original.h"
#include "core/jobs/removal.h"

namespace warpseal {
namespace {

void read_back_and_compare(const FileSink& written, Original& original, Keyring& keys,
                           const JobContext& context) {
  FileSource sealed(written.reopen_from_drive());
  try {
    SealedReader(sealed, {keys, context.gpu, EngineChoice::cpu, context.progress, context.stop})
        .read_into(*original.comparer(), Phase::verifying);
  } catch (const Error& error) {
    if (error.kind() == ErrorKind::cancelled || error.kind() == ErrorKind::failure) throw;
    throw Error(ErrorKind::different,
                "the encrypted copy failed verification and was discarded (" + error.cause() + ")",
                "The original is untouched. Unless it was changed meanwhile, the drive, the memory "
                "or the GPU may be faulty.")
        .with_details(error.details());
  }
}

std::vector<std::string> remarks_on(const Omissions& omissions) {
  std::vector<std::string> remarks;
  if (!omissions.in_use.empty()) {
    remarks.push_back("Another program had " + omissions.in_use +
                      " open for writing, so the copy may not be its final state.");
  }
  for (const std::string& path : omissions.skipped)
    remarks.push_back("Skipped " + path + ": sockets and devices cannot be stored.");
  return remarks;
}

}  // namespace

JobResult encrypt(const EncryptRequest& request, const JobContext& context) {
  return naming_failures(request.input, [&] {
    const bool verifies = request.verify || request.removal;
    const Error cannot_verify(ErrorKind::usage,
                              "a pipe cannot be read a second time, so it cannot be verified");
    if (verifies && is_stream_output(request.output)) throw Error(cannot_verify);
    if (context.spared != nullptr) context.spared->refuse_replacing(request.output);
    context.keys.start_deriving(context.keys.sealing_input());
    const std::optional<Snapshot> before =
        request.removal ? std::optional(snapshot_for_removal(request, context)) : std::nullopt;
    const std::unique_ptr<Original> original = Original::of(request, context);
    if (verifies && !original->can_read_again()) throw Error(cannot_verify);

    FileSinkOptions options = original->output_options();
    options.replace = request.replace;
    const std::unique_ptr<Sink> sink = open_output(request.output, options, context.stop);
    const SealedFile sealed = write_sealed(original->source(), original->content(), *sink, context);
    if (verifies) {
      read_back_and_compare(dynamic_cast<FileSink&>(*sink), *original,
                            request.removal ? request.removal->fresh_keys : context.keys, context);
    }
    const Omissions omissions = original->omissions();
    sink->commit(sealed.file_bytes, context.stop);

    JobResult result{request.output, sealed.tally, verifies, remarks_on(omissions)};
    if (context.spared != nullptr) context.spared->add(request.output, SparedFiles::Role::result);
    if (before) result.shortfall = remove_originals(request, *before, omissions, context.stop);
    result.removed_original = before && !result.shortfall;
    return result;
  });
}

}  // namespace warpseal
