#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "core/bytes.h"

namespace warpseal {

/// Where bytes come from.
class Source {
 public:
  virtual ~Source() = default;

  [[nodiscard]] virtual std::string name() const = 0;

  /// The exact size, if reads may come in any order and from several threads at once. Otherwise
  /// each read must begin where the last one ended.
  [[nodiscard]] virtual std::optional<uint64_t> random_access_size() const = 0;

  /// A guess at the size, for progress and for choosing an engine.
  [[nodiscard]] virtual std::optional<uint64_t> expected_size() const {
    return random_access_size();
  }

  /// Fills `target`, and returns less only at the end.
  virtual size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) = 0;

  /// Throws if what was read may be a mix of two versions.
  virtual void check_unchanged() const {}
};

}  // namespace warpseal
