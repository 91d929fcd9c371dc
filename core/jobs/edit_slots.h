#pragma once

#include "core/jobs/job.h"

namespace warpseal {

/// What every front end says where a passphrase is changed or removed.
constexpr std::string_view kRevocationWarning =
    "Copies made before this change still open with the old passphrase or key, "
    "and whoever kept one can also open this file.";

struct SlotEdit {
  std::filesystem::path file;

  /// Each part of its secret gets a slot. One keyring for a batch means one derivation.
  Keyring* new_keys = nullptr;

  /// A new passphrase joins the old one instead of taking its place.
  bool adds = false;

  /// Otherwise the new passphrase costs what the one before it did.
  bool uses_keyring_cost = false;
  std::optional<size_t> remove_slot{};  // From 1.
};

/// Changes a file's key slots and leaves its payload alone. Interrupted at any moment, it leaves a
/// file that the old or the new secret opens.
JobResult edit_slots(const SlotEdit& edit, const JobContext& context);

}  // namespace warpseal
