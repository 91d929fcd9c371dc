// This file is the interface between a batch and its jobs. A job that throws has changed nothing.
#pragma once

#include "core/archive/tar_reader.h"
#include "core/container/container.h"
#include "core/files/file_source.h"
#include "core/files/transaction.h"
#include "core/jobs/archive.h"
#include "core/jobs/batch.h"

namespace warpseal {

/// A `JobContext` holds what the jobs of one batch share.
struct JobContext {
  OverwriteGuard& guard;
  const PassContext& pass;
  KdfCost cost;
  std::function<bool(const Messages&)> accept_losses{};
  /// The keyrings are empty until the user has been asked.
  std::optional<Keyring> keys{};
  std::optional<Keyring> new_keys{};
  /// This is a second keyring for the secret, so that the read-back before a removal derives its
  /// key afresh. It is empty if there are only recipients.
  std::optional<Keyring> fresh_keys{};
  std::optional<Keyring> fresh_new_keys{};  // The same for the new secret.
  /// These files are deleted once every item of the batch has succeeded.
  std::vector<std::filesystem::path> notes_of_unfinished_work{};
};

/// A `Preflight` is what a job knows of itself before it has a secret.
struct Preflight {
  std::filesystem::path output{};   // Empty if it writes no file, or the archive chooses the name.
  std::optional<TreeSize> tree{};   // The size of originals that become an archive.
  std::vector<LeftOut> left_out{};  // Filled only if the whole input is left out.
  SetVersion version{};             // The files that it is to replace or change.
  /// A job that seldom needs a secret sets this to the error that it would fail with for lack of
  /// one.
  std::optional<Error> reason_for_secret{};
};

/// A `Job` is the work for one request. `Batch` knows requests only through this.
class Job {
 public:
  explicit Job(std::filesystem::path input) : input_(std::move(input)) {}
  virtual ~Job() = default;

  [[nodiscard]] const std::filesystem::path& input() const { return input_; }
  /// Returns the files that it reads, which no job of its batch may replace.
  [[nodiscard]] virtual std::vector<std::filesystem::path> files_read() const = 0;
  /// Returns false for a job that needs a secret only if its preflight gives a reason.
  [[nodiscard]] virtual bool always_needs_secret() const { return true; }
  [[nodiscard]] virtual bool removes_input() const { return false; }
  /// If its input is gone, this returns the files that an earlier run may have left in its place.
  [[nodiscard]] virtual std::vector<std::filesystem::path> results_of_earlier_run() const {
    return {};
  }
  /// Returns those of its exclusion patterns that have matched nothing so far.
  [[nodiscard]] virtual std::vector<std::string> unmatched_patterns() const { return {}; }

  /// Throws whatever can be known without a secret. It changes nothing, and reads no pipe.
  virtual Preflight preflight(JobContext& context) const = 0;
  virtual JobResult run(const Preflight& preflight, JobContext& context) const = 0;

  /// Returns `error` with a remedy, if another feature of Warpseal offers one.
  [[nodiscard]] virtual Error with_remedy(const Error& error) const = 0;

  /// Returns whether the user may choose what happens if its output exists. Only then are the next
  /// two called.
  [[nodiscard]] virtual bool can_change_output() const { return false; }
  /// Gives the user a last say before `output` is replaced.
  virtual ClashChoice confirm_replacing(const std::filesystem::path& /*output*/,
                                        BatchObserver& /*observer*/, JobContext& /*context*/) {
    return ClashChoice::replace;
  }
  virtual void change_output(const std::filesystem::path& /*output*/, ClashChoice /*choice*/) {}
  /// Returns a job that adds the input to the archive `output` instead, or null if there is none.
  [[nodiscard]] virtual std::unique_ptr<Job> as_update_of(
      const std::filesystem::path& /*output*/) const {
    return nullptr;
  }

 private:
  std::filesystem::path input_;
};

/// A `SealedFileJob` is a job whose input is a .wseal file.
class SealedFileJob : public Job {
 public:
  using Job::Job;

  /// Returns the file's volumes, its parity and its header backup.
  [[nodiscard]] std::vector<std::filesystem::path> files_read() const override;
  /// Offers `Remedy::clean` for a file that is half replaced, and `Remedy::repair` for one whose
  /// parity may mend it.
  [[nodiscard]] Error with_remedy(const Error& error) const override;

