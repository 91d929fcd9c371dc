#include "core/engine/card_transfer.h"

#include <atomic>

#include "core/engine/batch_order.h"
#include "core/engine/gpu_engine.h"
#include "core/engine/messages.h"
#include "core/engine/path_check.h"
#include "core/engine/pipeline.h"

namespace warpseal {
namespace {

/// Fewer chunks than this are not worth a thread.
constexpr uint64_t kMinTransferChunks = 32;

/// Beside the sealed chunks and two verdicts on each, a lane's pinned buffer holds a sample, and
/// room to shift the chunks to where direct I/O wants them.
constexpr size_t lane_capacity(size_t buffer_bytes) {
  return (buffer_bytes - kChunkBytes - kPageBytes) / (kSealedChunkBytes + 2);
}

}  // namespace

// With buffers below 2 MiB the driver's calls set the pace.
TransferShape TransferShape::usual() {
  return {std::clamp(usable_cores(), 4U, 16U), 4 * kMiB};
}

struct CardTransfer::Job {
  Direction direction;
  ChunksInFile chunks;
  const Scattered& plain;
  Source* source;
  Sink* sink;
  std::stop_token stop;
  std::atomic<uint64_t> next_index;
  uint64_t end_index;
  uint64_t batch_chunks = 0;
  SecretVector<kernels::GcmKey> expanded_key{1};
  BatchOrder order{};
  std::atomic<bool> has_failed = false;
  std::atomic<bool> has_redone_a_batch = false;
};

/// A stream and its buffers, which belong to one worker.
class CardTransfer::Lane {
 public:
  Lane(Device& device, const kernels::KernelPath& path, size_t buffer_bytes)
      : path_(path),
        file_kernels_(device.file_kernels()),
        capacity_(lane_capacity(buffer_bytes)),
        card_(device.allocate(capacity_ * (2 * kChunkBytes + kSealedChunkBytes))),
        host_(device.allocate_pinned(buffer_bytes)),
        stream_(device.create_stream()) {}

  void take_batch(Job& job, uint64_t first_index, ChunkCipher& cipher) {
    const size_t chunks = std::min(job.batch_chunks, job.end_index - first_index);
    const uint64_t from = first_index * kChunkBytes;
    const size_t plain_bytes = std::min(chunks * kChunkBytes, job.chunks.content_bytes - from);
    file_offset_ = job.chunks.offset + first_index * kSealedChunkBytes;
    sealed_ = {host_.get() + kChunkBytes + file_offset_ % kPageBytes,
               plain_bytes + chunks * kTagBytes};
    batch_ = {Direction::decrypt, first_index, chunks, sealed_};
    sampled_ = random_below(static_cast<uint32_t>(chunks));
    used_bytes_ = std::max(used_bytes_, chunks * kChunkBytes);
    is_pending_ = true;
    wipe(verdicts());  // So that a kernel that never ran cannot pass a chunk.
    if (job.direction == Direction::decrypt) {
      queue_opening(job, from);
    } else {
      queue_sealing(job, from);
    }
    stream_->download(sample(), plain_on_card() + sampled_ * kChunkBytes);
    stream_->wait();
    if (!passes_checks(job, cipher)) {
      if (job.direction == Direction::decrypt) {
        open_on_cpu(job, cipher);
      } else {
        seal_on_cpu(job, cipher);
      }
      job.has_redone_a_batch = true;
    }
    is_pending_ = false;

    if (job.direction == Direction::decrypt) return;
    const bool in_turn = !job.sink->random_access();
    if (in_turn && !job.order.await_turn(batch_.first_index)) return;
    job.sink->write_at(file_offset_, sealed_, job.stop);
    if (in_turn) job.order.pass_turn(batch_.first_index + batch_.chunks);
  }

