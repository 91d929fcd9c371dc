#include <condition_variable>

#include "app/cli/console.h"
#include "app/cli/report.h"
#include "core/base/text.h"

namespace warpseal::cli {
namespace {

std::string phase_label(Phase phase) {
  switch (phase) {
    case Phase::deriving_key:
      return "Deriving the key";
    case Phase::starting_gpu:
      return "Starting the GPU";
    case Phase::scanning:
      return "Scanning";
    case Phase::encrypting:
      return "Encrypting";
    case Phase::decrypting:
      return "Decrypting";
    case Phase::verifying:
      return "Verifying";
    case Phase::removing:
      return "Removing the original";
    case Phase::protecting:
      return "Making parity";
    case Phase::repairing:
      return "Repairing";
    case Phase::syncing:
      break;
  }
  return "Finishing";
}

std::string progress_text(const ProgressReading& reading) {
  constexpr size_t kBarWidth = 24;
  if (!reading.phase) return {};
  std::string text = phase_label(*reading.phase);
  if (reading.is_waiting) return text + "...";
  if (const std::optional<double> fraction = reading.fraction()) {
    const std::string bar(static_cast<size_t>(*fraction * kBarWidth), '#');
    text += fmt::format(" [{:{}}] {}%", bar, kBarWidth, static_cast<int>(*fraction * 100));
  }
  text += "  " + format_size(reading.pass.bytes()) + "  " + format_rate(reading.bytes_per_second);
  if (const std::optional<double> left = reading.seconds_left())
    text += "  " + format_seconds(*left) + " left";
  return text;
}

}  // namespace

ProgressLine::ProgressLine(ProgressMeter& meter, bool quiet) : meter_(meter), quiet_(quiet) {
  try {
    if (!quiet) follower_ = std::jthread([this](const std::stop_token& stop) { follow(stop); });
  } catch (const std::system_error&) {
    // No thread could be started, so the job runs without a progress bar.
  }
}

ProgressLine::~ProgressLine() {
  follower_ = {};
  show_status("");
  if (!quiet_) print_notices();
}

void ProgressLine::follow(const std::stop_token& stop) {
  std::mutex mutex;
  std::condition_variable_any sleeper;
  std::unique_lock lock(mutex);
  while (!sleeper.wait_for(lock, stop, std::chrono::milliseconds(100),
                           [&] { return stop.stop_requested(); })) {
    print_notices();
    show_status(progress_text(meter_.read()));
  }
}

void ProgressLine::print_notices() {
  for (const Message& notice : meter_.take_notices()) print_notice(notice);
}

}  // namespace warpseal::cli
