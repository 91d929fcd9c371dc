// This file reads an original that another program gives, and that cannot be read again.
#include "core/jobs/messages.h"
#include "core/jobs/original.h"
#include "core/platform/process.h"

namespace warpseal {
namespace {

/// A stop does not end its reads at once. It first takes what has arrived, and then says that the
/// stream is interrupted. For a recording it waits for the producer to close, and says that it
/// ended.
class PipedOriginal final : public Original, Source {
 public:
  PipedOriginal(std::unique_ptr<Producer> producer, File pipe, bool is_live, std::stop_token stop)
      : producer_(std::move(producer)),
        pipe_(std::move(pipe)),
        is_live_(is_live),
        stop_(std::move(stop)) {}

  Source& source() override { return *this; }
  bool is_pipe() const override { return true; }
  bool shows_changes() const override { return false; }
  void keep_cached() override {}
  std::unique_ptr<Sink> comparer(Rereading /*rereading*/) override {
    throw Error(msg::pipe_cannot_be_verified);
  }
  Omissions omissions() const override { return {}; }
  std::optional<Error> failure_of_command() const override { return failure_; }

 private:
  static constexpr double kSecondsForProducerToClose = 3;
  /// `timeout` and systemd signal a recorder too, and a second signal would make it drop its
  /// ending.
  static constexpr double kSecondsBeforeSignallingRecorder = 2;

  std::string name() const override { return pipe_.name(); }
  std::optional<uint64_t> random_access_size() const override { return {}; }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override {
    return read_until_full(*this, offset, target, stop);
  }

  /// `abandon` is the pipeline's stop, which comes later than the job's, or when a write has
  /// failed.
  Arrival read_arrived(uint64_t offset, MutableByteView target, Patience patience,
                       const std::stop_token& abandon) override {
    throw_if_stopped(abandon);
    if (stop_.stop_requested()) return read_after_stop(offset, target, abandon);
    std::stop_source either;
    const std::stop_callback on_stop(stop_, [&] { either.request_stop(); });
    const std::stop_callback on_abandon(abandon, [&] { either.request_stop(); });
    try {
      const Arrival arrival = pipe_.read_arrived(offset, target, patience, either.get_token());
      return arrival.state == Arrival::State::ended
                 ? Arrival{arrival.bytes, judge_end(either.get_token())}
                 : arrival;
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::cancelled) throw;
      return {};
    }
  }

  Arrival::State judge_end(const std::stop_token& stop) {
    const std::optional<int> exit_code = producer_ ? producer_->await_exit(stop) : 0;
    // Ctrl-C ends the program that feeds a pipe too, and that must not pass for the content's end.
    await_pipeline_signal();
    if (stop_.stop_requested()) return state_after_stop();
    if (exit_code == 0) return Arrival::State::ended;
    if (!exit_code) return Arrival::State::interrupted;
    // Only a stream that ends can hold its last bytes, which may tell why the recorder failed.
    failure_ =
        Error(is_live_ ? msg::recorder_failed : msg::command_failed, *exit_code).about(name());
    return state_after_stop();
  }

  Arrival read_after_stop(uint64_t offset, MutableByteView target, const std::stop_token& abandon) {
    if (!since_stop_) since_stop_.emplace();
    const double delay = is_live_ && producer_ ? kSecondsBeforeSignallingRecorder : 0;
    if (producer_ && since_stop_->seconds() >= delay) producer_->ask_to_end();
    if (is_live_ && since_stop_->seconds() > delay + kSecondsForProducerToClose) {
      remarks.emplace_back(msg::recorder_cut_off);
      return {0, Arrival::State::ended};
    }
    // A producer that goes on is left behind, once all that the pipe could hold has been read.
    if (!is_live_ && bytes_since_stop_ >= kMiB) return {0, Arrival::State::interrupted};
    const std::chrono::milliseconds hold(is_live_ ? 200 : 10);
    const Arrival arrival = pipe_.read_arrived(offset, target, {0, hold}, abandon);
    bytes_since_stop_ += arrival.bytes;
    const bool is_over =
        arrival.state == Arrival::State::ended || (!is_live_ && arrival.bytes == 0);
    return {arrival.bytes, is_over ? state_after_stop() : Arrival::State::goes_on};
  }

  [[nodiscard]] Arrival::State state_after_stop() const {
    return is_live_ ? Arrival::State::ended : Arrival::State::interrupted;
  }

  std::unique_ptr<Producer> producer_;  // First, so that its pipe is closed before it is awaited.
  FileSource pipe_;
  bool is_live_;
  std::stop_token stop_;
  std::optional<Stopwatch> since_stop_;
  uint64_t bytes_since_stop_ = 0;
  std::optional<Error> failure_;
};

}  // namespace

std::unique_ptr<Original> Original::pipe(File pipe, const EncryptRequest& request,
                                         const std::stop_token& stop) {
  return std::make_unique<PipedOriginal>(nullptr, std::move(pipe), request.is_live, stop);
}

std::unique_ptr<Original> Original::command(const EncryptRequest& request,
                                            const std::stop_token& stop) {
  auto producer = std::make_unique<Producer>(request.command, request.command_gets_input
                                                                  ? Producer::Input::inherited
                                                                  : Producer::Input::none);
  File output = producer->take_output();
  return std::make_unique<PipedOriginal>(std::move(producer), std::move(output), request.is_live,
                                         stop);
}

}  // namespace warpseal
