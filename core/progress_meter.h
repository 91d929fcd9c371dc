#pragma once

#include <deque>
#include <mutex>
#include <vector>

#include "core/progress.h"
#include "core/stopwatch.h"

namespace warpseal {

struct ProgressReading {
  std::optional<Phase> phase{};
  bool is_waiting = true;
  std::optional<uint64_t> expected_bytes{};
  double bytes_per_second = 0;  // Over the last few seconds of the present pass.
  Tally pass{};
  Tally main_work{};  // Every pass that encrypted or decrypted.
  Tally total{};      // Those, and the ones that only verified.

  [[nodiscard]] std::optional<double> fraction() const;
  [[nodiscard]] std::optional<double> seconds_left() const;
};

/// Collects progress for a front end to read at its own pace.
class ProgressMeter : public ProgressSink {
 public:
  void waiting(Phase phase) override;
  void began(Phase phase, std::optional<uint64_t> expected_bytes) override;
  void advanced(const Tally& reported) override;
  void notice(const std::string& sentence) override;

  [[nodiscard]] ProgressReading read();

  /// The notices since the last call. A notice that repeats the one before it is dropped.
  [[nodiscard]] std::vector<std::string> take_notices();

 private:
  struct Sample {
    double seconds;
    uint64_t done_bytes;
  };

  std::mutex mutex_;
  Stopwatch clock_;
  ProgressReading reading_;
  std::deque<Sample> samples_;
  std::vector<std::string> notices_;
  std::string last_notice_;
};

}  // namespace warpseal
