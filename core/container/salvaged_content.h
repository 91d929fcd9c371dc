// What is still authentic of damaged content.
#pragma once

#include <memory>
#include <vector>

#include "core/base/io.h"

namespace warpseal {

struct Gap {
  uint64_t offset;
  uint64_t bytes;
  bool is_exact = true;  // Otherwise more may be lost here, and what follows lay further on.

  [[nodiscard]] uint64_t end() const { return offset + bytes; }
};

/// Content as a source of any range, with zeros in its gaps.
class SalvagedContent final : public Source {
 public:
  /// `gaps` are in order. `content` is never asked for their bytes.
  SalvagedContent(std::unique_ptr<Source> content, const std::vector<Gap>& gaps);

  [[nodiscard]] std::string name() const override { return content_->name(); }
  [[nodiscard]] std::optional<uint64_t> random_access_size() const override { return size_; }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override;

  [[nodiscard]] uint64_t size() const { return size_; }
  /// None touches the next.
  [[nodiscard]] const std::vector<Gap>& gaps() const { return gaps_; }
  /// The first gap that ends after `offset`, or an empty one at the end.
  [[nodiscard]] Gap gap_from(uint64_t offset) const;
  /// How many bytes can be had from `offset` on.
  [[nodiscard]] uint64_t intact_from(uint64_t offset) const;

 private:
  std::unique_ptr<Source> content_;
  uint64_t size_;
  std::vector<Gap> gaps_;
};

/// Damage takes the rest of its frame with it. Without the seek table, frames are searched for.
std::unique_ptr<SalvagedContent> decompressed(std::unique_ptr<SalvagedContent> compressed,
                                              const std::stop_token& stop);

}  // namespace warpseal
