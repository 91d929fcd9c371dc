#pragma once

#include "app/cli/arguments.h"

namespace warpseal::cli {

constexpr int kSuccess = 0;
constexpr int kFailure = 1;
constexpr int kUsage = 2;
constexpr int kWrongSecret = 3;
constexpr int kDamaged = 4;
constexpr int kDifferent = 5;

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

int run_encrypt(const Arguments& arguments, const std::stop_token& stop);
int run_decrypt(const Arguments& arguments, const std::stop_token& stop);
int run_verify(const Arguments& arguments, const std::stop_token& stop);
int run_protect(const Arguments& arguments, const std::stop_token& stop);
int run_repair(const Arguments& arguments, const std::stop_token& stop);
int run_compare(const Arguments& arguments, const std::stop_token& stop);
int run_list(const Arguments& arguments, const std::stop_token& stop);
int run_mount(const Arguments& arguments, const std::stop_token& stop);
int run_update(const Arguments& arguments, const std::stop_token& stop);
int run_rekey(const Arguments& arguments, const std::stop_token& stop);
int run_passwd(const Arguments& arguments, const std::stop_token& stop);
int run_keygen(const Arguments& arguments, const std::stop_token& stop);
int run_clean(const Arguments& arguments, const std::stop_token& stop);
int run_info(const Arguments& arguments, const std::stop_token& stop);
int run_devices(const Arguments& arguments, const std::stop_token& stop);
int run_bench(const Arguments& arguments, const std::stop_token& stop);
int run_selftest(const Arguments& arguments, const std::stop_token& stop);

}  // namespace warpseal::cli
