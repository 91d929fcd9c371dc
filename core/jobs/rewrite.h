// This file has what `update` and `rekey` share: writing the only copy anew, and replacing it once
// the new one has been proved.
#pragma once

#include "core/jobs/job.h"

namespace warpseal {

/// A `Rewrite` is one transaction that replaces a .wseal file by its next version. Volumes, parity,
/// mode and owner carry over.
class Rewrite {
 public:
  struct NewContent {
    Source& source;
    /// This is given the new file as it is read back, and throws unless that holds the right
    /// content.
    std::function<void(ContainerReader&)> compare;
    uint64_t least_bytes;  // What the content will take at least, once it is stored.
    std::optional<int> compression_level{};
    std::optional<FileTime> modified{};
    std::optional<uint64_t> volume_bytes{};  // By default, what the old volumes have.
    std::function<void()> before_writing{};  // This runs once there is known to be room.
  };

  /// Throws unless the file is still the `planned` version.
  Rewrite(const std::filesystem::path& input, const SetVersion& planned, JobContext& context);

  [[nodiscard]] const Transaction& transaction() const { return transaction_; }
  /// Returns the old header as it was read, which may be a backup. It is not authenticated.
  [[nodiscard]] const Header& claimed_header() const {
    return old_reader_.value().claimed_header();
  }
  /// Opens the old file, and returns its reader. It throws `wrong_secret` unless `keys` open it.
  ContainerReader& unlock(Keyring& keys);
  /// Returns the old file for random access. Let go of it before `commit`.
  std::shared_ptr<const UnlockedFile> old_file();

  /// Writes the new file and its parity, and reads the file back from the drive with `proof_keys`
  /// and OpenSSL. Nothing is visible yet.
  JobResult write(const KeptKeys& keys, Keyring& proof_keys, const NewContent& content);
  void commit();

 private:
  [[nodiscard]] std::optional<uint64_t> old_volume_bytes() const;
  void check_room(uint64_t sealed_bytes, std::optional<uint64_t> volume_bytes) const;
  void prove(const KeptKeys& keys, Keyring& proof_keys, const NewContent& content);

  JobContext& context_;
  Transaction transaction_;
  std::shared_ptr<Source> old_source_;
  std::optional<ContainerReader> old_reader_;
};

/// A `RewriteJob` is a job that runs a `Rewrite` of its input.
class RewriteJob : public SealedFileJob {
 public:
  using SealedFileJob::SealedFileJob;

  /// The file itself is left out, since this job replaces it.
  [[nodiscard]] std::vector<std::filesystem::path> files_read() const override { return {}; }
  [[nodiscard]] Error with_remedy(const Error& error) const override;
  Preflight preflight(JobContext& context) const override;
};

}  // namespace warpseal
