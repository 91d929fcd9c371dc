#include "core/base/text.h"
#include "core/container/magic.h"
#include "core/files/names.h"
#include "core/files/parity_code.h"
#include "core/jobs/parity_jobs.h"
#include "core/jobs/parity_match.h"

namespace warpseal {
namespace {

using HeaderState = ParityMatch::HeaderState;

/// It writes only bytes that are known to be right, so it can be killed at any moment.
class Repair {
 public:
  /// Without a transaction it only checks.
  Repair(VolumeSet volumes, Transaction* transaction, JobContext& context)
      : transaction_(transaction),
        context_(context),
        volumes_(std::move(volumes)),
        match_(volumes_, context.pass.stop),
        label_(match_.label()),
        parity_(reader({{parity_path(volumes_.name), size_or_none(parity_path(volumes_.name))}})),
        offset_(match_.payload_offset()),
        parts_(match_.parts_for(offset_)) {}

  JobResult run() {
    const Bytes header = right_header();
    note_sizes();
    mend_header(header);
    JoinedSource file = reader(parts_);
    context_.pass.progress.began(only_checks() ? Phase::verifying : Phase::repairing,
                                 label_.payload_bytes);
    const Findings findings = find_and_mend(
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
      faults_.push_back("damage within " + format_size(findings.mendable_bytes));
    // Even where the shard around it is lost, no chunk opens without this.
    if (findings.lost_bytes > 0 && !match_.has_sound_start())
      write(file, static_cast<uint64_t>(offset_), label_.start);
    if (findings.lost_bytes == 0) mend_sizes();
    const bool had_sound_labels = mend_labels(header);
    if (findings.is_parity_damaged || !had_sound_labels)
      faults_.emplace_back("damage to the parity itself");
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
    faults_.emplace_back("a spare header with other keys than the file's own");
    if (only_checks()) return label_.header;
    if (!context_.keys) throw header_needs_secret();
    context_.pass.progress.waiting(Phase::deriving_key);
    const Header header = match_.right_header(*context_.keys, context_.pass.stop);
    if (text_of(header.bytes()) != text_of(match_.own_header())) {
      remarks_.push_back("The header of " + volumes_.name.string() +
                         " was damaged after its keys had changed. The key that you gave opens it "
                         "again; try the others, and add any that does not.");
    }
    return {header.bytes().begin(), header.bytes().end()};
  }

  void note_sizes() {
    const FileTime usual_time = Place(volumes_.volume(volumes_.count)).status().modified;
    for (const Volume& part : parts_) {
      const std::optional<FileStatus> status = status_of(part.path);
      times_[part.path] = status ? status->modified : usual_time;
      const std::string place = volumes_.count > 0 ? " of " + part.path.filename().string() : "";
      if (!status) {
        faults_.push_back("the loss" + place);
      } else if (status->size != part.bytes) {
        faults_.push_back(
            format_size(std::max(status->size, part.bytes) - std::min(status->size, part.bytes)) +
            (status->size < part.bytes ? " missing from" : " added to") + " the end" + place);
      }
    }
  }

  void mend_header(ByteView header) {
    const bool is_unjudged = only_checks() && match_.header_state() == HeaderState::edited;
    if (is_unjudged || text_of(header) == text_of(match_.own_header())) return;
    if (size_or_none(volumes_.volume(1)) > 0) faults_.emplace_back("damage to the header");
    if (only_checks()) return;
    if (offset_ == std::ssize(header)) return write(reader(parts_), 0, header);
    if (parts_.size() > 1 &&
        parts_.front().bytes < std::max<uint64_t>(header.size(), match_.own_header().size()))
      throw beyond_repair("its header spans volumes, and has shifted");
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
          part.set_modified(times_[parts_[index].path]);  // It is the plaintext's time.
        });
  }

  void mend_sizes() {
    for (const Volume& part : parts_) {
      if (size_or_none(part.path) == part.bytes) continue;
      // What follows the end may be a second file that was joined on, and its only copy.
      if (has_file_after(part)) {
        throw Error(ErrorKind::damaged,
                    fmt::format("another .wseal file follows it from byte {} of {} on", part.bytes,
                                part.path.filename().string()),
                    "Cut the two apart, with head -c and tail -c.");
      }
      if (only_checks()) continue;
      const File& file = transaction_->change(part.path);
      file.resize(part.bytes);
      file.set_modified(times_[part.path]);
    }
  }

  static bool has_file_after(const Volume& part) {
    JoinedSource source = JoinedSource::forgiving(part.path);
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
      return Error(ErrorKind::damaged, "its parity was made without the volumes after " + last,
                   "If it verifies, make its parity anew.");
    }
    return Error(
        ErrorKind::damaged,
        fmt::format("it has {} volumes, and those after {} are not its own", parts_.size(), last),
        "Move them away.");
  }

  JobResult outcome(const Findings& findings) {
    JobResult result{.tally = {.cpu_bytes = label_.payload_bytes}, .remarks = remarks_};
    const std::string faults = fmt::to_string(fmt::join(faults_, "; "));
    if (findings.lost_bytes > 0) {
      result.shortfall =
          beyond_repair("the damage within " + format_size(findings.lost_bytes) + " is too dense");
      if (!only_checks() && findings.mendable_bytes > 0)
        result.remarks.push_back("The damage within " + format_size(findings.mendable_bytes) +
                                 " was mended.");
    } else if (only_checks() && !faults_.empty()) {
      result.shortfall = Error(ErrorKind::damaged,
                               "it needs repair, and its parity can mend all of it: " + faults);
    } else if (!faults_.empty()) {
      result.output = volumes_.volume(1);
      result.remarks.insert(result.remarks.begin(),
                            "Mended in " + volumes_.name.string() + ": " + faults + ".");
      result.shortfall = parity_failure_;
    }
    if (!result.shortfall) result.shortfall = fault_of_extra_volumes();
    if (result.shortfall) result.shortfall = result.shortfall->about(volumes_.name);
    if (volumes_.count == parts_.size() && volumes_.may_lack_its_end()) {
      result.remarks.push_back("The last volume of " + volumes_.name.string() +
                               " is full, so more may be missing. Only verifying it can tell.");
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
  std::vector<std::string> faults_;
  std::vector<std::string> remarks_;
};

}  // namespace

Forecast foresee(const RepairRequest& request, JobContext& context) {
  const ParityMatch match(ordinary_volumes(request.input), context.pass.stop);
  if (request.only_checks || match.header_state() != HeaderState::edited) return {};
  return {.reason_for_secret = header_needs_secret()};
}

JobResult run_job(const RepairRequest& request, const Forecast& /*forecast*/, JobContext& context) {
  const VolumeSet volumes = ordinary_volumes(request.input);
  if (request.only_checks) return Repair(volumes, nullptr, context).run();
  Transaction transaction(volumes, context.plan);
  return Repair(transaction.volumes(), &transaction, context).run();
}

bool parity_may_mend(const std::filesystem::path& input, const Error& error) {
  const bool may_be_header =
      error.kind() == ErrorKind::unsupported || error.kind() == ErrorKind::wrong_secret;
  if (!may_be_header && error.kind() != ErrorKind::damaged) return false;
  try {
    const ParityMatch match(ordinary_volumes(input), {});
    if (error.kind() == ErrorKind::wrong_secret && match.header_state() == HeaderState::edited)
      return false;
    return !may_be_header || match.header_state() != HeaderState::same;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace warpseal
