// This file turns a tar stream into members.
#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <memory>
#include <thread>

#include "core/archive/member.h"
#include "core/base/io.h"

struct archive;
struct archive_entry;

namespace warpseal {

/// A `TarReader` reads a tar stream's members. It throws on unsafe paths and anything past the
/// limits.
class TarReader final : public MemberStream {
 public:
  /// A `Supply` returns the stream's next bytes, which stay valid until the next call, or no bytes
  /// at the end. It must not throw.
  using Supply = std::function<ByteView()>;

  explicit TarReader(Supply supply);
  TarReader(const TarReader&) = delete;
  TarReader& operator=(const TarReader&) = delete;
  ~TarReader() override { await_borrowers(); }

  const Member* next() override;
  size_t read(MutableByteView target) override;
  void skip_hole(uint64_t bytes) override { position_ += bytes; }

  /// Calls `take` for each extent of the current file's data, without copying it. Holes lie between
  /// the extents. Use it instead of `read`.
  void for_each_extent(const std::function<void(uint64_t offset, ByteView bytes)>& take);

  /// Returns the size of the piece of the stream that it is reading.
  [[nodiscard]] size_t piece_bytes() const { return supplied_.size(); }
  /// Returns whether an extent lies in that piece. Only then can it be borrowed.
  [[nodiscard]] bool can_lend(ByteView extent) const {
    return std::greater_equal()(extent.data(), supplied_.data()) &&
           std::less_equal()(extent.data() + extent.size(), supplied_.data() + supplied_.size());
  }
  /// Keeps the piece valid until `work` is done, while the reader goes on within it.
  void lend_until(std::shared_future<void> work) { borrowers_.push_back(std::move(work)); }

 private:
  void await_borrowers() noexcept;
  void mend_mode(archive_entry* entry) const;
  bool fetch_extent();
  void require(int status) const;

  Supply supply_;
  ByteView supplied_;  // What `supply_` returned last.
  std::vector<std::shared_future<void>> borrowers_;
  std::shared_lock<std::shared_mutex> no_fork_;
  uint64_t supplied_bytes_ = 0;
  Member member_;
  uint64_t count_ = 0;
  uint64_t position_ = 0;
  uint64_t extent_offset_ = 0;
  ByteView extent_;
  std::unique_ptr<archive, int (*)(archive*)> reader_;
};

/// A `TarSink` lends what is written to a consumer, which reads it as members on a thread of its
/// own. The consumer's failure comes out of the next write, or of `commit`.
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
