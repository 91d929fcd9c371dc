#include "core/files/names.h"
#include "core/files/output.h"
#include "core/files/removal.h"
#include "core/jobs/edited_header.h"
#include "core/jobs/encryption.h"
#include "core/jobs/messages.h"
#include "core/jobs/parity_jobs.h"
#include "core/jobs/replaced_keys.h"

namespace warpseal {
namespace {

/// A program that fails at its start leaves its pipe empty, and that must not replace an earlier
/// backup.
void refuse_to_replace_with_nothing(const Transaction& transaction) {
  uint64_t old_bytes = 0;
  for (const auto& [suffix, version] : transaction.version()) {
    if (suffix != kParitySuffix) old_bytes += version.size;
  }
  const std::optional<Header> old = replaced_header(transaction.volumes());
  constexpr uint64_t kEmptySeekTableBytes = 17;
  const uint64_t bytes_if_empty =
      old ? old->bytes().size() + sizeof(StreamStart) +
                sealed_size(old->is_compressed() ? kEmptySeekTableBytes : 0)
          : 0;
  // Old volumes count too: they would stay, but their name would open the empty file.
  if (old_bytes == bytes_if_empty && (old || !name_is_taken(volume_path(transaction.name(), 1))))
    return;
  throw Error(msg::empty_input).about(transaction.name());
}

/// Returns why the originals, or some of them, are still there, if they are.
std::optional<Error> remove_originals(const EncryptRequest& request, const Removal& removal,
                                      const Omissions& omissions, Transaction& result,
                                      JobContext& context) {
  const std::filesystem::path output = result.volumes().volume(1);
  bool has_begun = false;
  try {
    context.pass.progress.waiting(Phase::removing);
    if (!omissions.skipped.empty() || !omissions.vanished.empty()) throw Error(msg::items_skipped);
    removal.check_not_in_use();
    if (!omissions.metadata.empty()) {
      if (!context.accept_losses({omissions.metadata.begin(), omissions.metadata.end()}))
        throw Error(msg::metadata_not_stored);
      removal.check_not_in_use();  // The answer may have taken long.
    }
    removal.check_unchanged();
    result.check_unchanged();
    has_begun = true;
    removal.run(result, request.dispose);
    return {};
  } catch (...) {
    const Error reason = current_error();
    if (has_begun && removal.may_have_taken_some(output))
      return Error(msg::partly_removed, reason.message(), output).about(request.input);
    return Error(msg::not_removed, reason.message())
        .with_advice(reason.hint())
        .about(request.input);
  }
}

Error lack_of_parity(const EncryptRequest& request, const Error& reason) {
  return Error(request.removes_originals ? msg::not_removed_without_parity : msg::parity_not_made,
               reason.message())
      .with_advice(reason.hint())
      .about(request.input);
}

/// What the user should know of the files that the result replaces, or lies beside.
void remark_on_old_files(const Transaction& transaction, const Header& header, JobResult& result) {
  const std::filesystem::path& name = transaction.name();
  if (const std::optional<Header> old = replaced_header(transaction.volumes())) {
    if (old->count(SlotType::recovery_key) > 0 && header.count(SlotType::recovery_key) == 0)
      result.remarks.push_back(Message(msg::recovery_key_lost, name));
  }
  if (transaction.volumes().count == 0 && name_is_taken(volume_path(name, 1)) &&
      VolumeSet::of(volume_path(name, 1)).count > 1)
    result.remarks.push_back(Message(msg::old_volumes_left, name));
}

class Encryption {
 public:
  Encryption(const EncryptRequest& request, const Preflight& preflight, JobContext& context)
      : request_(request), preflight_(preflight), context_(context), stop_(context.pass.stop) {}

  JobResult into_stream() {
    open_original();
    const std::unique_ptr<Sink> sink = open_output(preflight_.output, {}, context_.guard, stop_);
    ContainerWriter writer(*sink, content(), context_.keys.value(), context_.pass);
    result_.counts = write_content(request_, writer, *sink, *original_);
    close_original(writer);
    sink->commit(writer.sealed_bytes(), stop_);
    result_.output = preflight_.output;
    return result_;
  }

  JobResult into_file() {
    Transaction transaction(preflight_.output, subject_of(request_), context_.guard);
    std::optional<Removal> removal;
    if (request_.removes_originals) {
      check_can_verify(context_);
      removal.emplace(roots_of(request_), context_.guard, stop_);
    }
    write(transaction);
    const std::optional<Error> no_parity =
        add_parity(transaction, request_.parity_percent, request_.volume_bytes, request_.replace,
                   context_.pass);
    transaction.has_same_keys = [&] { return has_same_keys(transaction); };
    const bool leaves_other_parity = !request_.parity_percent && !transaction.replaced_parity();
    transaction.commit(stop_);

    result_.output = transaction.volumes().volume(1);
    for (const auto& [suffix, version] : transaction.version()) {
      if (suffix != kParitySuffix || !leaves_other_parity)
        context_.guard.add(with_suffix(transaction.name(), suffix), OverwriteGuard::Role::result);
    }
    if (leaves_other_parity && label_beside(transaction.name()))
      result_.remarks.push_back(Message(msg::stale_parity, transaction.parity_path()));
    if (no_parity) result_.partial_failure = lack_of_parity(request_, *no_parity);
    if (removal && !result_.partial_failure) remove(*removal, transaction);
    return result_;
  }

