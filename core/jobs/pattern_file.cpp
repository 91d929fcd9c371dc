#include "core/jobs/job.h"
#include "core/jobs/line_reader.h"

namespace warpseal {

std::vector<std::string> read_pattern_file(const std::filesystem::path& path,
                                           const std::stop_token& stop) {
  return with_name_in_errors(path, [&] {
    constexpr uint64_t kMaxBytes = 64 * kMiB;
    std::vector<std::string> patterns;
    for (LineReader reader(open_input(path), stop, kMaxBytes); !reader.has_ended();) {
      const SecretBytes text = reader.next();
      for (const std::string_view line : lines_of(text)) {
        if (!line.empty()) patterns.emplace_back(line);
      }
    }
    return patterns;
  });
}

}  // namespace warpseal
