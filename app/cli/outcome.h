// These functions word errors for the command line: a remedy becomes a flag, and JSON gets codes.
#pragma once

#include <nlohmann/json.hpp>

#include "core/base/error.h"

namespace warpseal::cli {

/// Returns the sentence that names the flag or the command for the error's remedy.
std::string remedy_text(const Error& error);

/// Sets the keys "ok", "error", "error_code" and "remedy" of a line of JSON.
void add_outcome(nlohmann::ordered_json& line, const std::optional<Error>& error);

std::vector<std::string> texts_of(const Messages& messages);
std::vector<std::string_view> codes_of(const Messages& messages);

}  // namespace warpseal::cli
