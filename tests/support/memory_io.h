#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <mutex>

#include "core/base/io.h"

namespace warpseal::test {

/// A pipe's double insists on the order that a real pipe would silently need.
enum class Access { file, pipe };

class MemorySource final : public Source {
 public:
  explicit MemorySource(ByteView content, Access access = Access::file)
      : content_(content), access_(access) {}

  [[nodiscard]] std::string name() const override { return "memory"; }

  [[nodiscard]] std::optional<uint64_t> random_access_size() const override {
    return access_ == Access::file ? std::optional(content_.size()) : std::nullopt;
  }

  size_t read_at(uint64_t offset, MutableByteView target,
                 const std::stop_token& /*stop*/) override {
    const ByteView rest = content_.subspan(std::min(offset, content_.size()));
    const size_t count = std::min(rest.size(), target.size());
    std::copy_n(rest.begin(), count, target.begin());
    if (access_ == Access::pipe) {
      EXPECT_EQ(offset, position_);
      position_ += count;
    }
    return count;
  }

 private:
  ByteView content_;
  Access access_;
  uint64_t position_ = 0;
};

class MemorySink final : public Sink {
 public:
  explicit MemorySink(Access access = Access::file) : access_(access) {}

  [[nodiscard]] bool random_access() const override { return access_ == Access::file; }

  void write_at(uint64_t offset, ByteView bytes, const std::stop_token& /*stop*/) override {
    const std::scoped_lock lock(mutex_);
    EXPECT_TRUE(random_access() || offset == content_.size());
    content_.resize(std::max(content_.size(), offset + bytes.size()));
    std::copy(bytes.begin(), bytes.end(), content_.begin() + static_cast<ptrdiff_t>(offset));
  }

  void commit(uint64_t total_bytes, const std::stop_token& /*stop*/) override {
    EXPECT_EQ(total_bytes, content_.size());
  }

  [[nodiscard]] const Bytes& content() const { return content_; }

 private:
  Access access_;
  std::mutex mutex_;
  Bytes content_;
};

}  // namespace warpseal::test