 protected:
  /// Explains an error that comes of how a sound file's parts are named. The result is empty for
  /// any other.
  [[nodiscard]] std::optional<Error> with_advice_on_names(const Error& error) const;
};

std::unique_ptr<Job> make_job(EncryptRequest request);
std::unique_ptr<Job> make_job(DecryptRequest request);
std::unique_ptr<Job> make_job(VerifyRequest request);
std::unique_ptr<Job> make_job(ListRequest request);
std::unique_ptr<Job> make_job(const OpenRequest& request);
std::unique_ptr<Job> make_job(SlotEdit edit);
std::unique_ptr<Job> make_job(UpdateRequest request);
std::unique_ptr<Job> make_job(RekeyRequest request);
std::unique_ptr<Job> make_job(ProtectRequest request);
std::unique_ptr<Job> make_job(RepairRequest request);

/// A `SealedFile` is a .wseal file on the disk, in volumes or on a pipe, with its header backup if
/// there is one.
struct SealedFile {
  /// With `is_salvaged`, missing volumes and bad sectors read as zeros, and the parity fills in for
  /// a damaged front.
  SealedFile(const std::filesystem::path& path, JobContext& context, bool is_salvaged = false);
  /// Opens just this one file, even if it is a volume.
  SealedFile(File file, const std::filesystem::path& path, JobContext& context);

  /// `HeaderClaims` is what a header says before it is authenticated. `check_header` returns it,
  /// and throws if no secret could open the file here.
  struct HeaderClaims {
    std::optional<bool> holds_archive{};
    uint64_t content_bytes = 0;  // Before any decompression.
  };
  static HeaderClaims check_header(const std::filesystem::path& path, const JobContext& context,
                                   bool is_salvaged = false);
  static HeaderClaims check_header(Source& sealed, std::optional<Header> backup,
                                   const JobContext& context);

  /// Returns the archive's content with random access, or null if it has no index that can be
  /// reached.
  std::unique_ptr<Source> indexed(const PassContext& pass);
  /// Returns the content in a form that outlives the job and its secrets.
  std::shared_ptr<const UnlockedFile> unlocked_file();
  /// Gives `consumer` all members of an archive in one pass, which checks its index too.
  WorkCounts read_members(Phase phase, TarSink::Consumer consumer);
  /// Adds the warning that is due if only a legacy secret opened the file.
  JobResult with_warning(JobResult result);

  VolumeSet volumes;
  std::shared_ptr<Source> joined;  // Null if `first` is all of it.
  std::shared_ptr<FileSource> first;
  Source& source;
  ContainerReader reader;
};

/// Opens a file, or returns null for a pipe or a terminal, whose bytes can be read only once.
std::unique_ptr<FileSource> open_if_seekable(const std::filesystem::path& path);
/// Returns whether the file is a web page with a .wseal file inside it.
bool is_attachment(const std::filesystem::path& path);
/// Returns the .wseal file inside such a page, or null for any other file.
std::unique_ptr<Source> file_attached_to(const VolumeSet& volumes, const std::stop_token& stop);
/// Returns the volumes of `path`. Throws unless they are ordinary files with their usual names.
VolumeSet regular_file_volumes(const std::filesystem::path& path);
/// Throws if only the GPU may be used, and it cannot.
void check_engine(const PassContext& pass);

/// Returns the header backup beside a file or first volume, or nothing if none can be read.
std::optional<Header> read_header_backup(const std::filesystem::path& sealed,
                                         const std::stop_token& stop);

/// Replaces the first volume with `header`, followed by its own bytes from `payload_offset` on.
void rewrite_with_header(Transaction& transaction, int64_t payload_offset, ByteView header,
                         const PassContext& pass);

/// Runs `job`, and gives `input`'s name to any failure that has none.
template <class Job>
auto with_name_in_errors(const std::filesystem::path& input, Job job) {
  try {
    return job();
  } catch (...) {
    throw current_error().about(is_standard_stream(input) ? "standard input" : input.string());
  }
}

}  // namespace warpseal
