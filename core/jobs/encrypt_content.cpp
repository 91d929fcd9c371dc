// This file writes an original's content, and verifies that it decrypts again.
#include "core/jobs/encryption.h"
#include "core/jobs/messages.h"

namespace warpseal {
namespace {

/// Copies to a sink all that is read from a source, in order.
class TeeSource final : public Source {
 public:
  TeeSource(Source& source, Sink& sink) : source_(source), sink_(sink) {}

  std::string name() const override { return source_.name(); }
  std::optional<uint64_t> random_access_size() const override { return {}; }
  std::optional<uint64_t> expected_size() const override { return source_.expected_size(); }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override {
    const size_t count = source_.read_at(offset, target, stop);
    sink_.write_at(offset, target.first(count), stop);
    if (count < target.size()) sink_.commit(offset + count, stop);
    return count;
  }

 private:
  Source& source_;
  Sink& sink_;
};

WorkCounts write_unverified(const EncryptRequest& request, ContainerWriter& writer,
                            Original& original) {
  return request.compression_level
             ? writer.compress_from(original.source(), *request.compression_level)
             : writer.write_from(original.source());
}

/// Each batch is written, read back from the drive, and checked against its input, while the
/// others are at work. An archive is compared with its files as it is made.
WorkCounts write_verifying(ContainerWriter& writer, Original& original) {
  if (original.source().random_access_size())
    return writer.write_from(original.source(), /*verifies=*/true);
  original.read_directly();
  const std::unique_ptr<Sink> comparer = original.comparer(Rereading::cached_files);
  TeeSource source(original.source(), *comparer);
  return writer.write_from(source, /*verifies=*/true);
}

/// Checks what reading back during the work cannot show: that the finished file opens, has its
/// length, and has not been written over since, as on a drive that is smaller than it claims.
void check_samples(ContainerReader& reader, uint64_t bytes, const std::stop_token& stop) {
  const std::unique_ptr<Source> content = reader.random_access_content();
  if (content->random_access_size() != bytes) throw Error(msg::wrong_length);
  constexpr uint64_t kSamples = 64;
  for (uint64_t sample = 0; sample < kSamples; ++sample) {
    uint8_t byte = 0;
    content->read_at(bytes / kSamples * sample, {&byte, 1}, stop);
  }
}

}  // namespace

WorkCounts write_content(const EncryptRequest& request, ContainerWriter& writer, const Sink& sink,
                         Original& original) {
  if (!request.compression_level) writer.announce(original.source());
  if (sink.is_direct()) original.read_directly();
  return write_unverified(request, writer, original);
}

WorkCounts write_and_verify(const EncryptRequest& request, ContainerWriter& writer,
                            const Sink& sink, Transaction& transaction, Original& original,
                            JobContext& context) {
  const bool removes = request.removes_originals;
  try {
    if (!request.compression_level) writer.announce(original.source());
    // Before a removal all of it is read once more after the sync, whatever that costs. Compressed
    // content has to be decompressed too.
    const bool overlaps =
        !removes && !request.compression_level && sink.is_direct() && original.shows_changes();
    if (!overlaps) original.keep_cached();
    const WorkCounts counts =
        overlaps ? write_verifying(writer, original) : write_unverified(request, writer, original);
    const std::unique_ptr<Source> sealed = transaction.read_back(context.pass.stop);
    PassContext on_openssl = context.pass;
    on_openssl.engine = EngineChoice::cpu;
    ContainerReader reader(*sealed, (removes ? context.fresh_keys : context.keys).value(),
                           on_openssl);
    if (overlaps && transaction.has_read_back() && original.shows_changes()) {
      check_samples(reader, counts.bytes(), context.pass.stop);
    } else {
      reader.read_into(*original.comparer(Rereading::everything), Phase::verifying);
    }
    return counts;
  } catch (const Error& error) {
    if (error.kind() == ErrorKind::cancelled || error.kind() == ErrorKind::failure ||
        error.kind() == ErrorKind::gpu)
      throw;
    throw Error(msg::verification_failed, error.cause()).with_details(error.details());
  }
}

}  // namespace warpseal
