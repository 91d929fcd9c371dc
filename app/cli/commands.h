#pragma once

#include "app/cli/arguments.h"

namespace warpseal::cli {

int run_encrypt(const Arguments& arguments, const std::stop_token& stop);
int run_decrypt(const Arguments& arguments, const std::stop_token& stop);
int run_verify(const Arguments& arguments, const std::stop_token& stop);
int run_compare(const Arguments& arguments, const std::stop_token& stop);
int run_list(const Arguments& arguments, const std::stop_token& stop);
int run_passwd(const Arguments& arguments, const std::stop_token& stop);
int run_keygen(const Arguments& arguments, const std::stop_token& stop);
int run_clean(const Arguments& arguments, const std::stop_token& stop);
int run_info(const Arguments& arguments, const std::stop_token& stop);
int run_devices(const Arguments& arguments, const std::stop_token& stop);
int run_bench(const Arguments& arguments, const std::stop_token& stop);
int run_selftest(const Arguments& arguments, const std::stop_token& stop);

}  // namespace warpseal::cli
