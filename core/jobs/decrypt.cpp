#include "core/jobs/decrypt.h"

#include "core/io/file_source.h"
#include "core/io/open_output.h"
#include "core/jobs/sealed_reader.h"

namespace warpseal {
namespace {

/// Nothing vouches for the encrypted file's mode, so it may grant nothing to anyone else.
FileSinkOptions plain_output_options(const FileStatus& input, bool replace) {
  if (!S_ISREG(input.st_mode)) return {.replace = replace};
  return {replace, input.st_mode & S_IRWXU, input.st_mtim};
}

}  // namespace

JobResult decrypt(const DecryptRequest& request, const JobContext& context) {
  return naming_failures(request.input, [&] {
    FileSource source(request.input);
    refuse_output_onto(source.status(), request.output);
    SealedReader reader(source, context);
    if (reader.content() == Content::archive && !is_stream_output(request.output)) {
      throw Error(ErrorKind::unsupported, "it holds a folder",
                  "Decrypt it with '-o -' and pipe that to tar.");
    }
    const std::unique_ptr<Sink> sink = open_output(
        request.output, plain_output_options(source.status(), request.replace), context.stop);
    return JobResult{request.output, reader.read_into(*sink, Phase::decrypting)};
  });
}

}  // namespace warpseal
