// This is what a front end calls to have files encrypted, opened or changed.
#pragma once

#include <variant>

#include "core/archive/edited_tree.h"
#include "core/engine/engine_plan.h"
#include "core/jobs/credentials.h"

namespace warpseal {

// A path of "-" is standard input or output. Without an `output` the result is named after the
// input, and goes into `folder` or else beside the input. Any volume stands for its whole file.

class Archive;

constexpr int kDefaultCompressionLevel = 3;
constexpr int kMaxCompressionLevel = 19;
constexpr double kDefaultParityPercent = 5;
constexpr uint64_t kMinVolumeBytes = 4 * kKiB;
constexpr uint64_t kVolumeBytesForFat32 = 4000 * kMiB;

struct EncryptRequest {
  std::filesystem::path input;
  std::filesystem::path output{};
  bool replace = false;
  std::filesystem::path folder{};
  /// If this is set, the output is read back from the drive and compared with the input before it
  /// takes its name.
  bool verify = false;
  bool is_bundle = false;
  std::vector<std::filesystem::path> bundled_with{};
  bool hides_name = false;
  /// The originals are removed only if they are unchanged, and the output has been synced and
  /// verified.
  bool removes_originals = false;
  /// This takes an original away, to the Trash for instance. Without it they are deleted.
  std::function<void(const std::filesystem::path&)> dispose{};
  std::optional<int> compression_level{};
  /// This cuts the result into NAME.001 and so on. A file too large for FAT32 fails with
  /// `std::errc::file_too_large`.
  std::optional<uint64_t> volume_bytes{};
  std::optional<double> parity_percent{};
  /// Whatever the walk leaves out is never removed.
  WalkOptions walk{};
  /// If given, these open the file that is replaced, and all of its keys open the new one too.
  std::optional<Keyring> old_keys{};
  /// If given, this is run, and its standard output takes the place of `input`, which must be "-".
  /// The result is whole only if it exits with 0.
  std::vector<std::string> command{};
  bool command_gets_input = false;
  /// For a recording from a pipe: the result grows under its own name, and a stop ends it whole.
  bool is_live = false;
};

struct DecryptRequest {
  std::filesystem::path input;
  std::filesystem::path output{};
  bool replace = false;
  std::filesystem::path folder{};
  /// This selects members of an archive, with all below them. Each is an exact name, or else a
  /// glob. One exact name becomes the result itself. Otherwise the members keep the folders above
  /// them.
  std::vector<std::string> only{};
  /// This keeps what is still authentic, under a name that ends in ".partial": a file with zeros in
  /// the gaps, or a tar file of the surviving members. The result's `partial_failure` lists what is
  /// lost.
  bool salvage = false;
  bool unpacks_salvage = false;  // Into a folder, instead of the tar file.
  /// If the caller has `input` open already, `only` is taken from this, and no secret is needed.
  std::shared_ptr<const Archive> archive{};
  /// If this is set, the members go into `folder` under their whole paths, beside what is there.
  bool merges = false;
};

/// A `VerifyRequest` checks every tag and writes nothing.
struct VerifyRequest {
  std::filesystem::path input;
  /// If given, the content must equal this. For a bundle it is the folder that holds the items.
  std::filesystem::path original{};
  bool wants_sha256 = false;
  WalkOptions walk{};  // How to walk the original.
};

/// A `ListRequest` gives `listed` each member, perhaps on another thread. It checks only the index
/// if there is one, and otherwise the whole file.
struct ListRequest {
  std::filesystem::path input;
  std::function<void(const Member&)> listed;
};

/// An `OpenRequest` unlocks a file and reads its index. The result's `archive` then stays usable
/// without a secret.
struct OpenRequest {
  std::filesystem::path input;
};

/// A `SlotEdit` gives each part of the batch's new secret a slot, and leaves the payload alone.
/// Interrupted at any moment, it leaves a file that the old or the new secret opens.
struct SlotEdit {
  std::filesystem::path input;
  bool replaces_passphrase = false;
  bool uses_batch_cost = false;         // Otherwise a new passphrase costs what the old one did.
  std::optional<size_t> remove_slot{};  // Counted from 1.
  /// If this is set, the edit may leave only recipients only if one of those opened the file.
  bool keeps_a_proven_key = false;
};

/// An `UpdateRequest` writes an archive anew with some changes. All of its keys go on working. For
/// a lone file, the one change must add a file, which becomes its content.
struct UpdateRequest {
  std::filesystem::path input;
  std::vector<MemberChange> changes;
  /// If given, this member must be a folder before anything is added.
  std::string into{};
  WalkOptions walk{};
  /// A file does not record these two. It stays compressed, or in volumes, only if it was.
  int compression_level = kDefaultCompressionLevel;
  std::optional<uint64_t> volume_bytes{};
  bool replaces_other_file = false;  // A lone file may get the content of a file of another name.
  /// Set this if the user may think that the secrets given become the file's keys.
  bool refuses_unknown_secret = false;
};

/// A `RekeyRequest` writes a file anew with a fresh file key, which only the batch's new secret
/// opens.
struct RekeyRequest {
  std::filesystem::path input;
  bool uses_batch_cost = false;  // Otherwise a new passphrase costs what the old one did.
  bool may_drop_recovery_key = false;
  bool refuses_same_passphrase = false;
};

/// A `ProtectRequest` writes FILE.parity. It needs a secret only where a set of volumes may lack
/// its last ones.
struct ProtectRequest {
  std::filesystem::path input;
  double percent = kDefaultParityPercent;  // From 1 to 100.
  bool replaces_parity = false;
  bool skips_existing_parity = false;  // If the file has its own parity already, that stays.
  bool checks_skipped_parity = false;  // As a `RepairRequest` that only checks.
};

/// A `RepairRequest` mends a file and its parity in place, and tells what it did in the result's
/// remarks. What it cannot mend, or only found, is the result's `partial_failure`. It needs a
/// secret only where the file's keys seem to have changed apart from the parity.
struct RepairRequest {
  std::filesystem::path input;
  bool only_checks = false;
};

using Request =
    std::variant<EncryptRequest, DecryptRequest, VerifyRequest, ListRequest, OpenRequest, SlotEdit,
                 UpdateRequest, RekeyRequest, ProtectRequest, RepairRequest>;

/// A `JobResult` tells what became of one request.
struct JobResult {
  std::filesystem::path output{};
  WorkCounts counts{};
  bool compared = false;  // The encrypted file was decrypted and found equal to its original.
  Messages remarks{};
  bool removed_original = false;
  std::string sha256{};
  std::optional<Error>
      partial_failure{};           // The output exists, but not all that was asked was done.
  std::optional<Error> failure{};  // Nothing was changed.
  double seconds = 0;
  double cpu_seconds = 0;
  std::vector<std::string> left_out{};  // Excluded or unreadable.
  std::vector<std::string> changed{};   // Stored, but perhaps not as they ever were.
  bool wants_secret = false;  // A repair or new parity failed for lack of the right secret.
  bool was_updated = false;
  std::shared_ptr<const Archive> archive{};  // Only an `OpenRequest` gives one.
  /// Opening and updating give this, so that later batches can open the file with no passphrase.
  SecretBytes file_key{};

