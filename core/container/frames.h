// Reading compressed content a frame at a time.
#pragma once

#include <list>
#include <map>
#include <mutex>

#include "core/container/compression.h"

namespace warpseal {

/// The size of the frame that `bytes` begin with, or nothing if it goes on past them. Throws if
/// they begin none, or one past the limits.
std::optional<size_t> frame_size(ByteView bytes);
/// The most plaintext that it can give: what it states, or else the limit.
size_t frame_capacity(ByteView frame);
/// Returns the count of bytes made.
size_t decode_frame(ByteView frame, MutableByteView target);
/// What the start of a frame gives, however soon it is cut.
size_t decode_frame_start(ByteView start, MutableByteView target);

struct FrameStart {
  uint64_t offset = 0;
  uint64_t plain_offset = 0;
};

/// Where each frame begins, and last where the table does.
std::vector<FrameStart> read_seek_table(Source& compressed, const std::stop_token& stop);

/// The plaintext as a source of any range, from any thread.
class FrameSource final : public Source {
 public:
  /// `intact_bytes` has those frames, by number, of which only a start is left.
  FrameSource(std::unique_ptr<Source> compressed, std::vector<FrameStart> starts,
              std::map<size_t, size_t> intact_bytes = {});

  [[nodiscard]] std::string name() const override { return compressed_->name(); }
  [[nodiscard]] std::optional<uint64_t> random_access_size() const override {
    return starts_.back().plain_offset;
  }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override;
  void check_unchanged() const override { compressed_->check_unchanged(); }

 private:
  void decode(size_t frame, MutableByteView target, const std::stop_token& stop) const;
  std::shared_ptr<WipedBuffer> decoded(size_t frame, size_t plain_bytes,
                                       const std::stop_token& stop);

  std::unique_ptr<Source> compressed_;
  std::vector<FrameStart> starts_;
  std::map<size_t, size_t> intact_bytes_;
  std::mutex mutex_;
  std::list<std::pair<size_t, std::shared_ptr<WipedBuffer>>> recent_;  // Latest first.
};

}  // namespace warpseal
