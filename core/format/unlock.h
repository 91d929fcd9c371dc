#pragma once

// Between a batch's secret and a header's slots.

#include "core/container/header.h"
#include "core/container/keyring.h"

namespace warpseal {

/// A slot for each part of the secret.
std::vector<Slot> wrap_file_key(ByteView file_key, Content content, Keyring& keys,
                                const std::stop_token& stop,
                                std::optional<KdfCost> other_cost = {});

/// The file key, if the secret opens this slot. It may take a derivation.
std::optional<SecretBytes> try_slot(const Slot& slot, ByteView preamble, Keyring& keys,
                                    const std::stop_token& stop);

struct UnwrappedKey {
  SecretBytes file_key;
  size_t slot_index;
};

/// Tries the slots that need no new derivation first. Throws `wrong_secret` if none opens. The
/// header's MAC is left for the caller to check.
UnwrappedKey unwrap_file_key(const Header& header, Keyring& keys, const std::stop_token& stop);

}  // namespace warpseal
