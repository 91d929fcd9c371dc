// This file reads and writes content in Zstandard's seekable format, as docs/format.md lays it out.
#pragma once

#include <deque>
#include <memory>

#include "core/base/io.h"
#include "core/base/thread_pool.h"

namespace warpseal {

constexpr uint32_t kFrameMagic = 0xFD2FB528;
constexpr uint32_t kSeekTableMagic = 0x184D2A5E;
constexpr uint32_t kSeekableMagic = 0x8F92EAB1;
constexpr size_t kTableHeadBytes = 8;
constexpr size_t kTableEntryBytes = 8;
constexpr size_t kTableFootBytes = 9;

/// A reader accepts no larger frames than these. A frame that does not compress is a little larger
/// than its plaintext.
constexpr size_t kMaxFramePlainBytes = 16 * kMiB;
constexpr size_t kMaxFrameBytes = kMaxFramePlainBytes + kMiB;

/// A `PlainCounter` is told of plaintext bytes as they are done, by one thread at a time.
using PlainCounter = std::function<void(uint64_t bytes)>;

Bytes seek_table_head(uint64_t frames);
Bytes seek_table_foot(uint64_t frames);

/// A `CompressingSource` compresses frames ahead of its reader, on several threads. When a pipe
/// pauses, it ends the frame, and fills the chunk with an empty one, so that all of it gets out.
class CompressingSource final : public Source {
 public:
  CompressingSource(Source& plain, int level, PlainCounter count);
  CompressingSource(const CompressingSource&) = delete;
  CompressingSource& operator=(const CompressingSource&) = delete;
  ~CompressingSource() override;

  [[nodiscard]] std::string name() const override { return plain_.name(); }
  [[nodiscard]] std::optional<uint64_t> random_access_size() const override { return {}; }
  [[nodiscard]] std::optional<uint64_t> expected_size() const override {
    return plain_.expected_size();
  }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override {
    return read_until_full(*this, offset, target, stop);
  }
  Arrival read_arrived(uint64_t offset, MutableByteView target, Patience patience,
                       const std::stop_token& stop) override;
  void check_unchanged() const override { plain_.check_unchanged(); }

 private:
  class Piece;

  [[nodiscard]] bool wants_another_piece() const;
  void begin_piece(const std::stop_token& stop);
  bool take_next(const std::stop_token& stop);
  void pad_chunk();

  Source& plain_;
  int level_;
  PlainCounter count_;
  unsigned threads_;
  uint64_t plain_offset_ = 0;
  uint64_t given_bytes_ = 0;
  bool is_pipe_ = !plain_.expected_size();
  Arrival::State plain_state_ = Arrival::State::goes_on;
  bool has_unpadded_frames_ = false;
  bool has_paused_ = false;
  Bytes padding_;
  bool has_given_table_ = false;
  Bytes table_ = Bytes(kTableHeadBytes);
  ByteView ready_;
  std::vector<std::unique_ptr<Piece>> taken_;  // The last is being read. They are used again.
  std::deque<std::unique_ptr<Piece>> pieces_;
  ThreadPool pool_;
};

/// A `DecompressingSink` decodes frames on several threads. `commit` throws if the seek table
/// disagrees with them.
class DecompressingSink final : public Sink {
 public:
  /// `stated_bytes` is the size that the seek table gives, if that could be read first. The sink
  /// never writes more.
  DecompressingSink(Sink& plain, std::optional<uint64_t> stated_bytes, PlainCounter count);
  DecompressingSink(const DecompressingSink&) = delete;
  DecompressingSink& operator=(const DecompressingSink&) = delete;
  ~DecompressingSink() override;

  [[nodiscard]] bool random_access() const override { return false; }
  void write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) override;
  void commit(uint64_t total_bytes, const std::stop_token& stop) override;

 private:
  struct Run;

  ByteView take_frames(ByteView bytes, const std::stop_token& stop);
  void submit_run(const std::stop_token& stop);
  void await_runs(size_t most_left);

  Sink& plain_;
  std::optional<uint64_t> stated_bytes_;
  PlainCounter count_;
  WipedBuffer pending_;  // The start of an incomplete frame.
  size_t pending_bytes_ = 0;
  uint64_t frames_ = 0;
  uint64_t plain_bytes_ = 0;
  // A table may be of any length, so it is compared by its hash.
  std::optional<Sha256> table_;
  Sha256 expected_table_;
  std::shared_future<uint64_t> last_end_;
  std::unique_ptr<Run> gathering_;
  std::deque<std::unique_ptr<Run>> runs_;
  ThreadPool pool_;
};

}  // namespace warpseal
