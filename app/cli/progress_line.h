#pragma once

#include <thread>

#include "core/base/progress.h"

namespace warpseal::cli {

/// While it lives, prints a job's notices, and keeps a bar on standard error if that is a terminal.
class ProgressLine {
 public:
  ProgressLine(ProgressMeter& meter, bool quiet);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

 private:
  void follow(const std::stop_token& stop);
  void print_notices();
  void erase();

  ProgressMeter& meter_;
  bool quiet_;
  bool is_drawn_ = false;
  std::jthread follower_;
};

}  // namespace warpseal::cli
