#include "core/container/container.h"

namespace warpseal {
namespace {

class GatheringSink final : public Sink {
 public:
  bool random_access() const override { return false; }
  void write_at(uint64_t /*offset*/, ByteView bytes, const std::stop_token& /*stop*/) override {
    if (gathered.size() + bytes.size() > 128 * kKiB)
      throw Error(ErrorKind::usage, "it is too long to hold a private key");
    append(gathered, bytes);
  }
  void commit(uint64_t /*total_bytes*/, const std::stop_token& /*stop*/) override {}

  SecretBytes gathered;
};

}  // namespace

Bytes seal_in_memory(ByteView content, Keyring keys, const std::stop_token& stop) {
  GpuService unused;
  ProgressSink unheard;
  GatheringSink sink;
  ContainerWriter writer(sink, Content::file, keys, {unused, EngineChoice::cpu, unheard, stop});
  writer.write(content);
  writer.finish();
  return {sink.gathered.begin(), sink.gathered.end()};
}

SecretBytes open_in_memory(ByteView sealed, Keyring keys, const std::stop_token& stop) {
  GpuService unused;
  ProgressSink unheard;
  ByteSource source(sealed);
  GatheringSink sink;
  ContainerReader(source, keys, {unused, EngineChoice::cpu, unheard, stop})
      .read_into(sink, Phase::decrypting);
  return sink.gathered;
}

}  // namespace warpseal
