#pragma once

#include "core/base/io.h"
#include "core/container/header.h"
#include "core/engine/chunk_cipher.h"
#include "core/engine/pipeline.h"
#include "core/format/unlock.h"
#include "core/jobs/job.h"

namespace warpseal {

struct SealedFile {
  Tally tally;
  uint64_t file_bytes;
};

/// Writes a whole .wseal file under a fresh file key, and leaves `sink` for the caller to commit.
SealedFile write_sealed(Source& source, Content content, Sink& sink, const JobContext& context);

/// Where an edit of `sealed`'s header keeps the old one until the new one is safe.
std::filesystem::path header_backup_path(const std::filesystem::path& sealed);

/// Opens a .wseal file in the format's order of checks: header, slot, MAC, commitment, chunks.
class SealedReader {
 public:
  /// Reads the header, which needs no secret. Given the file's `path`, it falls back on a header
  /// backup beside it.
  SealedReader(Source& source, JobContext context, const std::filesystem::path& path = {});

  [[nodiscard]] Content content() const { return headers_.front().content(); }

  /// From now on damage goes into `log`, and the work goes on.
  void salvage_into(SalvageLog& log) { salvage_ = &log; }

  struct Unlocked {
    Header header;
    UnwrappedKey key;
    StreamKey payload_key;
  };

  /// All the checks before the chunks, once.
  const Unlocked& unlock();

  /// Gives `sink` the content and commits it. `phase` is what progress calls the pass.
  Tally read_into(Sink& sink, Phase phase);

 private:
  Unlocked unlock_with(const Header& header, SalvageLog* salvage);
  void warn_of_high_cost(const Header& header) const;

  Source& source_;
  JobContext context_;
  std::vector<Header> headers_;  // The file's own, its backup, or both.
  std::optional<Error> own_header_fault_;
  std::optional<StreamStart> start_;
  std::optional<Unlocked> unlocked_;
  SalvageLog* salvage_ = nullptr;
};

}  // namespace warpseal
