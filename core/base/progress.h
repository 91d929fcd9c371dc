// This file defines how a job tells of its progress, and how a front end reads that.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/base/message.h"

namespace warpseal {

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const { return Seconds(Clock::now() - start_).count(); }

  /// Returns the seconds since the last lap, or since the start.
  double lap() {
    const Clock::time_point now = Clock::now();
    return Seconds(now - std::exchange(start_, now)).count();
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  Clock::time_point start_ = Clock::now();
};

enum class Phase {
  deriving_key,
  starting_gpu,
  scanning,
  encrypting,
  decrypting,
  verifying,
  syncing,
  removing,
  protecting,
  repairing
};

/// `WorkCounts` holds plaintext bytes by engine, and the seconds that all workers together spent on
/// each stage.
struct WorkCounts {
  uint64_t gpu_bytes = 0;
  uint64_t cpu_bytes = 0;
  double read_seconds = 0;
  double cipher_seconds = 0;
  double write_seconds = 0;
  uint64_t verified_bytes = 0;  // The part of the bytes that was verified in the same pass.

  [[nodiscard]] uint64_t bytes() const { return gpu_bytes + cpu_bytes; }

  WorkCounts& operator+=(const WorkCounts& more) {
    gpu_bytes += more.gpu_bytes;
    cpu_bytes += more.cpu_bytes;
    read_seconds += more.read_seconds;
    cipher_seconds += more.cipher_seconds;
    write_seconds += more.write_seconds;
    verified_bytes += more.verified_bytes;
    return *this;
  }
};

/// A `ProgressSink` hears how a job is going, from any of its threads. This base class ignores it
/// all.
class ProgressSink {
 public:
  virtual ~ProgressSink() = default;

  /// Reports the start of a wait of unknown length.
  virtual void waiting(Phase /*phase*/) {}

  /// Reports the start of a pass over the data, which `advanced` then counts from zero.
  virtual void began(Phase /*phase*/, std::optional<uint64_t> /*expected_bytes*/) {}
  virtual void advanced(const WorkCounts& /*step*/) {}

  /// Reports something that the user should know and that does not stop the job.
  virtual void notice(const Message& /*message*/) {}
};

/// A `ProgressReading` is a snapshot of a job's progress.
struct ProgressReading {
  std::optional<Phase> phase{};
  bool is_waiting = true;
  std::optional<uint64_t> expected_bytes{};
  double bytes_per_second = 0;  // Over the last few seconds of the present pass.
  WorkCounts pass{};
  WorkCounts main_work{};  // Every pass that encrypted or decrypted.
  WorkCounts total{};      // `main_work`, and the passes that only verified.

  [[nodiscard]] std::optional<double> fraction() const;
  [[nodiscard]] std::optional<double> seconds_left() const;
};

/// A `ProgressMeter` collects progress for a front end to read at its own pace.
class ProgressMeter : public ProgressSink {
 public:
  void waiting(Phase phase) override;
  void began(Phase phase, std::optional<uint64_t> expected_bytes) override;
  void advanced(const WorkCounts& reported) override;
  void notice(const Message& message) override;

  [[nodiscard]] ProgressReading read();

  /// Returns the notices since the last call. A notice that repeats the one before it is dropped.
  [[nodiscard]] Messages take_notices();

 private:
  struct Sample {
    double seconds;
    uint64_t done_bytes;
  };

  std::mutex mutex_;
  Stopwatch clock_;
  ProgressReading reading_;
  std::deque<Sample> samples_;
  Messages notices_;
  std::optional<Message> last_notice_;
};

}  // namespace warpseal
