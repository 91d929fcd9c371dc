#pragma once

#include <functional>

#include "core/jobs/job.h"

namespace warpseal {

/// How originals go, once the output is synced, read back and found equal, and they are unchanged.
struct Removal {
  /// The batch's secret with no key derived yet, so that the read-back starts from the passphrase.
  Keyring& fresh_keys;

  /// Tells the user what metadata will not come back. False keeps the originals.
  std::function<bool(const std::vector<std::string>& losses)> accept_losses;

  /// Takes an original away, to the Trash for instance. Without it they are deleted.
  std::function<void(const std::filesystem::path&)> dispose{};
};

struct EncryptRequest {
  std::filesystem::path input;
  std::filesystem::path output;
  bool replace = false;

  /// Before the output takes its name: read it back from the drive, decrypt it with OpenSSL, and
  /// compare it with the input.
  bool verify = false;

  /// Store names inside, as for a folder, even for a single file.
  bool as_archive = false;
  std::vector<std::filesystem::path> bundled_with{};
  std::optional<Removal> removal{};
};

JobResult encrypt(const EncryptRequest& request, const JobContext& context);

}  // namespace warpseal
