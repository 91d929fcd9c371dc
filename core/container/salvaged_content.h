// This file gives access to the parts of damaged content that are still authentic.
#pragma once

#include <memory>
#include <vector>

#include "core/base/io.h"

namespace warpseal {

struct Gap {
  uint64_t offset;
  uint64_t bytes;
  bool is_exact = true;  // If false, more may be lost here, and later offsets may be too low.

  [[nodiscard]] uint64_t end() const { return offset + bytes; }
};

/// `SalvagedContent` gives any range of damaged content, with zeros in its gaps.
class SalvagedContent final : public Source {
 public:
  /// `gaps` are in order. `content` is never asked for their bytes.
  SalvagedContent(std::unique_ptr<Source> content, const std::vector<Gap>& gaps);

  [[nodiscard]] std::string name() const override { return content_->name(); }
  [[nodiscard]] std::optional<uint64_t> random_access_size() const override { return size_; }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override;

  [[nodiscard]] uint64_t size() const { return size_; }
  /// Returns the gaps in order. Adjacent ones have been joined.
  [[nodiscard]] const std::vector<Gap>& gaps() const { return gaps_; }
  /// Returns the first gap that ends after `offset`, or an empty one at the end.
  [[nodiscard]] Gap gap_from(uint64_t offset) const;
  /// Returns how many bytes are intact from `offset` up to the next gap.
  [[nodiscard]] uint64_t intact_from(uint64_t offset) const;

 private:
  std::unique_ptr<Source> content_;
  uint64_t size_;
  std::vector<Gap> gaps_;
};

/// Returns the plaintext of damaged compressed content. Damage costs the rest of its frame. If the
/// seek table is lost, it searches for the frames.
std::unique_ptr<SalvagedContent> decompressed(std::unique_ptr<SalvagedContent> compressed,
                                              const std::stop_token& stop);

}  // namespace warpseal
