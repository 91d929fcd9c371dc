#include "core/container/container.h"

#include "core/base/text.h"
#include "core/container/frames.h"
#include "core/container/magic.h"
#include "core/container/messages.h"
#include "core/engine/card_transfer.h"

namespace warpseal {
namespace {

bool is_header_fault(const Error& error) {
  return error.kind() == ErrorKind::damaged || error.kind() == ErrorKind::wrong_secret ||
         error.kind() == ErrorKind::unsupported;
}

class RangeReader final : public Source {
 public:
  RangeReader(Source& sealed, const Unlocked& unlocked, uint64_t size)
      : sealed_(sealed),
        key_(unlocked.payload_key),
        chunks_offset_(unlocked.chunks_offset()),
        size_(size) {}

  std::string name() const override { return sealed_.name(); }
  std::optional<uint64_t> random_access_size() const override { return size_; }
  void check_unchanged() const override { sealed_.check_unchanged(); }

  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override {
    target = target.first(std::min<uint64_t>(target.size(), size_ - std::min(offset, size_)));
    if (!target.empty()) read_chunks(offset, target, stop);
    return target.size();
  }

  void check_last_chunk(const std::stop_token& stop) const { read_chunks(size_, {}, stop); }

 private:
  void read_chunks(uint64_t offset, MutableByteView target, const std::stop_token& stop) const {
    constexpr uint64_t kMaxChunksAtOnce = 16;
    const uint64_t end_index = (offset + std::max<size_t>(target.size(), 1) - 1) / kChunkBytes + 1;
    ChunkCipher cipher(key_);
    WipedBuffer partial;
    Bytes buffer;
    ByteView sealed;
    for (uint64_t index = offset / kChunkBytes; index < end_index; ++index) {
      const uint64_t place = chunks_offset_ + index * kSealedChunkBytes;
      if (sealed.empty()) {
        throw_if_stopped(stop);
        buffer.resize(std::min(end_index - index, kMaxChunksAtOnce) * kSealedChunkBytes);
        sealed = ByteView(buffer).first(sealed_.read_at(place, buffer, stop));
      }
      const size_t bytes = std::min<uint64_t>(kChunkBytes, size_ - index * kChunkBytes);
      const size_t skipped = offset - std::min(offset, index * kChunkBytes);
      const MutableByteView plain =
          skipped == 0 && target.size() >= bytes ? target.first(bytes) : partial.first(bytes);
      if (sealed.size() < bytes + kTagBytes ||
          !cipher.open(index, sealed.first(bytes + kTagBytes), plain)) {
        wipe(plain);
        throw forged_chunk(place, index, bytes + kTagBytes);
      }
      target = target.subspan(copy_bytes(plain.subspan(skipped), target));
      sealed = sealed.subspan(bytes + kTagBytes);
    }
  }

  Source& sealed_;
  StreamKey key_;
  uint64_t chunks_offset_;
  uint64_t size_;
};

/// The pipeline counts compressed bytes. This reports plain ones, which are what a user expects.
class PlainProgress final : public ProgressSink {
 public:
  explicit PlainProgress(const PassContext& context)
      : progress_(context.progress), is_on_gpu_(context.engine == EngineChoice::gpu) {}

  void advanced(const WorkCounts& step) override {
    is_on_gpu_ = step.gpu_bytes > 0;
    progress_.advanced(with_bytes(step, 0, 0));
  }

  PlainCounter counter() {
    return [this](uint64_t bytes) {
      bytes_ += bytes;
      progress_.advanced(is_on_gpu_ ? WorkCounts{.gpu_bytes = bytes}
                                    : WorkCounts{.cpu_bytes = bytes});
    };
  }

  /// Splits the plain bytes between the engines in the same ratio as `counts`.
  [[nodiscard]] WorkCounts converted(const WorkCounts& counts) const {
    const double share =
        static_cast<double>(counts.gpu_bytes) / static_cast<double>(counts.bytes());
    const auto gpu_bytes =
        std::min(bytes_, static_cast<uint64_t>(share * static_cast<double>(bytes_)));
    return with_bytes(counts, gpu_bytes, bytes_ - gpu_bytes);
  }

 private:
  static WorkCounts with_bytes(WorkCounts counts, uint64_t gpu_bytes, uint64_t cpu_bytes) {
    counts.gpu_bytes = gpu_bytes;
    counts.cpu_bytes = cpu_bytes;
    return counts;
  }

