#include "core/jobs/sealed_reader.h"

#include "core/format/unlock.h"
#include "core/pipeline/pipeline.h"

namespace warpseal {

SealedReader::SealedReader(Source& source, JobContext context)
    : source_(source), context_(std::move(context)), header_(Header::read(source, context_.stop)) {}

Tally SealedReader::read_into(Sink& sink, Phase phase) {
  const uint64_t start_offset = header_.bytes().size();
  const uint64_t chunks_offset = start_offset + sizeof(StreamStart);
  const std::optional<uint64_t> file_size = source_.random_access_size();
  const std::optional<uint64_t> content_size =
      file_size ? plain_size(*file_size - std::min(*file_size, chunks_offset)) : std::nullopt;
  EnginePlan plan(context_.engine, context_.gpu, content_size, context_.progress);

  context_.progress.waiting(Phase::deriving_key);
  const SecretBytes file_key = unwrap_file_key(header_, context_.keys, context_.stop).file_key;
  if (!header_.is_authentic(file_key)) {
    throw damage("its header, bytes 0 to " + std::to_string(start_offset - 1) +
                 ", fails its check");
  }
  StreamStart start{};
  if (source_.read_at(start_offset, start, context_.stop) < start.size()) {
    throw truncation("it ends before its content begins");
  }
  const StreamKey key(file_key, payload_context(content()), start);
  if (!key.matches(start)) {
    throw damage("its key commitment, bytes " + std::to_string(start_offset) + " to " +
                 std::to_string(chunks_offset - 1) + ", fails its check");
  }
  if (file_size && !content_size) {
    throw truncation("it ends after " + std::to_string(*file_size) +
                     " bytes, without its last chunk");
  }

  if (content_size) sink.expect(*content_size);
  plan.await_gpu(context_.stop);
  context_.progress.began(phase, content_size);
  const Tally tally = run_pipeline({Direction::decrypt, key, source_, chunks_offset, sink, 0}, plan,
                                   context_.progress, context_.stop);
  if (phase == Phase::decrypting) context_.progress.waiting(Phase::syncing);
  sink.commit(tally.bytes(), context_.stop);
  return tally;
}

}  // namespace warpseal
