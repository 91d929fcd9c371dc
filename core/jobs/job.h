// Between the batch and each kind of job. A job throws `Error`, having changed nothing.
#pragma once

#include "core/container/container.h"
#include "core/files/file_source.h"
#include "core/files/plan.h"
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
  std::optional<Keyring> fresh_keys{};
};

/// What a job knows of itself before it has a secret.
struct Forecast {
  std::filesystem::path output{};  // Empty if it writes no file, or an archive names that.
  std::optional<TreeSize> tree{};  // Of originals that become an archive.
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

/// A .wseal file on the disk or a pipe, with the header backup beside it if there is one.
struct SealedFile {
  SealedFile(File file, const std::filesystem::path& path, JobContext& context);
  SealedFile(const std::filesystem::path& path, JobContext& context)
      : SealedFile(open_input(path), path, context) {}

  /// What its header claims, which nothing vouches for yet. Throws if no secret could open it here.
  struct Claim {
    std::optional<Content> content{};
    uint64_t content_bytes = 0;
  };
  static Claim foresee(const std::filesystem::path& path, const JobContext& context);

  /// Adds the warning that is due if only a misreading of the secret opened it.
  JobResult with_warning(JobResult result);

  FileSource source;
  ContainerReader reader;
};

/// Null for a pipe or a terminal, which a look would use up.
std::unique_ptr<FileSource> open_to_look(const std::filesystem::path& path);
Error holds_one_file();

/// Decrypts an archive into files and folders, or one member of it into a stream.
JobResult extract(const DecryptRequest& request, const std::filesystem::path& output,
                  bool is_stream, SealedFile& sealed, JobContext& context);

/// Runs `job`, and gives `input`'s name to any failure that has none.
template <class Job>
auto naming_failures(const std::filesystem::path& input, Job job) {
  try {
    return job();
  } catch (...) {
    throw current_error().about(is_standard_stream(input) ? "standard input" : input.native());
  }
}

}  // namespace warpseal
