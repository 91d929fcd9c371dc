#pragma once

#include "core/base/error.h"

namespace warpseal::cli {

constexpr int kSuccess = 0;
constexpr int kFailure = 1;
constexpr int kUsage = 2;
constexpr int kWrongSecret = 3;
constexpr int kDamaged = 4;
constexpr int kDifferent = 5;
constexpr int kSignalBase = 128;

constexpr int exit_code_for(ErrorKind kind) {
  switch (kind) {
    case ErrorKind::usage:
      return kUsage;
    case ErrorKind::wrong_secret:
      return kWrongSecret;
    case ErrorKind::damaged:
      return kDamaged;
    case ErrorKind::different:
      return kDifferent;
    default:
      return kFailure;
  }
}

}  // namespace warpseal::cli
