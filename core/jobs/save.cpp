#include "core/jobs/save.h"

#include "core/files/file_sink.h"

namespace warpseal {

void save_file(const std::filesystem::path& path, ByteView content) {
  FileSink sink(path, {.replace = true});
  sink.write_at(0, content, {});
  sink.commit(content.size(), {});
}

}  // namespace warpseal
