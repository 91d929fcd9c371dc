#pragma once

#include <condition_variable>
#include <thread>

#include "core/archive/tar_reader.h"
#include "core/io/sink.h"

namespace warpseal {

/// Lends what is written to a consumer, which reads it as members on a thread of its own. The
/// consumer's failure comes out of the next write, or of `commit`.
class TarSink final : public Sink {
 public:
  using Consumer = std::function<void(TarReader&)>;

  explicit TarSink(Consumer consumer);
  TarSink(const TarSink&) = delete;
  TarSink& operator=(const TarSink&) = delete;
  ~TarSink() override;

  [[nodiscard]] bool random_access() const override { return false; }
  void write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) override;
  void commit(uint64_t total_bytes, const std::stop_token& stop) override;

 private:
  void consume(const Consumer& consumer);
  ByteView supply();
  void end_stream();

  std::mutex mutex_;
  std::condition_variable changed_;
  ByteView offered_;
  bool is_borrowed_ = false;
  bool has_stream_ended_ = false;
  bool has_consumer_ended_ = false;
  std::exception_ptr failure_;
  std::jthread thread_;
};

}  // namespace warpseal
