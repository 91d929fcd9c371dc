#include "core/files/names.h"
#include "core/files/removal.h"
#include "core/jobs/edited_header.h"
#include "core/jobs/encryption.h"
#include "core/jobs/parity_jobs.h"
#include "core/jobs/replaced_keys.h"

namespace warpseal {
namespace {

std::string first_few_of(const std::set<std::string>& paths) {
  return first_few({paths.begin(), paths.end()});
}

void report(const Omissions& omissions, const WalkOptions& walk, JobResult& result) {
  std::vector<std::string>& remarks = result.remarks;
  for (const LeftOut& item : omissions.left_out) {
    result.left_out.push_back(item.shown);
    if (item.is_unreadable)
      remarks.push_back("Skipped " + item.shown +
                        ": there is no permission to read it, or it is locked.");
  }
  for (const std::string& path : omissions.skipped)
    remarks.push_back("Skipped " + path +
                      ": sockets, devices and kernel files that give no content cannot be stored.");
  for (const std::string& path : omissions.vanished)
    remarks.push_back("Skipped " + path + ": it was deleted before it could be read.");
  for (const std::string& path : omissions.stripped)
    remarks.push_back("The largest attributes of " + path + " are left out: it has over 256 KiB.");
  for (const std::string& path : omissions.newcomers)
    remarks.push_back("Skipped " + path + ": it appeared after its folder had been read.");
  for (const std::string& path : omissions.open_for_writing)
    remarks.push_back("Another program had " + path +
                      " open for writing, so the copy may not be its final state.");
  if (!omissions.outward_links.empty()) {
    remarks.push_back("These links lead out of the input, and what they lead to is not stored: " +
                      first_few_of(omissions.outward_links) +
                      (walk.follows_links ? ". Nothing is there, or they lead in a circle."
                                          : ". To store it, use the option to follow links."));
  }
}

/// A program that fails at its start leaves its pipe empty, and yesterday's file must outlive that.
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
  // Volumes would stay, but their name would then mean the empty file.
  if (old_bytes == bytes_if_empty && (old || !name_is_taken(volume_path(transaction.name(), 1))))
    return;
  throw Error(ErrorKind::failure, "the input gave no bytes at all, so this file was not replaced",
              "The program that feeds the pipe may have failed. To store nothing here, delete the "
              "file first.")
      .about(transaction.name());
}

/// Returns why the originals, or some of them, are still there, if they are.
std::optional<Error> remove_originals(const EncryptRequest& request, const Removal& removal,
                                      const Omissions& omissions, Transaction& result,
                                      JobContext& context) {
  const std::filesystem::path output = result.volumes().volume(1);
  bool has_begun = false;
  try {
    context.pass.progress.waiting(Phase::removing);
    if (!omissions.skipped.empty() || !omissions.vanished.empty())
      throw Error(ErrorKind::failure, "some items in it were skipped");
    removal.check_not_in_use();
    if (!omissions.metadata.empty()) {
      if (!context.accept_losses({omissions.metadata.begin(), omissions.metadata.end()}))
        throw Error(ErrorKind::failure, "some of its metadata is not stored");
      removal.check_not_in_use();  // The answer may have taken long.
    }
    removal.check_unchanged();
    result.check_unchanged();
    has_begun = true;
    removal.run(result, request.dispose);
    return {};
  } catch (...) {
    const Error reason = current_error();
    has_begun = has_begun && removal.may_have_taken_some(output);
    const std::string lead = has_begun ? "it was encrypted, but could not be wholly removed: "
                                       : "it was encrypted, but not removed: ";
    const std::string hint =
        has_begun ? "Keep " + output.string() + ": it may be the only whole copy." : reason.hint();
    return Error(ErrorKind::failure, lead + reason.what(), hint).about(request.input);
  }
}

Error lack_of_parity(const EncryptRequest& request, const Error& reason) {
  return Error(ErrorKind::failure,
               std::string("it was encrypted, but has no parity") +
                   (request.removes_originals ? ", and so was not removed: " : ": ") +
                   reason.what(),
               reason.hint())
      .about(request.input);
}

/// What the user should know of the files that the result replaces, or lies beside.
void remark_on_old_files(const Transaction& transaction, const Header& header, JobResult& result) {
  const std::filesystem::path& name = transaction.name();
  if (const std::optional<Header> old = replaced_header(transaction.volumes())) {
    if (old->count(SlotType::recovery_key) > 0 && header.count(SlotType::recovery_key) == 0)
      result.remarks.push_back("The file that " + name.string() +
                               " replaced had a recovery key, and this one has none.");
  }
  if (transaction.volumes().count == 0 && name_is_taken(volume_path(name, 1)) &&
      VolumeSet::of(volume_path(name, 1)).count > 1)
    result.remarks.push_back("The volumes from " + name.string() +
                             ".001 on are an earlier file, and were left alone.");
}

class Encryption {
 public:
  Encryption(const EncryptRequest& request, const Forecast& forecast, JobContext& context)
      : request_(request), forecast_(forecast), context_(context), stop_(context.pass.stop) {}

