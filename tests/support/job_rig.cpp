#include "tests/support/job_rig.h"

#include "core/container/container.h"

namespace warpseal::test {

void WatchedProgress::waiting(Phase phase) {
  ProgressMeter::waiting(phase);
  if (on_phase) on_phase(phase);
}

void WatchedProgress::began(Phase phase, std::optional<uint64_t> expected_bytes) {
  ProgressMeter::began(phase, expected_bytes);
  if (on_phase) on_phase(phase);
}

void WatchedProgress::advanced(const Tally& step) {
  ProgressMeter::advanced(step);
  if (on_advance) on_advance();
}

Bytes JobRig::seal(ByteView plain, Access source, Access sink) {
  MemorySource input(plain, source);
  MemorySink output(sink);
  output.commit(write_sealed(input, Content::file, output, context()).file_bytes, {});
  return output.content();
}

Bytes JobRig::open(ByteView sealed, Access source, Access sink) {
  MemorySource input(sealed, source);
  MemorySink output(sink);
  SealedReader(input, context()).read_into(output, Phase::decrypting);
  return output.content();
}

std::optional<Error> error_of(const std::function<void()>& action) {
  try {
    action();
    return {};
  } catch (const Error& error) {
    return error;
  }
}

testing::AssertionResult fails_with(ErrorKind kind, std::string_view words,
                                    const std::function<void()>& action) {
  const std::optional<Error> error = error_of(action);
  if (!error) return testing::AssertionFailure() << "it succeeded";
  const std::string said = error->what() + (" " + error->hint());
  if (error->kind() == kind && said.find(words) != std::string::npos)
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << "kind " << static_cast<int>(error->kind()) << ": " << said;
}

}  // namespace warpseal::test
