// Where bytes come from and where they go.
#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "core/base/bytes.h"
#include "core/base/crypto.h"
#include "core/base/error.h"
#include "core/base/progress.h"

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

  /// Whether large reads wait for the drive, with no read-ahead.
  [[nodiscard]] virtual bool is_direct() const { return false; }

  /// Throws if what was read may be a mix of two versions.
  virtual void check_unchanged() const {}
};

/// Where bytes go. A sink that can take its work back does so unless `commit` succeeds.
class Sink {
 public:
  virtual ~Sink() = default;

  /// Whether writes may come in any order and from several threads at once.
  [[nodiscard]] virtual bool random_access() const = 0;

  /// False spares the engines from delivering bytes that nobody looks at.
  [[nodiscard]] virtual bool wants_bytes() const { return true; }

  /// Announces the exact final size, so that one that cannot fit is refused before the work. A sink
  /// may grow to it at once.
  virtual void expect(uint64_t /*total_bytes*/) {}
  virtual void expect_about(uint64_t /*total_bytes*/) {}
  /// Whether each write waits for the drive. It is known after either announcement.
  [[nodiscard]] virtual bool is_direct() const { return false; }

  virtual void write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) = 0;
  /// A direct sink leaves in `bytes` what the drive then gives back.
  virtual void write_and_read_back(uint64_t offset, MutableByteView bytes,
                                   const std::stop_token& stop) {
    write_at(offset, bytes, stop);
  }
  virtual void commit(uint64_t total_bytes, const std::stop_token& stop) = 0;

  void write_whole(ByteView content, const std::stop_token& stop) {
    write_at(0, content, stop);
    commit(content.size(), stop);
  }
};

/// Copies all of `source` to `sink`, commits that, and returns the count.
uint64_t copy_all(Source& source, Sink& sink, ProgressSink& progress, const std::stop_token& stop);

/// `bytes` from `offset` on, or else all the rest, to `sink_offset`. Nothing is committed.
void copy_range(Source& source, uint64_t offset, std::optional<uint64_t> bytes, Sink& sink,
                uint64_t sink_offset, ProgressSink& progress, const std::stop_token& stop);
/// Less than `count` only at the end.
Bytes read_range(Source& source, uint64_t offset, size_t count, const std::stop_token& stop);

/// Bytes that someone else keeps in memory.
class ByteSource final : public Source {
 public:
  explicit ByteSource(ByteView bytes) : bytes_(bytes) {}
  [[nodiscard]] std::string name() const override { return {}; }
  [[nodiscard]] std::optional<uint64_t> random_access_size() const override {
    return bytes_.size();
  }
  size_t read_at(uint64_t offset, MutableByteView target,
                 const std::stop_token& /*stop*/) override {
    return copy_bytes(bytes_.subspan(std::min<uint64_t>(offset, bytes_.size())), target);
  }

 private:
  ByteView bytes_;
};

class NullSink final : public Sink {
 public:
  [[nodiscard]] bool random_access() const override { return true; }
  [[nodiscard]] bool wants_bytes() const override { return false; }
  void write_at(uint64_t /*offset*/, ByteView /*bytes*/, const std::stop_token& /*stop*/) override {
  }
  void commit(uint64_t /*total_bytes*/, const std::stop_token& /*stop*/) override {}
};

/// Keeps nothing, and throws `ErrorKind::different` unless it is given exactly `original`'s bytes.
class CompareSink final : public Sink {
 public:
  explicit CompareSink(Source& original) : original_(original) {}

  [[nodiscard]] bool random_access() const override;
  void write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) override;
  void commit(uint64_t total_bytes, const std::stop_token& stop) override;

 private:
  [[nodiscard]] Error difference(const ErrorType<2>& type, uint64_t offset) const;

  Source& original_;
};

/// Takes the SHA-256 of what passes through to another sink.
class HashingSink final : public Sink {
 public:
  explicit HashingSink(Sink& inner) : inner_(inner) {}

  [[nodiscard]] bool random_access() const override { return false; }

  void write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) override {
    hash_.add(bytes);
    inner_.write_at(offset, bytes, stop);
  }

  void commit(uint64_t total_bytes, const std::stop_token& stop) override {
    inner_.commit(total_bytes, stop);
  }

  Sha256::Digest finish() { return hash_.finish(); }

 private:
  Sink& inner_;
  Sha256 hash_;
};

}  // namespace warpseal
