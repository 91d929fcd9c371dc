// The secrets of a call, and the keys that this process has derived.
#pragma once

#include <filesystem>

#include "app/python/native/caller.h"
#include "core/jobs/credentials.h"

namespace warpseal::python {

struct Keys {
  using OptionalPath = std::optional<std::filesystem::path>;

  /// With a `kdf` they are for writing.
  static Keys of(const std::optional<nb::bytes>& passphrase, const OptionalPath& key_file,
                 const OptionalPath& identity, const std::vector<std::string>& recipients,
                 const std::optional<std::string>& kdf);

  Keyring ring;
  std::vector<std::filesystem::path> files;
};

void forget_keys();
/// For a forked child, where a derivation that was under way would never end.
void abandon_keys();

/// What the core wants around one file. Its own passes keep to OpenSSL.
struct FileContext {
  Caller caller;
  std::stop_source stop;
  GpuService no_gpu;
  ProgressMeter progress;

  PassContext pass{no_gpu, EngineChoice::cpu, progress, stop.get_token()};
};

}  // namespace warpseal::python