  /// Waits for an unfinished batch, and wipes the plaintext. If it throws, the lane must not be
  /// used again.
  void settle() {
    if (used_bytes_ == 0) return;
    if (std::exchange(is_pending_, false)) stream_->wait();
    stream_->clear(second_copy_on_card(), used_bytes_);
    stream_->clear(plain_on_card(), std::exchange(used_bytes_, 0));
    wipe({host_.get(), kChunkBytes});
    wipe(opened_.first(kChunkBytes));
  }

  void clear(const Scattered& places) {
    places.each_within(places.start(), places.end(), [&](const Scattered::Piece& piece, uint64_t) {
      stream_->clear(piece.memory, piece.bytes);
    });
    stream_->wait();
  }

  Lane(const Lane&) = delete;
  Lane& operator=(const Lane&) = delete;
  ~Lane() {
    stream_.reset();
    wipe({host_.get(), kChunkBytes});
  }

 private:
  [[nodiscard]] uint8_t* plain_on_card() const { return card_.get(); }
  [[nodiscard]] uint8_t* sealed_on_card() const {
    return card_.get() + 2 * capacity_ * kChunkBytes;
  }
  [[nodiscard]] uint8_t* second_copy_on_card() const {
    return card_.get() + capacity_ * kChunkBytes;
  }
  [[nodiscard]] MutableByteView sample() const {
    return {host_.get(), batch_.input_chunk(sampled_).size() - kTagBytes};
  }
  /// The check's verdicts, and then the kernel's.
  [[nodiscard]] MutableByteView verdicts() const {
    return {host_.get() + kChunkBytes + kPageBytes + capacity_ * kSealedChunkBytes,
            2 * batch_.chunks};
  }

  void queue_opening(const Job& job, uint64_t from) {
    const size_t count = job.source->read_at(file_offset_, sealed_, job.stop);
    if (count < sealed_.size()) throw Error(msg::truncated_content, file_offset_ + count);
    stream_->upload(sealed_on_card(), sealed_);
    queue_kernel(job, sealed_on_card(), plain_on_card());
    job.plain.each_within(from, from + batch_.plain_bytes(),
                          [&](const Scattered::Piece& piece, uint64_t offset) {
                            add_copy(piece.memory, plain_on_card() + offset, piece.bytes);
                          });
    // The check must see what the tensors hold. They may cover only part of the first and last
    // chunk.
    if (from < job.plain.start() || from + batch_.plain_bytes() > job.plain.end())
      add_copy(second_copy_on_card(), plain_on_card(), batch_.plain_bytes());
    queue_copies();
    queue_check_of_tensors(job, from);
  }

  void queue_sealing(const Job& job, uint64_t from) {
    queue_gathering(job, from, plain_on_card());
    queue_kernel(job, plain_on_card(), sealed_on_card());
    stream_->download(sealed_, sealed_on_card());
    // Nothing vouches for the first copy of the plaintext, so the check gets its own.
    queue_check_of_tensors(job, from);
  }

  void queue_gathering(const Job& job, uint64_t from, uint8_t* target) {
    job.plain.each_within(from, from + batch_.plain_bytes(),
                          [&](const Scattered::Piece& piece, uint64_t offset) {
                            if (piece.is_on_card) {
                              add_copy(target + offset, piece.memory, piece.bytes);
                            } else {
                              stream_->upload(target + offset, {piece.memory, piece.bytes});
                            }
                          });
    queue_copies();
  }

  void add_copy(uint8_t* target, const uint8_t* source, size_t bytes) {
    if (copies_.count == kernels::Copies::kMost) queue_copies();
    copies_.list[copies_.count++] = {target, source, static_cast<unsigned>(bytes)};
  }

  void queue_copies() {
    if (copies_.count == 0) return;
    stream_->launch(
        [this, copies = std::exchange(copies_, {})](const kernels::LaunchTarget& target) {
          return file_kernels_.copy(copies, target);
        });
  }

  void queue_kernel(const Job& job, const uint8_t* input, uint8_t* output) {
    const kernels::ChunkBatch work =
        kernel_batch(job.chunks.key, batch_, input, output, &verdicts()[batch_.chunks]);
    stream_->launch([this, &job, work](const kernels::LaunchTarget& target) {
      return path_.chunks(job.direction, job.expanded_key.front(), work, target);
    });
  }

