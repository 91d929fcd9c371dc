// This file defines trials and their results, and turns them into text.
#pragma once

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/base/bytes.h"
#include "core/base/messages.h"
#include "kernels/base/portable.h"

namespace warpseal::bench {

using kernels::Direction;

constexpr const char* kCommonMode = "ctr";  // Every variant has it.
constexpr const char* kFileMode = "gcm";

/// A `Scope` says what is timed: the cipher alone, with the copies to and from the card, or on
/// files.
enum class Scope { kernel, transfer, file };

/// A `Study` is a set of trials that one chart shows.
enum class Study { variants, scopes, sizes, sweep, modes, ladder, cost, frames };

// These names are in the order of their enumerations. Scripts and saved reports rely on them.
inline constexpr std::array<std::string_view, 2> kDirectionNames{"encrypt", "decrypt"};
inline constexpr std::array<std::string_view, 3> kScopeNames{"kernel", "transfer", "file"};
inline constexpr std::array<std::string_view, 8> kStudyNames{
    "variants", "scopes", "sizes", "sweep", "modes", "ladder", "cost", "frames"};

template <class Enum, size_t Count>
std::string name_in(const std::array<std::string_view, Count>& names, Enum value) {
  return std::string(names.at(static_cast<size_t>(value)));
}

template <class Enum, size_t Count>
std::optional<Enum> named_in(const std::array<std::string_view, Count>& names,
                             std::string_view name) {
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt
                              : std::optional(static_cast<Enum>(found - names.begin()));
}

inline std::string upper_case(std::string_view name) {
  std::string upper(name);
  for (char& letter : upper) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return upper;
}

/// A `FrameFormat` is a size of raw video, at three bytes a pixel.
struct FrameFormat {
  std::string_view name;
  uint64_t bytes;
};

inline constexpr std::array kFrameFormats{FrameFormat{"4K", uint64_t{3840} * 2160 * 3},
                                          FrameFormat{"8K", uint64_t{7680} * 4320 * 3}};
constexpr double kFramesPerSecond = 60;

/// A `Trial` is one combination of variant, cipher, scope and size to measure.
struct Trial {
  std::string variant;
  std::string mode = kCommonMode;
  unsigned key_bits = 256;
  Direction direction = Direction::encrypt;
  Scope scope = Scope::kernel;
  uint64_t bytes = 0;
  unsigned threads_per_block = 0;  // Zero is the variant's own choice.
  unsigned blocks_per_thread = 0;
  bool is_one_message = false;  // Otherwise many independent messages.
  Study study = Study::variants;

  bool operator==(const Trial&) const = default;

  /// Returns a name such as "AES-256-GCM".
  [[nodiscard]] std::string cipher_name() const;
};

struct Result {
  enum class Outcome { measured, wrong, skipped };

  Trial trial;
  bool on_gpu = false;
  Outcome outcome = Outcome::skipped;
  Message reason{msg::verbatim, ""};  // Why it was not measured.
  uint64_t bytes = 0;                 // Less than the trial's if that would not fit the time.
  double seconds = 0;                 // The median of the runs.
  double spread = 0;                  // Their interquartile range over their median.
  unsigned runs = 0;
  double cycles_per_byte = 0;     // Of one multiprocessor or core; zero if the clock is unknown.
  double joules_per_gb = 0;       // Of the whole card; zero if it has no counter.
  double cpu_seconds_per_gb = 0;  // Of the whole process, in the file scope.
  unsigned revision = 1;          // Of the variant's kernel.
  std::string error_code{};       // Of the reason for a skip, in a run of this process.
  double p99_seconds = 0;         // The 99th percentile of the runs, in the frames study.

  [[nodiscard]] bool is_measured() const { return outcome == Outcome::measured; }
  [[nodiscard]] double gb_per_s() const {
    return is_measured() ? static_cast<double>(bytes) / seconds / 1e9 : 0;
  }
  /// Returns how many video streams keep up if every frame takes the 99th percentile's time.
  [[nodiscard]] unsigned streams() const {
    return static_cast<unsigned>(1 / (kFramesPerSecond * p99_seconds));
  }
};

/// `Ceilings` are the machine's limits, in GB/s unless a name says otherwise. Look-ups are in 10^9
/// a second. Zero means not measured.
struct Ceilings {
  double link_one_way = 0;
  double link_both_ways = 0;  // Each way, while the other runs too.
  double card_copy = 0;
  double host_copy = 0;
  double lookups = 0;
  double drive = 0;
  double file_copy = 0;  // From the drive to the drive, through the system's cache.
  double file_copy_cpu_seconds_per_gb = 0;
  double idle_watts = 0;
};

struct MachineInfo {
  std::string gpu{};  // Empty if there is none.
  int architecture = 0;
  std::string driver{};
  std::string cpu{};
  unsigned cores = 0;
  std::string openssl{};
  std::string warpseal{};
  std::string date{};
  Ceilings ceilings{};
};

struct Report {
  MachineInfo machine{};
  std::vector<Result> results{};
};

/// Every later release reads the JSON that this one writes.
std::string to_json(const Report& report);
std::string to_csv(const Report& report);
/// These two throw, and say what is wrong, if the input is not a report.
Report parse_report(std::string_view json);
Report read_report(const std::filesystem::path& path);

/// Returns how many times faster `result` is than `variant` at the same work, or zero if the report
/// has no such result.
double speedup_over(const Report& report, const Result& result, std::string_view variant);

/// Returns the smallest size from which `tuned` in `scope` stays ahead of every CPU variant in the
/// sizes study, or only of `rival` if that is given.
std::optional<uint64_t> crossover_bytes(const Report& report, Scope scope,
                                        std::string_view rival = {});

/// Returns one plain sentence on the machine and what limits it. It is empty if nothing was
/// measured.
std::string verdict(const Report& report);

/// Returns a line such as "NVIDIA H100, Intel Xeon with 16 cores".
std::string describe(const MachineInfo& machine);

}  // namespace warpseal::bench
