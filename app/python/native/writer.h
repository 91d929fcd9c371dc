#pragma once

#include "app/python/native/arrays.h"
#include "app/python/native/keys.h"

namespace warpseal::python {

/// One new .wseal file, for one thread at a time. Destroyed unfinished, it leaves no file. After a
/// failure it must not be used again.
class Writer {
 public:
  Writer(const std::filesystem::path& path, const Keys& keys, bool replace, uint32_t mode);
  Writer(nb::callable write, const Keys& keys);

  /// Either any number of these and then `finish`, or one `write_whole`.
  void write(const HostBytes& bytes);
  void finish();
  /// Instead of `finish`, for content that may be cut short. A file gets another name, which is
  /// returned, and a stream is left without its end.
  std::optional<std::filesystem::path> set_aside();
  /// The arrays one after another. If any lies on a card, all are sealed there.
  void write_whole(const std::vector<ConstArray>& arrays);

 private:
  void run(const std::function<void(const std::stop_token&)>& job);
  void start_container(Sink& sink);
  void commit(const std::stop_token& stop);

  FileContext context_;
  std::string name_;
  std::optional<Transaction> transaction_;  // For a file.
  std::unique_ptr<Sink> stream_;            // For anything else.
  std::optional<ContainerWriter> container_;
};

}  // namespace warpseal::python
