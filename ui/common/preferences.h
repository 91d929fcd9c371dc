#pragma once

#include <filesystem>
#include <string>

#include "core/engine/gpu_service.h"

namespace warpseal::ui {

enum class Appearance { system, light, dark };

/// Holds the saved settings. Every later release reads their stored names and values.
struct Preferences {
  EngineChoice engine = EngineChoice::prefer_gpu;
  int device = 0;
  std::string kernel = "tuned";
  std::string kdf = "normal";
  std::filesystem::path output_folder{};  // If empty, results go beside their originals.
  bool verify = true;
  Appearance appearance = Appearance::system;

  /// Reads the saved settings. A missing or unknown value gives its default.
  static Preferences load();
  void save() const;

  bool operator==(const Preferences&) const = default;
};

}  // namespace warpseal::ui
