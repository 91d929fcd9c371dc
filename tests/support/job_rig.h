#pragma once

#include <gtest/gtest.h>

#include "core/container/container.h"
#include "core/jobs/batch.h"
#include "core/jobs/messages.h"
#include "tests/support/fake_device.h"
#include "tests/support/memory_io.h"

namespace warpseal {

inline void PrintTo(const Message& message, std::ostream* stream) {
  *stream << message.text();
}

}  // namespace warpseal

namespace warpseal::test {

/// The least that Argon2 accepts.
constexpr KdfCost kTrivialCost{8, 1, 1};

inline Secret passphrase_secret(std::string_view text = "correct horse") {
  return {Passphrase(bytes_of(text))};
}

/// A meter that can also act in the middle of a job.
class WatchedProgress final : public ProgressMeter {
 public:
  std::function<void(Phase)> on_phase{};
  std::function<void()> on_advance{};

  void waiting(Phase phase) override;
  void began(Phase phase, std::optional<uint64_t> expected_bytes) override;
  void advanced(const WorkCounts& step) override;
};

/// All that a job needs, with a fake card.
struct JobRig {
  explicit JobRig(EngineChoice choice = EngineChoice::cpu, Secret secret = passphrase_secret())
      : engine(choice), keys(std::move(secret), kTrivialCost) {}

  EngineChoice engine;
  Keyring keys;
  FakeCard card;
  GpuService gpu{{}, card.opener()};
  WatchedProgress progress;
  std::stop_source stop;

  Secret new_secret;
  std::function<bool(const Messages&)> accept_losses = [](auto&) { return true; };

  PassContext context() { return {gpu, engine, progress, stop.get_token()}; }

  /// A batch of one, which throws its failure.
  JobResult run(Request request);
  JobResult encrypt(const EncryptRequest& request) { return run(request); }
  JobResult decrypt(const DecryptRequest& request) { return run(request); }
  JobResult verify(const VerifyRequest& request) { return run(request); }

  Bytes seal(ByteView plain, Access source = Access::file, Access sink = Access::file);
  Bytes open(ByteView sealed, Access source = Access::file, Access sink = Access::file);
};

/// What `action` throws, if it throws.
std::optional<Error> error_of(const std::function<void()>& action);

/// Succeeds if `action` throws this error. A `value`, such as a name or an offset, must be in it
/// too.
testing::AssertionResult fails_with(const ErrorDefinition& type,
                                    const std::function<void()>& action);
testing::AssertionResult fails_with(const ErrorDefinition& type, std::string_view value,
                                    const std::function<void()>& action);

}  // namespace warpseal::test
