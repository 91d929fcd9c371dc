#pragma once

#include "app/python/native/arrays.h"
#include "app/python/native/keys.h"
#include "core/jobs/file_writer.h"

namespace warpseal::python {

/// Wraps a `FileWriter` for Python. Its calls run on another thread, and stop on Ctrl-C.
class Writer {
 public:
  Writer(const std::filesystem::path& path, const Keys& keys, bool replace, uint32_t mode);
  Writer(nb::callable write, const Keys& keys);

  void write(const HostBytes& bytes);
  void finish();
  std::optional<std::filesystem::path> set_aside();
  /// Writes the arrays as the whole content. If any is on a card, all are encrypted there.
  void write_whole(const std::vector<ConstArray>& arrays);

 private:
  void run(const std::function<void()>& job);

  FileContext context_;
  std::string name_;
  std::optional<FileWriter> writer_;
};

}  // namespace warpseal::python
