#include "core/jobs/verify.h"

#include "core/io/compare_sink.h"
#include "core/io/file_source.h"
#include "core/jobs/sealed_reader.h"

namespace warpseal {

JobResult verify(const VerifyRequest& request, const JobContext& context) {
  return naming_failures(request.input, [&] {
    FileSource source(request.input);
    SealedReader reader(source, context);
    if (request.original.empty()) {
      NullSink nothing;
      return JobResult{{}, reader.read_into(nothing, Phase::verifying)};
    }
    FileSource original(request.original);
    CompareSink comparer(original);
    return JobResult{{}, reader.read_into(comparer, Phase::verifying), true};
  });
}

}  // namespace warpseal
