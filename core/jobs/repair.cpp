#include "core/base/text.h"
#include "core/container/magic.h"
#include "core/files/names.h"
#include "core/files/parity_code.h"
#include "core/jobs/parity_jobs.h"
#include "core/jobs/parity_match.h"
#include "core/jobs/parity_messages.h"

namespace warpseal {
namespace {

using HeaderState = ParityMatch::HeaderState;

/// A repair writes only bytes that are known to be right, so it can be killed at any moment.
class Repair {
 public:
  /// Without a transaction it only checks.
  Repair(VolumeSet volumes, Transaction* transaction, JobContext& context)
      : transaction_(transaction),
        context_(context),
        volumes_(std::move(volumes)),
        match_(volumes_, context.pass.stop),
        label_(match_.label()),
        parity_(reader({{parity_path(volumes_.name), size_or_zero(parity_path(volumes_.name))}})),
        offset_(match_.payload_offset()),
        parts_(match_.parts_for(offset_)) {}

  JobResult run() {
    const Bytes header = right_header();
    note_sizes();
    mend_header(header);
    JoinedSource file = reader(parts_);
    context_.pass.progress.began(only_checks() ? Phase::verifying : Phase::repairing,
                                 label_.payload_bytes);
    const ParityFindings findings = find_and_mend(
        label_, {file, offset_}, parity_,
        [&](uint64_t position, ByteView bytes) {
          write(file, static_cast<uint64_t>(offset_) + position, bytes);
        },
        [&](uint64_t offset, ByteView bytes) {
          change_parity(
              [&] { transaction_->change(transaction_->parity_path()).write_at(offset, bytes); });
        },
        context_.pass.progress, context_.pass.stop);
    if (findings.mendable_bytes > 0)
      faults_.push_back(Message(msg::damage_within, format_size(findings.mendable_bytes)));
    // No chunk opens without the salt, so restore it even if the shard around it is lost.
    if (findings.lost_bytes > 0 && !match_.has_sound_start())
      write(file, static_cast<uint64_t>(offset_), label_.start);
    if (findings.lost_bytes == 0) mend_sizes();
    const bool had_sound_labels = mend_labels(header);
    if (findings.is_parity_damaged || !had_sound_labels)
      faults_.emplace_back(msg::damage_to_parity);
    if (only_checks()) {
      file.check_unchanged();
    } else {
      transaction_->sync_changes();
    }
    return outcome(findings);
  }

 private:
  [[nodiscard]] bool only_checks() const { return transaction_ == nullptr; }

  [[nodiscard]] JoinedSource reader(std::vector<Volume> parts) const {
    if (only_checks()) return {std::move(parts), JoinedSource::Faults::zeroed};
    return transaction_->read(std::move(parts), JoinedSource::Faults::zeroed);
  }

  Bytes right_header() {
    if (match_.header_state() != HeaderState::edited) return label_.header;
    faults_.emplace_back(msg::spare_has_other_keys);
    if (only_checks()) return label_.header;
    if (!context_.keys) throw Error(msg::header_needs_secret);
    context_.pass.progress.waiting(Phase::deriving_key);
    const Header header = match_.right_header(*context_.keys, context_.pass.stop);
    if (text_of(header.bytes()) != text_of(match_.own_header())) {
      remarks_.push_back(Message(msg::header_rebuilt, volumes_.name));
    }
    return {header.bytes().begin(), header.bytes().end()};
  }

  void note_sizes() {
    const FileTime usual_time = Location(volumes_.volume(volumes_.count)).status().modified;
    for (const Volume& part : parts_) {
      const std::optional<FileStatus> status = status_of(part.path);
      times_[part.path] = status ? status->modified : usual_time;
      if (!status) faults_.emplace_back(msg::loss_of, part.path.filename());
      if (!status || status->size == part.bytes) continue;
      const Message end = volumes_.count > 0 ? Message(msg::the_end_of, part.path.filename())
                                             : Message(msg::the_end);
      if (status->size < part.bytes) {
        faults_.emplace_back(msg::missing_from, format_size(part.bytes - status->size), end);
      } else {
        faults_.emplace_back(msg::added_to, format_size(status->size - part.bytes), end);
      }
    }
  }

  void mend_header(ByteView header) {
    const bool is_unjudged = only_checks() && match_.header_state() == HeaderState::edited;
    if (is_unjudged || text_of(header) == text_of(match_.own_header())) return;
    if (size_or_zero(volumes_.volume(1)) > 0) faults_.emplace_back(msg::damage_to_header);
    if (only_checks()) return;
    if (offset_ == std::ssize(header)) return write(reader(parts_), 0, header);
    if (parts_.size() > 1 &&
        parts_.front().bytes < std::max<uint64_t>(header.size(), match_.own_header().size()))
      throw Error(msg::beyond_repair, msg::header_has_shifted);
    rewrite_with_header(*transaction_, offset_, header, context_.pass);
    offset_ = std::ssize(header);
    parts_ = match_.parts_for(offset_);
  }

  void write(const JoinedSource& file, uint64_t offset, ByteView bytes) {
    if (only_checks()) return;
    file.for_each_part(
        offset, bytes.size(), [&](size_t index, uint64_t start, size_t done, size_t count) {
          const File& part = transaction_->change(parts_[index].path);
          part.write_at(start, bytes.subspan(done, count));
          part.set_modified(times_[parts_[index].path]);  // The plaintext gets this time.
        });
  }

