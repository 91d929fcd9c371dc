#include "core/container/container.h"
#include "core/container/messages.h"

namespace warpseal {
namespace {

class GatheringSink final : public Sink {
 public:
  bool random_access() const override { return false; }
  void write_at(uint64_t /*offset*/, ByteView bytes, const std::stop_token& /*stop*/) override {
    if (gathered.size() + bytes.size() > 128 * kKiB) throw Error(msg::too_long_for_private_key);
    append(gathered, bytes);
  }
  void commit(uint64_t /*total_bytes*/, const std::stop_token& /*stop*/) override {}

  SecretBytes gathered;
};

}  // namespace

Bytes seal_in_memory(ByteView content, Keyring keys, const std::stop_token& stop) {
  GpuService unused;
  ProgressSink no_progress;
  GatheringSink sink;
  ContainerWriter writer(sink, Content::file, keys, {unused, EngineChoice::cpu, no_progress, stop});
  writer.write(content);
  writer.finish();
  return {sink.gathered.begin(), sink.gathered.end()};
}

SecretBytes open_in_memory(ByteView sealed, Keyring keys, const std::stop_token& stop) {
  GpuService unused;
  ProgressSink no_progress;
  ByteSource source(sealed);
  GatheringSink sink;
  ContainerReader(source, keys, {unused, EngineChoice::cpu, no_progress, stop})
      .read_into(sink, Phase::decrypting);
  return sink.gathered;
}

}  // namespace warpseal
