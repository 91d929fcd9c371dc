#include "core/engine/pipeline.h"

#include <mutex>

#include "core/base/crypto.h"
#include "core/base/progress.h"
#include "core/base/text.h"
#include "core/base/thread_pool.h"
#include "core/engine/batch_order.h"
#include "core/engine/engine_plan.h"
#include "core/engine/messages.h"
#include "core/engine/trace_range.h"

namespace warpseal {
namespace {

class PipelineRun {
 public:
  PipelineRun(const Pass& pass, EnginePlan& plan, ProgressSink& progress, std::stop_token stop)
      : pass_(pass),
        plan_(plan),
        progress_(progress),
        stop_(std::move(stop)),
        feed_(pass.direction, pass.source, pass.source_offset) {}

  WorkCounts run() {
    const std::stop_callback forward_stop(stop_, [this] { stop_reading_.request_stop(); });
    if (pass_.source.is_direct() || pass_.sink.is_direct()) plan_.use_direct_io();
    if (!pass_.source.random_access_size() || !pass_.sink.random_access()) plan_.take_turns();
    if (!pass_.source.expected_size() && !pass_.sink.random_access()) plan_.join_pipes();
    const unsigned workers = plan_.workers();
    ThreadPool(workers).for_each(workers, [this](size_t, unsigned) { work(); });
    order_.rethrow_first_failure();
    if (was_interrupted_) throw Error(msg::input_interrupted);
    if (!has_ended_) {
      throw plan_.gpu().status().reason.value_or(Error(msg::gpu_out_of_memory));
    }
    pass_.source.check_unchanged();
    return counts_;
  }

 private:
  void work() {
    uint64_t first_index = UINT64_MAX;
    try {
      WorkerEngines engines(plan_);
      while (take_batch(engines, first_index)) first_index = UINT64_MAX;
    } catch (...) {
      order_.fail(first_index);
      stop_reading_.request_stop();
    }
  }

  bool take_batch(WorkerEngines& engines, uint64_t& first_index) {
    Engine* engine = engines.next(done_bytes());
    if (engine == nullptr) return false;
    throw_if_stopped(stop_reading_.get_token());
    std::optional<TraceRange> stage("read");
    Stopwatch watch;
    WorkCounts step;
    // A pipe's pending read comes after any failed batch, so it can be abandoned. A file's may come
    // before it, and must finish in case it holds the first failure.
    const bool is_pipe = !pass_.source.random_access_size();
    std::optional<BatchFeed::ReadBatch> portion =
        feed_.next(*engine, first_index, is_pipe ? stop_reading_.get_token() : stop_);
    if (!portion) return false;
    step.read_seconds = watch.lap();

    stage.emplace("cipher");
    ChunkBatch& batch = portion->batch;
    batch.output_wanted = pass_.sink.wants_bytes();
    const BatchOutput output =
        batch.chunks > 0 ? engines.process(engine, pass_.key, batch) : BatchOutput();
    deal_with_damage(*portion, output.forged);
    step.cipher_seconds = watch.lap();

    stage.emplace("write");
    if (!write(batch, output.bytes)) return false;
    step.write_seconds = watch.lap();
    if (pass_.verifies) {
      verify(batch, output.bytes, engines.confirms(*engine, pass_.key, batch, output.bytes));
      step.verified_bytes = batch.plain_bytes();
    }
    step.cipher_seconds += watch.lap();
    if (engine->kind() == EngineKind::gpu) {
      step.gpu_bytes = batch.plain_bytes();
    } else {
      step.cpu_bytes = batch.plain_bytes();
    }
    record(step, *portion);
    return !portion->is_last;
  }

  bool write(const ChunkBatch& batch, MutableByteView bytes) {
    const bool in_turn = !pass_.sink.random_access();
    if (in_turn && !order_.await_turn(batch.first_index)) return false;
    const uint64_t offset = batch.first_index * output_chunk_bytes(pass_.direction);
    if (pass_.verifies) {
      pass_.sink.write_and_read_back(pass_.sink_offset + offset, bytes, stop_);
    } else {
      pass_.sink.write_at(pass_.sink_offset + offset, bytes, stop_);
    }
    if (in_turn) order_.pass_turn(batch.first_index + batch.chunks);
    return true;
  }

