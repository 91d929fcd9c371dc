#include "tests/support/job_rig.h"

namespace warpseal::test {

void WatchedProgress::waiting(Phase phase) {
  ProgressMeter::waiting(phase);
  if (on_phase) on_phase(phase);
}

void WatchedProgress::began(Phase phase, std::optional<uint64_t> expected_bytes) {
  ProgressMeter::began(phase, expected_bytes);
  if (on_phase) on_phase(phase);
}

void WatchedProgress::advanced(const WorkCounts& step) {
  ProgressMeter::advanced(step);
  if (on_advance) on_advance();
}

JobResult JobRig::run(Request request) {
  struct Observer final : BatchObserver {
    explicit Observer(JobRig& owner) : rig(owner) {}
    void finished(size_t /*item*/, const JobResult& given) override { result = given; }
    bool accept_losses(size_t /*item*/, const Messages& losses) override {
      return rig.accept_losses(losses);
    }
    JobRig& rig;
    JobResult result;
  } observer(*this);
  Batch{{std::move(request)},
        {.secret = keys.secret(), .new_secret = new_secret, .cost = kTrivialCost, .keyring = keys}}
      .run(observer, context());
  if (observer.result.failure) throw Error(*observer.result.failure);
  return observer.result;
}

Bytes JobRig::seal(ByteView plain, Access source, Access sink) {
  MemorySource input(plain, source);
  MemorySink output(sink);
  ContainerWriter writer(output, Content::file, keys, context());
  writer.write_from(input);
  output.commit(writer.sealed_bytes(), {});
  return output.content();
}

Bytes JobRig::open(ByteView sealed, Access source, Access sink) {
  MemorySource input(sealed, source);
  MemorySink output(sink);
  ContainerReader(input, keys, context()).read_into(output, Phase::decrypting);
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

testing::AssertionResult fails_with(const ErrorDefinition& type,
                                    const std::function<void()>& action) {
  return fails_with(type, "", action);
}

testing::AssertionResult fails_with(const ErrorDefinition& type, std::string_view value,
                                    const std::function<void()>& action) {
  const std::optional<Error> error = error_of(action);
  if (!error) return testing::AssertionFailure() << "it succeeded";
  if (error->is(type) && std::string_view(error->what()).find(value) != std::string_view::npos)
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << error->code() << ": " << error->what();
}

}  // namespace warpseal::test
