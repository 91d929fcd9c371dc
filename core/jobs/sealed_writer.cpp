#include "core/jobs/sealed_writer.h"

#include "core/format/unlock.h"
#include "core/keys/primitives.h"
#include "core/pipeline/pipeline.h"

namespace warpseal {

SealedFile write_sealed(Source& source, Content content, Sink& sink, const JobContext& context) {
  constexpr uint64_t kChunksOffset = kUsualHeaderBytes + sizeof(StreamStart);
  if (const std::optional<uint64_t> size = source.random_access_size()) {
    sink.expect(kChunksOffset + sealed_size(*size));
  }
  context.keys.start_deriving(context.keys.sealing_input());
  EnginePlan plan(context.engine, context.gpu, source.expected_size(), context.progress);
  const SecretBytes file_key = random_key();
  const StreamKey key = StreamKey::create(file_key, payload_context(content));

  const auto write_header = [&] {
    context.progress.waiting(Phase::deriving_key);
    const Header header = Header::create(
        content, wrap_file_key(file_key, content, context.keys, context.stop), file_key);
    Bytes front;
    append(front, header.bytes());
    append(front, key.start());
    sink.write_at(0, front, context.stop);
  };

  plan.await_gpu(context.stop);
  // The payload does not depend on the passphrase, so a file's header can wait for Argon2 to the
  // end.
  if (!sink.random_access()) write_header();
  context.progress.began(Phase::encrypting, source.expected_size());
  const Tally tally = run_pipeline({Direction::encrypt, key, source, 0, sink, kChunksOffset}, plan,
                                   context.progress, context.stop);
  if (sink.random_access()) write_header();
  context.progress.waiting(Phase::syncing);
  return {tally, kChunksOffset + sealed_size(tally.bytes())};
}

}  // namespace warpseal
