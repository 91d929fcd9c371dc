#pragma once

#include "app/cli/arguments.h"
#include "core/container/keyring.h"

namespace warpseal::cli {

/// From the files named, or else from the terminal.
Secret secret_for_opening(const Arguments& arguments, const std::stop_token& stop);

/// The same, but the terminal asks twice.
Secret secret_for_sealing(const Arguments& arguments, const std::stop_token& stop);

}  // namespace warpseal::cli
