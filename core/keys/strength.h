#pragma once

// Judging and making passphrases.

#include "core/base/secret.h"

namespace warpseal {

/// zxcvbn's estimate of the guesses needed, as a power of two.
double estimate_bits(ByteView utf8);

/// Seven words of the EFF's long list with hyphens between them, which is 90 bits.
SecretBytes generate_passphrase();

}  // namespace warpseal
