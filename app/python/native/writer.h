#pragma once

#include "app/python/native/arrays.h"
#include "app/python/native/keys.h"
#include "core/jobs/file_writer.h"

namespace warpseal::python {

/// A `FileWriter` for Python, whose calls run beside the interpreter and stop on Ctrl-C.
class Writer {
 public:
  Writer(const std::filesystem::path& path, const Keys& keys, bool replace, uint32_t mode);
  Writer(nb::callable write, const Keys& keys);

  void write(const HostBytes& bytes);
  void finish();
  std::optional<std::filesystem::path> set_aside();
  /// The arrays one after another. If any lies on a card, all are sealed there.
  void write_whole(const std::vector<ConstArray>& arrays);

 private:
  void run(const std::function<void()>& job);

  FileContext context_;
  std::string name_;
  std::optional<FileWriter> writer_;
};

}  // namespace warpseal::python