  JobResult into_stream() {
    open_original();
    const std::unique_ptr<Sink> sink = open_output(forecast_.output, {}, context_.plan, stop_);
    ContainerWriter writer(*sink, content(), context_.keys.value(), context_.pass);
    result_.tally = write_content(request_, writer, *original_);
    close_original(writer);
    sink->commit(writer.sealed_bytes(), stop_);
    result_.output = forecast_.output;
    return result_;
  }

  JobResult into_file() {
    Transaction transaction(forecast_.output, subject_of(request_), context_.plan);
    std::optional<Removal> removal;
    if (request_.removes_originals) {
      check_proof(context_);
      removal.emplace(roots_of(request_), context_.plan, stop_);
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
        context_.plan.add(with_suffix(transaction.name(), suffix), Plan::Role::result);
    }
    if (leaves_other_parity && label_beside(transaction.name()))
      result_.remarks.push_back(transaction.parity_path().string() +
                                " was made for an earlier file, and does not protect this one.");
    if (no_parity) result_.shortfall = lack_of_parity(request_, *no_parity);
    if (removal && !result_.shortfall) remove(*removal, transaction);
    return result_;
  }

 private:
  [[nodiscard]] Content content() const {
    return content_for(forecast_.tree.has_value(), request_.compression_level.has_value());
  }

  /// No slot says whose public key it is for, so those never count as the same.
  [[nodiscard]] bool has_same_keys(const Transaction& transaction) const {
    const std::optional<Header> old = replaced_header(transaction.volumes());
    EncryptRequest replacing = request_;
    replacing.output = transaction.name();
    return old && old->slots().size() == context_.keys.value().unlockers().size() &&
           key_loss_for(replacing, context_).is_empty();
  }

  void open_original() {
    original_ = forecast_.tree ? Original::archive(roots_of(request_), request_, forecast_, stop_)
                               : Original::file(request_, context_.pass.progress);
  }

  void write(Transaction& transaction) {
    open_original();
    FileSinkOptions options = original_->output_options();
    options.replace = request_.replace;
    Sink& sink = transaction.create(options, request_.volume_bytes);
    transaction.expect(forecast_.version);
    std::optional<KeptKeys> kept;
    if (request_.old_keys)
      kept = keep_keys(transaction.volumes(), *request_.old_keys, content(), context_);
    ContainerWriter writer(sink, content(), context_.keys.value(), context_.pass, std::move(kept));
    result_.compared = request_.verify || request_.removes_originals;
    result_.tally = result_.compared ? write_and_verify(request_, writer, sink, transaction,
                                                        *original_, context_)
                                     : write_content(request_, writer, *original_);
    if (original_->is_pipe() && result_.tally.bytes() == 0)
      refuse_to_replace_with_nothing(transaction);
    close_original(writer);
    remark_on_old_files(transaction, writer.header(), result_);
  }

  void close_original(const ContainerWriter& writer) {
    omissions_ = original_->omissions();
    result_.remarks = original_->remarks;
    original_
        .reset();  // On some filesystems, a file that is open keeps its name when it is removed.
    report(omissions_, request_.walk, result_);
    if (const auto remark = weakest_slot_remark(writer.header(), forecast_.output))
      result_.remarks.push_back(*remark);
  }

  void remove(const Removal& removal, Transaction& transaction) {
    result_.shortfall = remove_originals(request_, removal, omissions_, transaction, context_);
    result_.removed_original = !result_.shortfall;
    if (result_.removed_original && removal.has_unchecked_writers()) {
      result_.remarks.push_back("The drive of " + request_.input.string() +
                                " cannot tell whether a program had it open for writing.");
    }
  }

  const EncryptRequest& request_;
  const Forecast& forecast_;
  JobContext& context_;
  std::stop_token stop_;
  std::unique_ptr<Original> original_;
  Omissions omissions_;
  JobResult result_;
};

}  // namespace

JobResult run_job(const EncryptRequest& request, const Forecast& forecast, JobContext& context) {
  if (!forecast.left_out.empty()) {
    JobResult result;
    report({.left_out = forecast.left_out}, request.walk, result);
    return result;
  }
  context.keys.value().prepare_sealing(context.pass.stop);
  Encryption encryption(request, forecast, context);
  return goes_to_stream(request, forecast.output) ? encryption.into_stream()
                                                  : encryption.into_file();
}

}  // namespace warpseal
