// This file holds the secrets of a call, and the keys that this process has derived.
#pragma once

#include <filesystem>

#include "app/python/native/caller.h"
#include "core/jobs/credentials.h"

namespace warpseal::python {

struct Keys {
  using OptionalPath = std::optional<std::filesystem::path>;

  /// Reads the given secrets. They are for writing if `kdf` is set, and otherwise for reading.
  static Keys of(const std::optional<nb::bytes>& passphrase, const OptionalPath& key_file,
                 const OptionalPath& identity, const std::vector<std::string>& recipients,
                 const std::optional<std::string>& kdf);

  Keyring ring;
  std::vector<std::filesystem::path> files;
};

/// Wipes the cached passphrases and keys. Open files keep theirs.
void forget_keys();
/// Starts a new cache without touching the old one. A forked child calls it, since a derivation
/// that was under way in the parent would never end there.
void abandon_keys();

/// Holds what the core needs to work on one file. Its passes use OpenSSL, never the GPU.
struct FileContext {
  Caller caller;
  std::stop_source stop;
  GpuService no_gpu;
  ProgressMeter progress;
  bool reads_through_python = false;

  PassContext pass{no_gpu, EngineChoice::cpu, progress, stop.get_token()};
};

}  // namespace warpseal::python
