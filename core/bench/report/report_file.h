#pragma once

// Reports as text. Every later release reads the JSON that this one writes.

#include <filesystem>

#include "core/bench/report/report.h"

namespace warpseal::bench {

std::string to_json(const Report& report);
std::string to_csv(const Report& report);

/// Throws, saying what is wrong, on anything but a report.
Report parse_report(std::string_view json);
Report read_report(const std::filesystem::path& path);

}  // namespace warpseal::bench
