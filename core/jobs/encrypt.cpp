#include "core/base/delayed_stop.h"
#include "core/files/live_sink.h"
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

bool comes_of_a_change(const Error& error) {
  const auto is_of_a_member = [](const Message& line) {
    return line.code() == msg::member_changed.code || line.code() == msg::only_in_original.code;
  };
  return error.is(msg::changed_while_reading) || error.is(msg::moved_while_reading) ||
         (error.is(msg::verification_failed) &&
          std::ranges::any_of(error.details(), is_of_a_member));
}

class Encryption {
 public:
  Encryption(const EncryptRequest& request, const Preflight& preflight, JobContext& context)
      : request_(request), preflight_(preflight), context_(context), stop_(context.pass.stop) {}

  JobResult into_stream() {
    open_original();
    std::unique_ptr<Sink> sink;
    if (request_.is_live) {
      context_.guard.check_stream(preflight_.output);
      sink = std::make_unique<LiveSink>(open_stream_output(preflight_.output, stop_));
    } else {
      sink = open_output(preflight_.output, {}, context_.guard, stop_);
    }
    return write_stream(*sink);
  }

  JobResult into_recording() {
    Transaction transaction(preflight_.output, subject_of(request_), context_.guard);
    open_original();
    LiveSink sink(transaction.create_growing());
    try {
      write_stream(sink);
    } catch (const Error& error) {
      if (!transaction.has_written_a_chunk()) {
        transaction.remove_growing();
        throw;
      }
      throw with_partial_file(error, preflight_.output);
    }
    context_.guard.add(preflight_.output, OverwriteGuard::Role::result);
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
    // A pipe that has ended whole cannot be read again, so a stop no longer throws it away.
    PassContext ending = context_.pass;
    if (grace_) ending.stop = {};
    const std::optional<Error> no_parity = add_parity(
        transaction, request_.parity_percent, request_.volume_bytes, request_.replace, ending);
    transaction.has_same_keys = [&] { return has_same_keys(transaction); };
    const bool leaves_other_parity = !request_.parity_percent && !transaction.replaced_parity();
    transaction.commit(ending.stop);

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
    if (preflight_.tree) {
      original_ = Original::archive(roots_of(request_), request_, preflight_, stop_);
    } else if (!request_.command.empty()) {
      original_ = Original::command(request_, stop_);
    } else {
      original_ = Original::file(request_, context_.pass.progress, stop_);
    }
    // After a stop, a pipe's last chunks still have to be written, unless the output has stalled.
    if (original_->is_pipe())
      grace_.emplace(stop_, std::chrono::seconds(request_.is_live ? 10 : 5));
  }

  [[nodiscard]] PassContext writing_pass() const {
    PassContext pass = context_.pass;
    if (grace_) pass.stop = grace_->token();
    return pass;
  }

  JobResult write_stream(Sink& sink) {
    ContainerWriter writer(sink, content(), context_.keys.value(), writing_pass());
    try {
      result_.counts = write_content(request_, writer, sink, *original_);
    } catch (const Error& error) {
      if (request_.is_live) throw;
      throw original_->failure_of_command().value_or(error);
    }
    sink.commit(writer.sealed_bytes(), writing_pass().stop);
    result_.partial_failure = original_->failure_of_command();
    close_original(writer);
    result_.output = preflight_.output;
    return result_;
  }

  static Error with_partial_file(const Error& error, const std::filesystem::path& file) {
    return error.with_advice(Message(msg::partial_file_kept, file), Remedy::salvage_partial);
  }

  /// Keeps what a pipe had given, under another name. A command can be run again.
  [[nodiscard]] Error after_interruption(const Error& error, Transaction& transaction) const {
    if (!request_.command.empty()) return original_->failure_of_command().value_or(error);
    if (!transaction.has_written_a_chunk()) return error;
    return with_partial_file(error, transaction.commit_as(partial_name(preflight_.output)));
  }

  /// The plan of a pass knows only its cipher, but the card also verifies and makes parity.
  void start_card_if_it_pays(ContainerWriter& writer, const Sink& sink) {
    const bool has_more_work =
        request_.parity_percent || (request_.verify && !request_.removes_originals);
    if (!has_more_work || request_.compression_level ||
        context_.pass.engine != EngineChoice::automatic)
      return;
    writer.announce(original_->source());
    if (sink.is_direct() &&
        original_->source().expected_size() >= EnginePlan::kCheckedBytesWorthStartingFor)
      context_.pass.gpu.start();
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
    ContainerWriter writer(sink, content(), context_.keys.value(), writing_pass(), std::move(kept));
    result_.compared = request_.verify || request_.removes_originals;
    start_card_if_it_pays(writer, sink);
    try {
      result_.counts = result_.compared ? write_and_verify(request_, writer, sink, transaction,
                                                           *original_, context_)
                                        : write_content(request_, writer, sink, *original_);
    } catch (const Error& error) {
      throw error.is(msg::input_interrupted) ? after_interruption(error, transaction) : error;
    }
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
  std::optional<DelayedStop> grace_;
  Omissions omissions_;
  JobResult result_;
};

class EncryptJob final : public Job {
 public:
  explicit EncryptJob(EncryptRequest request)
      : Job(request.command.empty() ? request.input
                                    : std::filesystem::path(request.command.front())),
        request_(std::move(request)) {}

  std::vector<std::filesystem::path> files_read() const override {
    if (!request_.command.empty()) return {};
    std::vector<std::filesystem::path> files = request_.bundled_with;
    files.push_back(input());
    return files;
  }

  bool removes_input() const override { return request_.removes_originals; }
  std::vector<std::filesystem::path> results_of_earlier_run() const override {
    return earlier_results_of(request_);
  }
  std::vector<std::string> unmatched_patterns() const override {
    return request_.walk.excluded.unmatched();
  }

  Error with_remedy(const Error& error) const override {
    if (comes_of_a_change(error) && !request_.removes_originals && !request_.walk.allows_changes)
      return error.with_advice(error.hint(), Remedy::allow_changes);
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
    if (goes_to_stream(request_, preflight.output)) return encryption.into_stream();
    return request_.is_live ? encryption.into_recording() : encryption.into_file();
  }

 private:
  EncryptRequest request_;
};

}  // namespace

std::unique_ptr<Job> make_job(EncryptRequest request) {
  return std::make_unique<EncryptJob>(std::move(request));
}

}  // namespace warpseal
