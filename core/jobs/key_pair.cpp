#include "core/jobs/key_pair.h"

#include "core/jobs/job.h"
#include "core/jobs/secrets.h"

namespace warpseal {
namespace {

class GatheringSink final : public Sink {
 public:
  bool random_access() const override { return false; }
  void write_at(uint64_t /*offset*/, ByteView bytes, const std::stop_token& /*stop*/) override {
    if (gathered.size() + bytes.size() > 2 * kMaxSecretBytes)
      throw Error(ErrorKind::usage, "it is too long to hold a private key");
    append(gathered, bytes);
  }
  void commit(uint64_t /*total_bytes*/, const std::stop_token& /*stop*/) override {}

  SecretBytes gathered;
};

}  // namespace

Bytes lock_identity(ByteView identity, Keyring keys, const PassContext& pass) {
  GatheringSink sink;
  ContainerWriter writer(sink, Content::file, keys, pass);
  writer.write(identity);
  writer.finish();
  return {sink.gathered.begin(), sink.gathered.end()};
}

SecretBytes unlock_identity(const std::filesystem::path& locked, Keyring keys,
                            const PassContext& pass) {
  return naming_failures(locked, [&] {
    FileSource source(locked);
    GatheringSink sink;
    ContainerReader(source, keys, {pass.gpu, EngineChoice::cpu, pass.progress, pass.stop})
        .read_into(sink, Phase::decrypting);
    if (!is_private_key(text_of(sink.gathered)))
      throw Error(ErrorKind::usage, "there is no private key in it");
    return sink.gathered;
  });
}

}  // namespace warpseal