  [[nodiscard]] bool has_remedy(Remedy remedy) const {
    return problem() && problem()->remedy() == remedy;
  }
  /// Returns the failure, or else the partial failure, if there is one.
  [[nodiscard]] const std::optional<Error>& problem() const {
    return failure ? failure : partial_failure;
  }
};

/// `update` adds a folder to the archive that has its name.
enum class ClashChoice { refuse, keep_both, replace, update };

/// A `KeyLoss` counts the keys of a file that would not open the one that replaces it.
struct KeyLoss {
  size_t passphrases = 0;
  size_t recovery_keys = 0;
  size_t recipients = 0;  // Slots do not name their recipients, so all of them count.
  bool can_be_kept = false;
  bool needs_old_secret = false;  // Set if the batch's own secret does not open the file.
  bool was_old_secret_wrong = false;

  [[nodiscard]] bool is_empty() const { return passphrases + recovery_keys + recipients == 0; }
};

struct KeyLossChoice {
  ClashChoice choice = ClashChoice::replace;
  bool keeps_keys = false;
  Secret old_secret{};
};

/// A `BatchObserver` is the front end's side of a batch. It is called on the batch's thread, with
/// the number of a request.
class BatchObserver {
 public:
  virtual ~BatchObserver() = default;

  /// Reports that an item cannot be done, before any secret is asked for or any work begins.
  virtual void refused(size_t /*item*/, const Error& /*reason*/) {}
  virtual void began(size_t /*item*/) {}
  /// This is called once for every item, in order, even if it was refused or never began.
  virtual void finished(size_t /*item*/, const JobResult& /*result*/) {}

  /// Asks what to do about the existing file that `clash` names. It can be replaced only if the
  /// error's kind is `output_exists`.
  virtual ClashChoice resolve_clash(size_t /*item*/, const Error& /*clash*/) {
    return ClashChoice::refuse;
  }
  /// Asks what to do if the user chose to replace `file`, and some of its keys would stop working.
  virtual KeyLossChoice resolve_key_loss(const std::filesystem::path& /*file*/,
                                         const KeyLoss& /*loss*/) {
    return {};
  }
  /// Asks whether the user accepts the loss of this metadata. Returning false keeps the originals.
  virtual bool accept_losses(size_t /*item*/, const Messages& /*losses*/) { return true; }
};

/// A `Batch` is a list of requests that share one set of secrets.
struct Batch {
  std::vector<Request> requests;
  Credentials credentials;

  /// Runs the preflight of every request, and then does them in turn on this thread. One failure
  /// does not stop the others.
  void run(BatchObserver& observer, const PassContext& pass) &&;
  /// Runs a batch of one request. It returns the result, or throws the failure.
  JobResult run_alone(const PassContext& pass) &&;
};

/// Writes a new key. A key that has the name already is not replaced, but moved to a numbered name,
/// which is returned.
std::optional<std::filesystem::path> save_key(const std::filesystem::path& path, ByteView content,
                                              bool replace, const std::stop_token& stop);

/// Writes a small file such as a report or a key, whole or not at all.
void save_file(const std::filesystem::path& path, ByteView content, bool replace = true,
               const std::stop_token& stop = {});

}  // namespace warpseal
