// Between the batch and each kind of job. A job throws `Error`, having changed nothing.
#pragma once

#include "core/archive/tar_reader.h"
#include "core/container/container.h"
#include "core/files/file_source.h"
#include "core/files/transaction.h"
#include "core/jobs/batch.h"

namespace warpseal {

struct JobContext {
  Plan& plan;
  const PassContext& pass;
  KdfCost cost;
  std::function<bool(const std::vector<std::string>&)> accept_losses{};
  /// Empty until the user has been asked.
  std::optional<Keyring> keys{};
  std::optional<Keyring> new_keys{};
  /// The secret again, so that the read-back before a removal starts from the passphrase itself.
  /// Empty if there are only recipients.
  std::optional<Keyring> fresh_keys{};
  /// Files that are deleted once every item of the batch has succeeded.
  std::vector<std::filesystem::path> notes_of_unfinished_work{};
};

/// What a job knows of itself before it has a secret.
struct Forecast {
  std::filesystem::path output{};   // Empty if it writes no file, or an archive names that.
  std::optional<TreeSize> tree{};   // Of originals that become an archive.
  std::vector<LeftOut> left_out{};  // If that is all of the input.
  SetVersion version{};             // Of what it is to replace or change.
  /// For a job that seldom needs a secret: how it will fail without one.
  std::optional<Error> reason_for_secret{};
};

// `foresee` throws whatever can be known without a secret, and uses up no pipe.
Forecast foresee(const EncryptRequest& request, JobContext& context);
JobResult run_job(const EncryptRequest& request, const Forecast& forecast, JobContext& context);
Forecast foresee(const DecryptRequest& request, JobContext& context);
JobResult run_job(const DecryptRequest& request, const Forecast& forecast, JobContext& context);
Forecast foresee(const VerifyRequest& request, JobContext& context);
JobResult run_job(const VerifyRequest& request, const Forecast& forecast, JobContext& context);
Forecast foresee(const ListRequest& request, JobContext& context);
JobResult run_job(const ListRequest& request, const Forecast& forecast, JobContext& context);
Forecast foresee(const SlotEdit& edit, JobContext& context);
JobResult run_job(const SlotEdit& edit, const Forecast& forecast, JobContext& context);
Forecast foresee(const ProtectRequest& request, JobContext& context);
JobResult run_job(const ProtectRequest& request, const Forecast& forecast, JobContext& context);
Forecast foresee(const RepairRequest& request, JobContext& context);
JobResult run_job(const RepairRequest& request, const Forecast& forecast, JobContext& context);

/// A .wseal file on the disk, in volumes or on a pipe, with its header backup if there is one.
struct SealedFile {
  /// To salvage it, missing volumes and bad sectors read as zeros, and the parity fills in for a
  /// damaged front.
  SealedFile(const std::filesystem::path& path, JobContext& context, bool is_salvaged = false);
  /// Just this one file, even if it is a volume.
  SealedFile(File file, const std::filesystem::path& path, JobContext& context);

  /// What its header claims, which nothing vouches for yet. Throws if no secret could open it here.
  struct Claim {
    std::optional<bool> holds_archive{};
    uint64_t content_bytes = 0;  // As stored.
  };
  static Claim foresee(const std::filesystem::path& path, const JobContext& context,
                       bool is_salvaged = false);
  static Claim foresee(Source& sealed, std::optional<Header> backup, const JobContext& context);

  /// The archive's ranges, if it has an index that can be reached.
  std::unique_ptr<Source> indexed(const PassContext& pass);
  /// A whole pass over an archive, which checks its index too.
  Tally read_members(Phase phase, TarSink::Consumer consumer);
  /// Adds the warning that is due if only a misreading of the secret opened it.
  JobResult with_warning(JobResult result);

  VolumeSet volumes;
  std::unique_ptr<Source> joined;
  FileSource first;
  Source& source;
  ContainerReader reader;
};

/// Null for a pipe or a terminal, which a look would use up.
std::unique_ptr<FileSource> open_to_look(const std::filesystem::path& path);
/// Throws unless they are ordinary files.
VolumeSet ordinary_volumes(const std::filesystem::path& path);
Error holds_one_file();
/// Throws if only the GPU may be used, and it cannot.
void check_engine(const PassContext& pass);

/// Empty if there is none beside the file, or its first volume, that can be read.
std::optional<Header> read_header_backup(const std::filesystem::path& sealed,
                                         const std::stop_token& stop);

/// Replaces the first volume whole, by `header` and what it has from `payload_offset` on.
void rewrite_with_header(Transaction& transaction, int64_t payload_offset, ByteView header,
                         const PassContext& pass);

/// Runs `job`, and gives `input`'s name to any failure that has none.
template <class Job>
auto naming_failures(const std::filesystem::path& input, Job job) {
  try {
    return job();
  } catch (...) {
    throw current_error().about(is_standard_stream(input) ? "standard input" : input.string());
  }
}

}  // namespace warpseal
