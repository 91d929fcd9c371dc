// This file reads compressed content a frame at a time.
#pragma once

#include <list>
#include <map>
#include <mutex>

#include "core/container/compression.h"

namespace warpseal {

/// Returns the size of the frame that `bytes` begin with, or nothing if it goes on past them.
/// Throws if they are not a frame, or it exceeds the limits.
std::optional<size_t> frame_size(ByteView bytes);
/// Returns the most plaintext that a frame can give: the size that it states, or else the limit.
size_t frame_capacity(ByteView frame);
/// Decodes a whole frame, and returns the size of its plaintext.
size_t decode_frame(ByteView frame, MutableByteView target);
/// Decodes as much as it can of a frame that is cut short, and returns the size of that plaintext.
size_t decode_frame_start(ByteView start, MutableByteView target);

struct FrameStart {
  uint64_t offset = 0;
  uint64_t plain_offset = 0;
};

/// Returns where each frame begins. An extra last element says where the seek table begins.
std::vector<FrameStart> read_seek_table(Source& compressed, const std::stop_token& stop);

/// A `FrameSource` gives any range of the plaintext, to any thread.
class FrameSource final : public Source {
 public:
  /// `intact_bytes` maps the number of each damaged frame to the size of its intact start.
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