  void queue_check_of_tensors(const Job& job, uint64_t from) {
    queue_gathering(job, from, second_copy_on_card());
    const kernels::ChunkBatch work = kernel_batch(job.chunks.key, batch_, second_copy_on_card(),
                                                  sealed_on_card(), verdicts().data());
    stream_->launch([this, &job, work](const kernels::LaunchTarget& target) {
      return file_kernels_.check(job.expanded_key.front(), work, target);
    });
  }

  bool opens(size_t chunk, ChunkCipher& cipher) {
    const ByteView sealed = batch_.input_chunk(chunk);
    return cipher.open(batch_.first_index + chunk, sealed,
                       opened_.first(kChunkBytes).first(sealed.size() - kTagBytes));
  }

  bool passes_checks(const Job& job, ChunkCipher& cipher) {
    // The kernel gives no verdicts when it seals.
    const bool seals = job.direction == Direction::encrypt;
    return are_all_authentic(seals ? verdicts().first(batch_.chunks) : verdicts()) &&
           opens(sampled_, cipher) && text_of(sample()) == text_of(opened_.first(sample().size()));
  }

  /// Throws if the fault was the file's, and not the card's.
  void open_on_cpu(const Job& job, ChunkCipher& cipher) {
    for (size_t chunk = 0; chunk < batch_.chunks; ++chunk) {
      if (!opens(chunk, cipher)) {
        job.source->check_unchanged();
        throw forged_chunk(file_offset_ + chunk * kSealedChunkBytes, batch_.first_index + chunk,
                           batch_.input_chunk(chunk).size());
      }
      each_piece_of(job, chunk, [&](const Scattered::Piece& piece, MutableByteView opened) {
        stream_->upload(piece.memory, opened);
      });
      stream_->wait();
    }
  }

  /// Nothing of the batch has been written, and nothing has written to the caller's memory, so no
  /// nonce is given out with two contents.
  void seal_on_cpu(const Job& job, ChunkCipher& cipher) {
    for (size_t chunk = 0; chunk < batch_.chunks; ++chunk) {
      each_piece_of(job, chunk, [&](const Scattered::Piece& piece, MutableByteView plain) {
        if (piece.is_on_card) {
          stream_->download(plain, piece.memory);
        } else {
          copy_bytes({piece.memory, piece.bytes}, plain);
        }
      });
      stream_->wait();
      const size_t bytes = batch_.input_chunk(chunk).size();
      cipher.seal(batch_.first_index + chunk, opened_.first(bytes - kTagBytes),
                  sealed_.subspan(chunk * kSealedChunkBytes, bytes));
    }
  }

  /// Visits the caller's pieces in a chunk, each with its place in `opened_`.
  template <class Visit>
  void each_piece_of(const Job& job, size_t chunk, Visit visit) {
    const uint64_t from = (batch_.first_index + chunk) * kChunkBytes;
    job.plain.each_within(from, from + kChunkBytes,
                          [&](const Scattered::Piece& piece, uint64_t offset) {
                            visit(piece, opened_.first(kChunkBytes).subspan(offset, piece.bytes));
                          });
  }

