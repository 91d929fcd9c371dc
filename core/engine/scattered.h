#pragma once

#include <algorithm>
#include <vector>

#include "core/base/bytes.h"

namespace warpseal {

/// `Scattered` lists regions of memory, such as a model's tensors, that stand end to end in a
/// stream's content.
class Scattered {
 public:
  struct Piece {
    uint8_t* memory;
    size_t bytes;
    bool is_on_card;
  };

  explicit Scattered(uint64_t start = 0) : starts_{start} {}

  void add(const Piece& piece) {
    if (piece.bytes == 0) return;
    pieces_.push_back(piece);
    starts_.push_back(end() + piece.bytes);
  }

  [[nodiscard]] uint64_t start() const { return starts_.front(); }
  [[nodiscard]] uint64_t end() const { return starts_.back(); }

  /// Calls `visit(piece, offset)` for each part of the content between `from` and `to`. The offset
  /// counts from `from`.
  template <class Visit>
  void each_within(uint64_t from, uint64_t to, Visit visit) const {
    const auto later = std::upper_bound(starts_.begin() + 1, starts_.end(), from);
    for (auto i = static_cast<size_t>(later - starts_.begin()) - 1;
         i < pieces_.size() && starts_[i] < to; ++i) {
      const uint64_t first = std::max(from, starts_[i]);
      visit(Piece{pieces_[i].memory + (first - starts_[i]), std::min(to, starts_[i + 1]) - first,
                  pieces_[i].is_on_card},
            first - from);
    }
  }

 private:
  std::vector<Piece> pieces_;
  std::vector<uint64_t> starts_;
};

}  // namespace warpseal
