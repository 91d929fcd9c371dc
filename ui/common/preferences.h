#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/jobs/batch.h"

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
  std::string language{};  // Such as "de" or "zh_CN". If empty, it follows the system.
  int lock_minutes = 30;   // An open archive locks when it has been idle this long. 0 means never.
  bool remembers_archives = true;
  std::vector<std::filesystem::path> recent_archives{};  // Latest first.
  bool was_told_of_traces = false;  // That other programs may keep thumbnails and copies.

  /// Reads the saved settings. A missing or unknown value gives its default.
  static Preferences load();
  void save() const;

  bool operator==(const Preferences&) const = default;
};

}  // namespace warpseal::ui