  const kernels::KernelPath& path_;
  kernels::FileKernels file_kernels_;
  size_t capacity_;
  DeviceMemory card_;  // Plain chunks, their second copy, sealed chunks.
  DeviceMemory host_;  // The sample, sealed chunks, verdicts.
  std::unique_ptr<DeviceStream> stream_;
  WipedBuffer opened_;
  ChunkBatch batch_{};        // Always described as a batch to decrypt, even when sealing.
  kernels::Copies copies_{};  // Those that are not queued yet.
  MutableByteView sealed_;
  uint64_t file_offset_ = 0;
  size_t sampled_ = 0;
  size_t used_bytes_ = 0;
  bool is_pending_ = false;
};

CardTransfer::CardTransfer(std::unique_ptr<Device> device, TransferShape shape)
    : device_(std::move(device)),
      shape_(shape),
      path_(choose_path(*device_, GpuOptions().kernel)),
      lanes_(shape.workers),
      pool_(shape.workers) {
  lanes_.front() = std::make_unique<Lane>(*device_, path_, shape_.buffer_bytes);
}

CardTransfer::~CardTransfer() = default;

void CardTransfer::open(Source& sealed, const ChunksInFile& chunks, const Scattered& places,
                        const std::stop_token& stop) {
  if (places.end() > chunks.content_bytes) throw Error(msg::range_past_end);
  if (places.start() == places.end()) return;
  Job job{.direction = Direction::decrypt,
          .chunks = chunks,
          .plain = places,
          .source = &sealed,
          .sink = nullptr,
          .stop = stop,
          .next_index = places.start() / kChunkBytes,
          .end_index = (places.end() - 1) / kChunkBytes + 1};
  run(job);
}

void CardTransfer::seal(const Scattered& content, const StreamKey& key, Sink& sink,
                        uint64_t chunks_offset, const std::stop_token& stop) {
  Job job{.direction = Direction::encrypt,
          .chunks = {key, chunks_offset, content.end()},
          .plain = content,
          .source = nullptr,
          .sink = &sink,
          .stop = stop,
          .next_index = 0,
          .end_index = content.end() / kChunkBytes + 1};
  run(job);
}

void CardTransfer::run(Job& job) {
  std::unique_lock lock(mutex_);
  is_free_.wait(lock, job.stop, [&] { return !is_busy_; });
  throw_if_stopped(job.stop);
  is_busy_ = true;
  lock.unlock();
  const std::shared_ptr<void> turn(nullptr, [this](void*) {
    const std::scoped_lock ending(mutex_);
    is_busy_ = false;
    is_free_.notify_all();
  });

  if (!lanes_.front())
    lanes_.front() = std::make_unique<Lane>(*device_, path_, shape_.buffer_bytes);
  const ByteView key = job.chunks.key.key();
  kernels::expand_gcm_key(key.data(), key.size(), job.expanded_key.front());
  const uint64_t chunks = job.end_index - job.next_index;
  job.batch_chunks =
      std::min(std::max(kernels::divide_up<uint64_t>(chunks, shape_.workers), kMinTransferChunks),
               lane_capacity(shape_.buffer_bytes));
  const size_t workers =
      std::min<uint64_t>(shape_.workers, kernels::divide_up(chunks, job.batch_chunks));
  pool_.for_each(workers, [&](size_t worker, unsigned) { work(job, worker); });
  if (job.has_redone_a_batch) has_erred_ = true;
  if (job.has_failed && job.direction == Direction::decrypt && lanes_.front())
    lanes_.front()->clear(job.plain);
  job.order.rethrow_first_failure();
}

void CardTransfer::work(Job& job, size_t worker) {
  const auto guarded = [&job](const auto& step) {
    try {
      step();
      return true;
    } catch (...) {
      job.order.fail(0);  // Index 0 wakes every batch that is waiting for its turn.
      job.has_failed = true;
      return false;
    }
  };
  std::unique_ptr<Lane>& lane = lanes_[worker];
  try {
    if (!lane) lane = std::make_unique<Lane>(*device_, path_, shape_.buffer_bytes);
  } catch (const std::exception&) {
    return;  // The first worker alone can finish any job.
  }
  guarded([&] {
    ChunkCipher cipher(job.chunks.key);
    while (!job.has_failed) {
      throw_if_stopped(job.stop);
      const uint64_t first_index = job.next_index.fetch_add(job.batch_chunks);
      if (first_index >= job.end_index) return;
      lane->take_batch(job, first_index, cipher);
    }
  });
  if (!guarded([&] { lane->settle(); })) lane.reset();
}

}  // namespace warpseal
