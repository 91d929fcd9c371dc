#pragma once

#include <memory>
#include <set>

#include "core/archive/tree.h"
#include "core/container/header.h"
#include "core/files/file_sink.h"
#include "core/jobs/encrypt.h"

namespace warpseal {

/// What an original has that its .wseal file will not give back.
struct Omissions {
  std::vector<std::string> skipped;  // Sockets and devices.
  std::set<std::string> metadata;    // Kinds of it, in words.
  std::string in_use{};              // A single file that a program is still writing.
};

/// What is being encrypted: the bytes of one file, or files and folders as an archive.
class Original {
 public:
  /// Throws if the request's output would overwrite it or lie inside it.
  static std::unique_ptr<Original> of(const EncryptRequest& request, const JobContext& context);

  virtual ~Original() = default;

  [[nodiscard]] virtual Content content() const = 0;
  [[nodiscard]] virtual FileSinkOptions output_options() const = 0;
  [[nodiscard]] virtual bool can_read_again() const = 0;
  virtual Source& source() = 0;

  /// A sink that insists on this content.
  virtual std::unique_ptr<Sink> comparer() = 0;

  /// Complete once the source has been read.
  [[nodiscard]] virtual Omissions omissions() const = 0;
};

/// The request's inputs with their names in an archive. Throws if two would share one.
std::vector<Root> roots_of(const EncryptRequest& request);

}  // namespace warpseal
