#pragma once

#include <filesystem>
#include <string>

#include "core/engine/gpu_service.h"

namespace warpseal::ui {

enum class Appearance { system, light, dark };

/// The settings that persist. Their stored names and values are read by every later release.
struct Preferences {
  EngineChoice engine = EngineChoice::prefer_gpu;
  int device = 0;
  std::string kernel = "tuned";
  std::string kdf = "normal";
  std::filesystem::path output_folder{};  // Empty for beside each original.
  bool verify = true;
  Appearance appearance = Appearance::system;

  /// A missing or unknown value gives its default.
  static Preferences load();
  void save() const;

  bool operator==(const Preferences&) const = default;
};

}  // namespace warpseal::ui
