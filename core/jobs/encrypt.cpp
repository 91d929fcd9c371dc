#include "core/jobs/encrypt.h"

#include "core/io/compare_sink.h"
#include "core/io/file_source.h"
#include "core/io/open_output.h"
#include "core/jobs/sealed_reader.h"
#include "core/jobs/sealed_writer.h"

namespace warpseal {
namespace {

FileSinkOptions sealed_output_options(const FileStatus& input, bool replace) {
  if (!S_ISREG(input.st_mode)) return {.replace = replace};
  return {replace, input.st_mode & ACCESSPERMS, input.st_mtim};
}

void read_back_and_compare(const FileSink& written, Source& original, const JobContext& context) {
  FileSource sealed(written.reopen_from_drive());
  CompareSink comparer(original);
  try {
    SealedReader(sealed, context.on_cpu()).read_into(comparer, Phase::verifying);
  } catch (const Error& error) {
    if (error.kind() == ErrorKind::cancelled || error.kind() == ErrorKind::failure) throw;
    throw Error(ErrorKind::different,
                "the encrypted copy failed verification and was discarded (" + error.cause() + ")",
                "The original is untouched. The drive, the memory or the GPU may be faulty.");
  }
}

}  // namespace

JobResult encrypt(const EncryptRequest& request, const JobContext& context) {
  return naming_failures(request.input, [&] {
    FileSource source(request.input);
    refuse_output_onto(source.status(), request.output);
    if (request.verify && (!source.can_read_again() || is_stream_output(request.output))) {
      throw Error(ErrorKind::usage,
                  "a pipe cannot be read a second time, so it cannot be verified");
    }
    const std::unique_ptr<Sink> sink = open_output(
        request.output, sealed_output_options(source.status(), request.replace), context.stop);
    const SealedFile sealed = write_sealed(source, Content::file, *sink, context);
    if (request.verify) read_back_and_compare(dynamic_cast<FileSink&>(*sink), source, context);
    sink->commit(sealed.file_bytes, context.stop);
    return JobResult{request.output, sealed.tally, request.verify};
  });
}

}  // namespace warpseal
