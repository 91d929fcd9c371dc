#include "app/cli/progress_line.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <condition_variable>
#include <iostream>
#include <utility>

#include "app/cli/console.h"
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
    text += " [" + padded(bar, kBarWidth) + "] " +
            std::to_string(static_cast<int>(*fraction * 100)) + "%";
  }
  text += "  " + format_size(reading.pass.bytes()) + "  " + format_rate(reading.bytes_per_second);
  if (const std::optional<double> left = reading.seconds_left())
    text += "  " + format_time_left(*left);
  return text;
}

size_t terminal_columns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

ProgressLine::ProgressLine(ProgressMeter& meter, bool quiet) : meter_(meter), quiet_(quiet) {
  if (!quiet) follower_ = std::jthread([this](const std::stop_token& stop) { follow(stop); });
}

ProgressLine::~ProgressLine() {
  follower_ = {};
  erase();
  if (!quiet_) print_notices();
}

void ProgressLine::follow(const std::stop_token& stop) {
  const bool on_terminal = isatty(STDERR_FILENO) != 0;
  std::mutex mutex;
  std::condition_variable_any sleeper;
  std::unique_lock lock(mutex);
  while (!sleeper.wait_for(lock, stop, std::chrono::milliseconds(100),
                           [&] { return stop.stop_requested(); })) {
    print_notices();
    if (!on_terminal) continue;
    std::cerr << "\r" + progress_text(meter_.read()).substr(0, terminal_columns() - 1) + "\x1b[K";
    is_drawn_ = true;
  }
}

void ProgressLine::print_notices() {
  for (const std::string& notice : meter_.take_notices()) {
    erase();
    print_line(Channel::error, "warpseal: " + notice);
  }
}

void ProgressLine::erase() {
  if (std::exchange(is_drawn_, false)) std::cerr << "\r\x1b[K";
}

}  // namespace warpseal::cli
