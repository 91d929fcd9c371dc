#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace warpseal {

enum class Phase {
  deriving_key,
  starting_gpu,
  scanning,
  encrypting,
  decrypting,
  verifying,
  syncing
};

/// Plaintext bytes by engine, and the seconds that all workers together spent on each stage.
struct Tally {
  uint64_t gpu_bytes = 0;
  uint64_t cpu_bytes = 0;
  double read_seconds = 0;
  double cipher_seconds = 0;
  double write_seconds = 0;

  [[nodiscard]] uint64_t bytes() const { return gpu_bytes + cpu_bytes; }

  Tally& operator+=(const Tally& more) {
    gpu_bytes += more.gpu_bytes;
    cpu_bytes += more.cpu_bytes;
    read_seconds += more.read_seconds;
    cipher_seconds += more.cipher_seconds;
    write_seconds += more.write_seconds;
    return *this;
  }
};

/// Hears how a job is going, from any of its threads. This one ignores it all.
class ProgressSink {
 public:
  virtual ~ProgressSink() = default;

  /// A wait that has no measure.
  virtual void waiting(Phase /*phase*/) {}

  /// A pass over the data, which `advanced` then counts from zero.
  virtual void began(Phase /*phase*/, std::optional<uint64_t> /*expected_bytes*/) {}
  virtual void advanced(const Tally& /*step*/) {}

  /// Something that the user should know and that does not stop the job.
  virtual void notice(const std::string& /*sentence*/) {}
};

}  // namespace warpseal
