// This file defines sources and sinks, through which all content passes.
#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <string>

#include "core/base/bytes.h"
#include "core/base/crypto.h"
#include "core/base/error.h"
#include "core/base/progress.h"

namespace warpseal {

/// An `Arrival` is what one read of a stream gave.
struct Arrival {
  /// An interrupted stream has no more to give, but is not whole.
  enum class State { goes_on, ended, interrupted };

  size_t bytes = 0;
  State state = State::goes_on;
};

/// `Patience` says how long a read of a pipe waits: until `least_bytes` are there, and from then on
/// no longer than `longest_hold`.
struct Patience {
  size_t least_bytes;
  std::chrono::milliseconds longest_hold;
};

/// A `Source` is something that bytes are read from.
class Source {
 public:
  virtual ~Source() = default;

  [[nodiscard]] virtual std::string name() const = 0;

  /// Returns the exact size, if reads may come in any order and from several threads at once.
  /// Otherwise it returns nothing, and each read must begin where the last one ended.
  [[nodiscard]] virtual std::optional<uint64_t> random_access_size() const = 0;

  /// Returns a guess at the size, for progress and for choosing an engine.
  [[nodiscard]] virtual std::optional<uint64_t> expected_size() const {
    return random_access_size();
  }

  /// Fills `target`, and returns a smaller count only at the end.
  virtual size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) = 0;

  /// Works as `read_at`, but a pipe returns what has arrived when `patience` runs out, or earlier
  /// after a stop. A read that fills `target` always says that the stream goes on.
  virtual Arrival read_arrived(uint64_t offset, MutableByteView target, Patience /*patience*/,
                               const std::stop_token& stop) {
    const size_t count = read_at(offset, target, stop);
    return {count, count < target.size() ? Arrival::State::ended : Arrival::State::goes_on};
  }

  /// Returns whether large reads wait for the drive, with no read-ahead.
  [[nodiscard]] virtual bool is_direct() const { return false; }

  /// Returns a second source of the same bytes, whose reads into aligned memory bypass the page
  /// cache. Returns null if that cannot be done, or if the bytes are cached already.
  [[nodiscard]] virtual std::unique_ptr<Source> direct_twin() const { return nullptr; }

  /// Prepares for reading again and again, for a long time: reads go through the system's cache,
  /// and go on even if other files take the source's names.
  virtual void hold_open() {}

  /// Throws if what was read may be a mix of two versions.
  virtual void check_unchanged() const {}
};

/// A `Sink` is something that bytes are written to. A sink that can take its work back does so
/// unless `commit` succeeds.
class Sink {
 public:
  virtual ~Sink() = default;

  /// Returns whether writes may come in any order and from several threads at once.
  [[nodiscard]] virtual bool random_access() const = 0;

  /// Returns false if the sink ignores its bytes, so that the engines need not deliver them.
  [[nodiscard]] virtual bool wants_bytes() const { return true; }

  /// Announces the exact final size, so that one that cannot fit is refused before the work. A sink
  /// may grow to it at once.
  virtual void expect(uint64_t /*total_bytes*/) {}
  /// Announces an estimate of the final size.
  virtual void expect_about(uint64_t /*total_bytes*/) {}
  /// Returns whether each write waits for the drive. It is known after `expect` or `expect_about`.
  [[nodiscard]] virtual bool is_direct() const { return false; }

  virtual void write_at(uint64_t offset, ByteView bytes, const std::stop_token& stop) = 0;
  /// Writes `bytes`. A direct sink then overwrites them with what it reads back from the drive.
  virtual void write_and_read_back(uint64_t offset, MutableByteView bytes,
                                   const std::stop_token& stop) {
    write_at(offset, bytes, stop);
  }
  /// Completes the output after the last write.
  virtual void commit(uint64_t total_bytes, const std::stop_token& stop) = 0;

  void write_whole(ByteView content, const std::stop_token& stop) {
    write_at(0, content, stop);
    commit(content.size(), stop);
  }
};

/// Does a `read_at` by means of `read_arrived`. Throws if the stream is interrupted.
size_t read_until_full(Source& source, uint64_t offset, MutableByteView target,
                       const std::stop_token& stop);

/// Copies all of `source` to `sink`, commits that, and returns the count.
uint64_t copy_all(Source& source, Sink& sink, ProgressSink& progress, const std::stop_token& stop);

/// Copies `bytes` from `offset` on, or else all the rest, to `sink_offset`. It does not commit.
void copy_range(Source& source, uint64_t offset, std::optional<uint64_t> bytes, Sink& sink,
                uint64_t sink_offset, ProgressSink& progress, const std::stop_token& stop);
/// Returns `count` bytes from `offset` on, or fewer at the end of the source.
Bytes read_range(Source& source, uint64_t offset, size_t count, const std::stop_token& stop);

/// A `ByteSource` reads memory that the caller keeps alive.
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

/// A `CompareSink` keeps nothing, and throws `ErrorKind::different` unless it is given exactly
/// `original`'s bytes.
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

/// A `HashingSink` takes the SHA-256 of what passes through to another sink.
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
