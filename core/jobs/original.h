#pragma once

#include "core/archive/disk_members.h"
#include "core/jobs/job.h"

namespace warpseal {

/// What is being encrypted: the bytes of one file, or files and folders as an archive.
class Original {
 public:
  static std::unique_ptr<Original> file(const EncryptRequest& request, ProgressSink& progress);
  static std::unique_ptr<Original> archive(std::vector<Root> roots, const EncryptRequest& request,
                                           const Preflight& preflight, const std::stop_token& stop);
  virtual ~Original() = default;

  [[nodiscard]] virtual FileSinkOptions output_options() const { return {}; }
  virtual Source& source() = 0;
  /// Whether another program feeds it, and may have failed.
  [[nodiscard]] virtual bool is_pipe() const { return false; }
  /// Whether a change during the reading would show in its times.
  [[nodiscard]] virtual bool shows_changes() const { return true; }
  /// Before it is read, if it will be read again.
  virtual void keep_cached() = 0;
  /// A sink that insists on this content.
  virtual std::unique_ptr<Sink> comparer() = 0;
  /// Complete once the source has been read and compared.
  [[nodiscard]] virtual Omissions omissions() const = 0;

  Messages remarks;
};

}  // namespace warpseal
