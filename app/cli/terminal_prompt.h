#pragma once

#include <stop_token>
#include <string_view>

#include "core/container/passphrase.h"

namespace warpseal::cli {

/// Asks on the controlling terminal, without echo. With no terminal that is a usage error.
Passphrase ask_passphrase(std::string_view prompt, const std::stop_token& stop);

/// Warns that it cannot be recovered, and asks twice.
Passphrase ask_new_passphrase(const std::stop_token& stop);

}  // namespace warpseal::cli
