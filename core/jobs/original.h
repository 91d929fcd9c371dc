#pragma once

#include "core/archive/disk_members.h"
#include "core/archive/tree_compare.h"
#include "core/jobs/job.h"

namespace warpseal {

/// An `Original` is what is being encrypted: the bytes of one file, of a pipe or of a command, or
/// files and folders as an archive.
class Original {
 public:
  /// Opens the request's input, which may turn out to be a pipe.
  static std::unique_ptr<Original> file(const EncryptRequest& request, ProgressSink& progress,
                                        const std::stop_token& stop);
  static std::unique_ptr<Original> pipe(File pipe, const EncryptRequest& request,
                                        const std::stop_token& stop);
  static std::unique_ptr<Original> command(const EncryptRequest& request,
                                           const std::stop_token& stop);
  static std::unique_ptr<Original> archive(std::vector<Root> roots, const EncryptRequest& request,
                                           const Preflight& preflight, const std::stop_token& stop);
  virtual ~Original() = default;

  [[nodiscard]] virtual FileSinkOptions output_options() const { return {}; }
  virtual Source& source() = 0;
  /// Returns whether another program feeds it, and may have failed.
  [[nodiscard]] virtual bool is_pipe() const { return false; }
  /// Returns the failure of its command, if that is why its source gave no more.
  [[nodiscard]] virtual std::optional<Error> failure_of_command() const { return {}; }
  /// Returns whether a change during the reading would show in its times.
  [[nodiscard]] virtual bool shows_changes() const { return true; }
  /// Keeps the content in the page cache for a second pass. Call it before the first read.
  virtual void keep_cached() = 0;
  /// Lets even files of a few megabytes bypass the page cache. Call it before the first read.
  virtual void read_directly() {}
  /// Returns a sink that throws `different` unless it is given this content.
  virtual std::unique_ptr<Sink> comparer(Rereading rereading) = 0;
  /// Returns what was not stored. It is complete once the source has been read and compared.
  [[nodiscard]] virtual Omissions omissions() const = 0;

  Messages remarks;
};

/// Adds what was not stored to the remarks of `result`.
void report_omissions(const Omissions& omissions, const WalkOptions& walk, JobResult& result);

}  // namespace warpseal