 private:
  [[nodiscard]] Content content() const {
    return content_for(preflight_.tree.has_value(), request_.compression_level.has_value());
  }

  /// Slots do not name their recipients, so public keys never count as the same.
  [[nodiscard]] bool has_same_keys(const Transaction& transaction) const {
    const std::optional<Header> old = replaced_header(transaction.volumes());
    EncryptRequest replacing = request_;
    replacing.output = transaction.name();
    return old && old->slots().size() == context_.keys.value().unlockers().size() &&
           key_loss_for(replacing, context_).is_empty();
  }

  void open_original() {
    original_ = preflight_.tree ? Original::archive(roots_of(request_), request_, preflight_, stop_)
                                : Original::file(request_, context_.pass.progress);
  }

  void write(Transaction& transaction) {
    open_original();
    FileSinkOptions options = original_->output_options();
    options.replace = request_.replace;
    Sink& sink = transaction.create(options, request_.volume_bytes);
    transaction.check_not_changed_since(preflight_.version);
    std::optional<KeptKeys> kept;
    if (request_.old_keys)
      kept = keep_keys(transaction.volumes(), *request_.old_keys, content(), context_);
    ContainerWriter writer(sink, content(), context_.keys.value(), context_.pass, std::move(kept));
    result_.compared = request_.verify || request_.removes_originals;
    result_.counts = result_.compared ? write_and_verify(request_, writer, sink, transaction,
                                                         *original_, context_)
                                      : write_content(request_, writer, sink, *original_);
    if (original_->is_pipe() && result_.counts.bytes() == 0)
      refuse_to_replace_with_nothing(transaction);
    close_original(writer);
    remark_on_old_files(transaction, writer.header(), result_);
  }

  void close_original(const ContainerWriter& writer) {
    omissions_ = original_->omissions();
    result_.remarks = original_->remarks;
    original_
        .reset();  // On some filesystems, a file that is open keeps its name when it is removed.
    report_omissions(omissions_, request_.walk, result_);
    if (const auto remark = weakest_slot_remark(writer.header(), preflight_.output))
      result_.remarks.push_back(*remark);
  }

  void remove(const Removal& removal, Transaction& transaction) {
    result_.partial_failure =
        remove_originals(request_, removal, omissions_, transaction, context_);
    result_.removed_original = !result_.partial_failure;
    if (result_.removed_original && removal.has_unchecked_writers()) {
      result_.remarks.push_back(Message(msg::writers_unknown, request_.input));
    }
  }

  const EncryptRequest& request_;
  const Preflight& preflight_;
  JobContext& context_;
  std::stop_token stop_;
  std::unique_ptr<Original> original_;
  Omissions omissions_;
  JobResult result_;
};

}  // namespace

namespace {

class EncryptJob final : public Job {
 public:
  explicit EncryptJob(EncryptRequest request) : Job(request.input), request_(std::move(request)) {}

  std::vector<std::filesystem::path> files_read() const override {
    std::vector<std::filesystem::path> files = request_.bundled_with;
    files.push_back(input());
    return files;
  }

  bool removes_input() const override { return request_.removes_originals; }
  std::vector<std::string> unmatched_patterns() const override {
    return request_.walk.excluded.unmatched();
  }

  Error with_remedy(const Error& error) const override {
    const bool would_fit_if_split =
        error.is(std::errc::file_too_large) &&
        request_.volume_bytes.value_or(UINT64_MAX) > kVolumeBytesForFat32;
    return would_fit_if_split ? error.with_advice(msg::split_for_fat32, Remedy::split) : error;
  }

  bool can_change_output() const override { return true; }

  ClashChoice confirm_replacing(const std::filesystem::path& output, BatchObserver& observer,
                                JobContext& context) override {
    request_.output = output;
    request_.old_keys.reset();
    return resolve_key_loss(request_, observer, context);
  }

  void change_output(const std::filesystem::path& output, ClashChoice choice) override {
    request_.output = output;
    request_.replace = choice == ClashChoice::replace;
    if (!request_.replace) request_.old_keys.reset();
  }

  std::unique_ptr<Job> as_update_of(const std::filesystem::path& output) const override {
    if (request_.removes_originals) return nullptr;
    UpdateRequest update{
        .input = output, .changes = {}, .walk = request_.walk, .refuses_unknown_secret = true};
    for (const Root& root : roots_of(request_))
      update.changes.push_back(
          {.kind = MemberChange::Kind::add, .path = root.name, .file = root.path});
    return make_job(std::move(update));
  }

  Preflight preflight(JobContext& context) const override {
    return preflight_encryption(request_, context);
  }

  JobResult run(const Preflight& preflight, JobContext& context) const override {
    if (!preflight.left_out.empty()) {
      JobResult result;
      report_omissions({.left_out = preflight.left_out}, request_.walk, result);
      return result;
    }
    context.keys.value().prepare_sealing(context.pass.stop);
    Encryption encryption(request_, preflight, context);
    return goes_to_stream(request_, preflight.output) ? encryption.into_stream()
                                                      : encryption.into_file();
  }

 private:
  EncryptRequest request_;
};

}  // namespace

std::unique_ptr<Job> make_job(EncryptRequest request) {
  return std::make_unique<EncryptJob>(std::move(request));
}

}  // namespace warpseal
