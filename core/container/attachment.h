// An attachment is the web page with a .wseal file inside it, as docs/format.md defines it. Reading
// one only looks for that file, and runs nothing of the page.
#pragma once

#include <memory>

#include "core/base/io.h"

namespace warpseal {

constexpr uint64_t kMaxAttachedBytes = 100'000'000;

/// Returns `page` with the .wseal file `sealed` inside it, under `name`.
std::string make_attachment(std::string_view page, std::string_view name, ByteView sealed);

/// Returns whether `file` is an attachment. A stream never is.
bool is_attachment(Source& file, const std::stop_token& stop);

/// Returns the .wseal file inside `file`, in memory, or null if `file` is no attachment.
std::unique_ptr<Source> attached_file(Source& file, const std::stop_token& stop);

}  // namespace warpseal