  void mend_sizes() {
    for (const Volume& part : parts_) {
      if (size_or_zero(part.path) == part.bytes) continue;
      // What follows the end may be a second file that was joined on, and its only copy.
      if (has_file_after(part)) {
        throw Error(msg::file_follows, part.bytes, part.path.filename());
      }
      if (only_checks()) continue;
      const File& file = transaction_->change(part.path);
      file.resize(part.bytes);
      file.set_modified(times_[part.path]);
    }
  }

  static bool has_file_after(const Volume& part) {
    JoinedSource source = JoinedSource::tolerating_bad_sectors(part.path);
    return text_of(read_range(source, part.bytes, kMagic.size(), {})) == text_of(kMagic);
  }

  /// Parity that cannot be written must not keep the file from being mended.
  void change_parity(const std::function<void()>& change) {
    if (only_checks() || parity_failure_) return;
    try {
      change();
    } catch (const Error& error) {
      parity_failure_ = error;
    }
  }

  bool mend_labels(const Bytes& header) {
    const size_t bytes = label_.front().size();
    const bool are_sound =
        read_range(parity_, 0, bytes, {}) == label_.front() &&
        read_range(parity_, label_.back_offset(), bytes + 1, {}) == label_.back();
    if (are_sound && header == label_.header) return true;
    change_parity([&] {
      transaction_->sync_changes();
      replace_spare_header(*transaction_, label_, header, context_.pass);
    });
    return are_sound;
  }

  [[nodiscard]] std::optional<Error> fault_of_extra_volumes() const {
    if (volumes_.count <= parts_.size()) return {};
    const std::string last = parts_.back().path.filename().string();
    if (VolumeSet{volumes_.name, parts_.size()}.may_lack_its_end()) {
      return Error(msg::parity_lacks_volumes, last);
    }
    return Error(msg::extra_volumes, parts_.size(), last);
  }

  JobResult outcome(const ParityFindings& findings) {
    JobResult result{.counts = {.cpu_bytes = label_.payload_bytes}, .remarks = remarks_};
    if (findings.lost_bytes > 0) {
      const std::string lost = format_size(findings.lost_bytes);
      result.partial_failure =
          findings.unjudged_bytes == findings.lost_bytes
              ? Error(msg::parity_cannot_judge, lost)
              : Error(msg::beyond_repair, Message(msg::damage_too_dense, lost));
      if (!only_checks() && findings.mendable_bytes > 0)
        result.remarks.push_back(Message(msg::partly_mended, format_size(findings.mendable_bytes)));
    } else if (only_checks() && !faults_.empty()) {
      result.partial_failure = Error(msg::needs_repair, faults_);
    } else if (!faults_.empty()) {
      result.output = volumes_.volume(1);
      result.remarks.insert(result.remarks.begin(), Message(msg::mended, volumes_.name, faults_));
      result.partial_failure = parity_failure_;
    }
    if (!result.partial_failure) result.partial_failure = fault_of_extra_volumes();
    if (result.partial_failure)
      result.partial_failure = result.partial_failure->about(volumes_.name);
    if (volumes_.count == parts_.size() && volumes_.may_lack_its_end()) {
      result.remarks.push_back(Message(msg::last_volume_is_full, volumes_.name));
    }
    return result;
  }

  Transaction* transaction_;
  JobContext& context_;
  VolumeSet volumes_;
  ParityMatch match_;
  const ParityLabel& label_;
  JoinedSource parity_;
  int64_t offset_;
  std::vector<Volume> parts_;
  std::map<std::filesystem::path, FileTime> times_;
  std::optional<Error> parity_failure_;
  Messages faults_;
  Messages remarks_;
};

}  // namespace

bool parity_may_mend(const std::filesystem::path& input, const Error& error) {
  const bool may_be_header =
      error.kind() == ErrorKind::unsupported || error.kind() == ErrorKind::wrong_secret;
  if (!may_be_header && error.kind() != ErrorKind::damaged) return false;
  try {
    const ParityMatch match(regular_file_volumes(input), {});
    if (error.kind() == ErrorKind::wrong_secret && match.header_state() == HeaderState::edited)
      return false;
    return !may_be_header || match.header_state() != HeaderState::same;
  } catch (const Error&) {
    return false;
  }
}

namespace {

class RepairJob final : public SealedFileJob {
 public:
  explicit RepairJob(RepairRequest request)
      : SealedFileJob(request.input), request_(std::move(request)) {}

  bool always_needs_secret() const override { return false; }
  Error with_remedy(const Error& error) const override {
    return with_advice_on_names(error).value_or(error);
  }

  Preflight preflight(JobContext& context) const override {
    const ParityMatch match(regular_file_volumes(request_.input), context.pass.stop);
    if (request_.only_checks || match.header_state() != HeaderState::edited) return {};
    return {.reason_for_secret = Error(msg::header_needs_secret)};
  }

  JobResult run(const Preflight& /*preflight*/, JobContext& context) const override {
    const VolumeSet volumes = regular_file_volumes(request_.input);
    if (request_.only_checks) return Repair(volumes, nullptr, context).run();
    Transaction transaction(volumes, context.guard);
    return Repair(transaction.volumes(), &transaction, context).run();
  }

 private:
  RepairRequest request_;
};

}  // namespace

std::unique_ptr<Job> make_job(RepairRequest request) {
  return std::make_unique<RepairJob>(std::move(request));
}

}  // namespace warpseal