  /// OpenSSL opens every chunk, or a random one if the card has confirmed them all.
  void verify(const ChunkBatch& batch, ByteView sealed, bool is_confirmed) const {
    const ChunkBatch back{Direction::decrypt, batch.first_index, batch.chunks, sealed};
    ChunkCipher cipher(pass_.key);
    WipedBuffer buffer;
    const size_t first = is_confirmed ? random_below(static_cast<uint32_t>(batch.chunks)) : 0;
    const size_t end = is_confirmed ? first + 1 : batch.chunks;
    for (size_t chunk = first; chunk < end; ++chunk) {
      const ByteView original = batch.input_chunk(chunk);
      const MutableByteView opened = buffer.first(original.size());
      if (!cipher.open(batch.first_index + chunk, back.input_chunk(chunk), opened) ||
          text_of(opened) != text_of(original)) {
        throw Error(msg::openssl_finds_other_content, (batch.first_index + chunk) * kChunkBytes);
      }
    }
  }

  void deal_with_damage(const BatchFeed::ReadBatch& portion,
                        const std::vector<size_t>& forged) const {
    const ChunkBatch& batch = portion.batch;
    for (const size_t chunk : forged) {
      if (pass_.salvage == nullptr) throw forgery(portion, chunk);
      pass_.salvage->lose((batch.first_index + chunk) * kChunkBytes,
                          batch.input_chunk(chunk).size() - kTagBytes);
    }
    if (portion.is_last && !portion.is_cut_short && !forged.empty() &&
        forged.back() + 1 == batch.chunks) {
      pass_.salvage->remark(msg::last_chunk_lost);
    }
    if (!portion.is_cut_short) return;
    if (pass_.salvage == nullptr) throw missing_end(batch);
    pass_.salvage->lose((batch.first_index + batch.chunks) * kChunkBytes, 0);
  }

  [[nodiscard]] Error forgery(const BatchFeed::ReadBatch& portion, size_t chunk) const {
    const uint64_t index = portion.batch.first_index + chunk;
    pass_.source.check_unchanged();
    return forged_chunk(pass_.source_offset + index * kSealedChunkBytes, index,
                        portion.batch.input_chunk(chunk).size());
  }

  [[nodiscard]] Error missing_end(const ChunkBatch& batch) const {
    const uint64_t end =
        pass_.source_offset + (batch.first_index + batch.chunks) * kSealedChunkBytes;
    return {msg::truncated_content, end};
  }

  uint64_t done_bytes() {
    const std::scoped_lock lock(mutex_);
    return counts_.bytes();
  }

  void record(const WorkCounts& step, const BatchFeed::ReadBatch& portion) {
    {
      const std::scoped_lock lock(mutex_);
      counts_ += step;
      has_ended_ = has_ended_ || portion.is_last;
      was_interrupted_ = was_interrupted_ || portion.is_interrupted;
    }
    progress_.advanced(step);
  }

  const Pass& pass_;
  EnginePlan& plan_;
  ProgressSink& progress_;
  std::stop_token stop_;
  std::stop_source stop_reading_;
  BatchFeed feed_;
  BatchOrder order_;
  std::mutex mutex_;
  WorkCounts counts_;
  bool has_ended_ = false;
  bool was_interrupted_ = false;
};

}  // namespace

Error forged_chunk(uint64_t offset, uint64_t index, size_t sealed_bytes) {
  const uint64_t last = offset + sealed_bytes - 1;
  const uint64_t content_offset = index * kChunkBytes;
  const Message range = sealed_bytes > kTagBytes
                            ? Message(msg::byte_range_with_content, offset, last, content_offset,
                                      content_offset + sealed_bytes - kTagBytes - 1)
                            : Message(msg::byte_range, offset, last);
  return {sealed_bytes < kSealedChunkBytes ? msg::damaged_last_chunk : msg::damaged_chunk, range};
}

Messages SalvageLog::lost_ranges() const {
  Messages lines;
  for (auto range = lost_.begin(); range != lost_.end();) {
    const uint64_t first = range->first;
    uint64_t end = first + range->second;
    while (++range != lost_.end() && range->first == end && range->second > 0) end += range->second;
    lines.emplace_back(msg::lost_bytes, end > first ? Message(msg::byte_range, first, end - 1)
                                                    : Message(msg::bytes_from, first));
  }
  return lines;
}

WorkCounts run_pipeline(const Pass& pass, EnginePlan& plan, ProgressSink& progress,
                        const std::stop_token& stop) {
  return PipelineRun(pass, plan, progress, stop).run();
}

}  // namespace warpseal