  ProgressSink& progress_;
  std::atomic<bool> is_on_gpu_;
  uint64_t bytes_ = 0;
};

}  // namespace

ContainerWriter::ContainerWriter(Sink& sink, Content content, Keyring& keys, PassContext context,
                                 std::optional<KeptKeys> kept)
    : sink_(sink),
      content_(content),
      keys_(keys),
      context_(std::move(context)),
      kept_(std::move(kept)),
      key_(StreamKey::create(file_key_, payload_context(content))) {
  const size_t header_bytes =
      kept_ ? kept_->header.bytes().size() : Header::size_for(keys.prepare_sealing(context_.stop));
  chunks_offset_ = header_bytes + sizeof(StreamStart);
}

void ContainerWriter::announce(const Source& source) {
  const std::optional<uint64_t> size = source.expected_size();
  if (std::exchange(has_announced_, true) || !size) return;
  const uint64_t total_bytes = chunks_offset_ + sealed_size(*size);
  if (source.random_access_size()) {
    sink_.expect(total_bytes);
  } else {
    sink_.expect_about(total_bytes);
  }
}

WorkCounts ContainerWriter::write_from(Source& source, bool verifies) {
  return seal_all(source, verifies, context_.progress);
}

void ContainerWriter::write_from(const Scattered& content, CardTransfer& card) {
  plain_bytes_ = content.end();
  sink_.expect(sealed_bytes());
  if (!sink_.random_access()) write_header();
  card.seal(content, key_, sink_, chunks_offset_, context_.stop);
  if (sink_.random_access()) write_header();
}

WorkCounts ContainerWriter::compress_from(Source& source, int level) {
  PlainProgress progress(context_);
  CompressingSource compressed(source, level, progress.counter());
  return progress.converted(seal_all(compressed, /*verifies=*/false, progress));
}

// The payload does not depend on the passphrase, so a sink with random access gets its header
// last, and Argon2 runs beside the work.
WorkCounts ContainerWriter::seal_all(Source& source, bool verifies, ProgressSink& progress) {
  announce(source);
  EnginePlan plan(context_.engine, context_.gpu, source.expected_size(), context_.progress);
  if (source.is_direct() || sink_.is_direct()) plan.use_direct_io();
  plan.await_gpu(context_.stop);
  // Finish Argon2 before the card takes large buffers, so that both never need memory at once.
  const bool header_leads = !sink_.random_access() || plan.takes_large_gpu_batches();
  if (header_leads) write_header(verifies);
  context_.progress.began(Phase::encrypting, source.expected_size());
  WorkCounts counts;
  try {
    counts = run_pipeline(
        {Direction::encrypt, key_, source, 0, sink_, chunks_offset_, nullptr, verifies}, plan,
        progress, context_.stop);
  } catch (const Error& error) {
    // With its header, what has been written can be salvaged.
    if (error.is(msg::input_interrupted) && !header_leads) write_header();
    throw;
  }
  plain_bytes_ = counts.bytes();
  if (!header_leads) write_header(verifies);
  context_.progress.waiting(Phase::syncing);
  return counts;
}

void ContainerWriter::write(ByteView bytes) {
  constexpr size_t kMaxChunksAtOnce = 64;
  while (!bytes.empty()) {
    throw_if_stopped(context_.stop);
    if (pending_.empty() && bytes.size() >= kChunkBytes) {
      const size_t chunks = std::min(bytes.size() / kChunkBytes, kMaxChunksAtOnce);
      seal_chunks(bytes.first(chunks * kChunkBytes), chunks);
      bytes = bytes.subspan(chunks * kChunkBytes);
      continue;
    }
    const ByteView piece = bytes.first(std::min(bytes.size(), kChunkBytes - pending_.size()));
    pending_.insert(pending_.end(), piece.begin(), piece.end());
    bytes = bytes.subspan(piece.size());
    if (pending_.size() == kChunkBytes) seal_chunks(std::exchange(pending_, {}), 1);
  }
}

void ContainerWriter::finish() {
  seal_chunks(std::exchange(pending_, {}), 1);
  if (sink_.random_access()) write_header();
}

void ContainerWriter::seal_chunks(ByteView plain, size_t chunks) {
  const ChunkBatch batch{Direction::encrypt, plain_bytes_ / kChunkBytes, chunks, plain};
  if (batch.first_index == 0 && !sink_.random_access()) write_header();
  Bytes sealed(batch.output_bytes());
  ChunkCipher cipher(key_);
  for (size_t chunk = 0; chunk < chunks; ++chunk)
    cipher.seal(batch.first_index + chunk, batch.input_chunk(chunk),
                batch.output_chunk(sealed, chunk));
  // Counted first, so that a caller who goes on after a failed write cannot use an index twice.
  plain_bytes_ += plain.size();
  sink_.write_at(chunks_offset_ + batch.first_index * kSealedChunkBytes, sealed, context_.stop);
}

void ContainerWriter::write_header(bool verifies) {
  context_.progress.waiting(Phase::deriving_key);
  header_ = kept_ ? kept_->header
                  : Header::create(content_, keys_.wrap(file_key_, content_, context_.stop),
                                   file_key_, chunks_offset_ - sizeof(StreamStart));
  Bytes front;
  append(front, header_->bytes());
  append(front, key_.start());
  if (verifies) {
    sink_.write_and_read_back(0, front, context_.stop);
  } else {
    sink_.write_at(0, front, context_.stop);
  }
}

HeaderCandidates::HeaderCandidates(Source& sealed, std::optional<Header> backup,
                                   const std::stop_token& stop) {
  try {
    headers.push_back(Header::read(sealed, stop));
  } catch (const Error& error) {
    if (!is_header_fault(error) || !backup) throw;
    own_fault = error;
  }
  if (backup) headers.push_back(std::move(*backup));
}

ContainerReader::ContainerReader(Source& sealed, Keyring& keys, PassContext context,
                                 std::optional<Header> backup)
    : sealed_(sealed),
      keys_(keys),
      context_(std::move(context)),
      candidates_(sealed, std::move(backup), context_.stop),
      plan_(context_.engine, context_.gpu, sealed.random_access_size(), context_.progress) {}

const Unlocked& ContainerReader::unlock() {
  try {
    return unlocked_ ? *unlocked_ : unlocked_.emplace(unlock_either());
  } catch (const Error& error) {
    throw is_header_fault(error) ? with_likely_cause(error, sealed_, context_.stop) : error;
  }
}

Messages ContainerReader::warnings() {
  const LegacySecret* legacy_secret = unlock().key.legacy_secret;
  if (legacy_secret == nullptr) return {};
  return {Message(msg::legacy_secret_used, sealed_.name(), legacy_secret->description)};
}

Unlocked ContainerReader::unlock_either() {
  std::optional<Error> first_fault = candidates_.own_fault;
  for (const Header& header : candidates_.headers) {
    try {
      Unlocked unlocked = unlock_with(header, nullptr);
      if (first_fault) {
        context_.progress.notice(Message(msg::opened_through_header_backup, sealed_.name()));
      }
      return unlocked;
    } catch (const Error& error) {
      if (!is_header_fault(error)) throw;
      if (!first_fault) first_fault = error;
    }
  }
  if (salvage_ != nullptr) return unlock_with(candidates_.headers.front(), salvage_);
  if (candidates_.headers.size() == 1) throw Error(*first_fault);
  throw first_fault->with_advice(msg::try_old_passphrase);
}

Unlocked ContainerReader::unlock_with(const Header& header, SalvageLog* salvage) {
  const auto refuse = [&](const MessageType<2>& part, uint64_t first, uint64_t bytes) {
    const Message fault(part, first, first + bytes - 1);
    if (salvage == nullptr) throw Error(msg::damaged_header, fault);
    salvage->remark(fault);
  };
  for (const KdfCost& cost : keys_.secret().passphrase ? header.costs() : std::vector<KdfCost>()) {
    if (cost.memory_kib <= kStrongKdf.cost.memory_kib) continue;
    context_.progress.notice(Message(msg::costly_key_derivation, sealed_.name(),
                                     format_binary_size(cost.memory_kib * kKiB)));
  }
  context_.progress.waiting(Phase::deriving_key);
  UnwrappedKey key = keys_.unwrap(header, context_.stop);
  const uint64_t start_offset = header.bytes().size();
  if (!header.is_authentic(key.file_key)) refuse(msg::header_fails_check, 0, start_offset);
  // A pipe has only one header to try, and cannot be read again.
  if (!start_ || sealed_.random_access_size()) {
    StreamStart start{};
    if (sealed_.read_at(start_offset, start, context_.stop) < start.size())
      throw Error(msg::truncated_before_content);
    start_ = start;
  }
  StreamKey payload_key(key.file_key, payload_context(header.content()), *start_);
  if (!payload_key.matches(*start_))
    refuse(msg::commitment_fails_check, start_offset, sizeof(StreamStart));
  return {header, std::move(key), std::move(payload_key)};
}

std::optional<uint64_t> ContainerReader::content_size() {
  const uint64_t chunks_offset = unlock().chunks_offset();
  const std::optional<uint64_t> file_size = sealed_.random_access_size();
  if (!file_size) return {};
  const std::optional<uint64_t> size = plain_size(*file_size - chunks_offset);
  if (!size && salvage_ == nullptr) throw Error(msg::truncated_after, *file_size);
  return size;
}

WorkCounts ContainerReader::open_all(Sink& sink, ProgressSink& progress) {
  try {
    const WorkCounts counts = run_pipeline({Direction::decrypt, unlock().payload_key, sealed_,
                                            unlock().chunks_offset(), sink, 0, salvage_},
                                           plan_, progress, context_.stop);
    if (salvage_ != nullptr && !salvage_->is_clean() && salvage_->lost_bytes() == counts.bytes())
      throw Error(msg::nothing_authentic);
    return counts;
  } catch (const Error& error) {
    throw error.kind() == ErrorKind::damaged ? with_likely_cause(error, sealed_, context_.stop)
                                             : error;
  }
}

WorkCounts ContainerReader::read_into(Sink& sink, Phase phase) {
  std::optional<uint64_t> size = content_size();
  const bool is_compressed = unlock().header.is_compressed();
  if (size && is_compressed) size = random_access_content()->random_access_size();
  if (size) sink.expect(*size);
  plan_.await_gpu(context_.stop);
  context_.progress.began(phase, size);
  PlainProgress progress(context_);
  std::optional<DecompressingSink> decompressing;
  Sink& target = is_compressed ? decompressing.emplace(sink, size, progress.counter()) : sink;
  const WorkCounts counts = open_all(target, is_compressed ? progress : context_.progress);
  if (phase == Phase::decrypting) context_.progress.waiting(Phase::syncing);
  target.commit(counts.bytes(), context_.stop);
  return is_compressed ? progress.converted(counts) : counts;
}

WorkCounts ContainerReader::read_stored_into(Sink& sink, Phase phase) {
  plan_.await_gpu(context_.stop);
  context_.progress.began(phase, content_size());
  const WorkCounts counts = open_all(sink, context_.progress);
  sink.commit(counts.bytes(), context_.stop);
  return counts;
}

std::unique_ptr<Source> ContainerReader::stored_content() {
  if (!sealed_.random_access_size()) throw Error(msg::needs_random_access);
  const std::optional<uint64_t> size = content_size();
  if (!size) throw Error(msg::truncated);
  auto stored = std::make_unique<RangeReader>(sealed_, unlock(), *size);
  stored->check_last_chunk(context_.stop);
  return stored;
}

std::unique_ptr<Source> ContainerReader::random_access_content() {
  std::unique_ptr<Source> stored = stored_content();
  if (!unlock().header.is_compressed()) return stored;
  std::vector<FrameStart> starts = read_seek_table(*stored, context_.stop);
  return std::make_unique<FrameSource>(std::move(stored), std::move(starts));
}

std::unique_ptr<SalvagedContent> ContainerReader::salvaged_content() {
  const std::optional<uint64_t> size = content_size();
  plan_.await_gpu(context_.stop);
  context_.progress.began(Phase::verifying, size);
  NullSink nowhere;
  const WorkCounts counts = open_all(nowhere, context_.progress);
  std::vector<Gap> gaps;
  for (const auto& [offset, bytes] : salvage_->lost()) {
    if (bytes > 0) gaps.push_back({offset, bytes});
  }
  auto stored = std::make_unique<SalvagedContent>(
      std::make_unique<RangeReader>(sealed_, unlock(), counts.bytes()), gaps);
  return unlock().header.is_compressed() ? decompressed(std::move(stored), context_.stop)
                                         : std::move(stored);
}

}  // namespace warpseal
