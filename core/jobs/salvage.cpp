#include "core/archive/index.h"
#include "core/archive/tar_salvage.h"
#include "core/base/text.h"
#include "core/files/names.h"
#include "core/files/output.h"
#include "core/jobs/decryption.h"
#include "core/jobs/messages.h"
#include "core/jobs/salvage_source.h"

namespace warpseal {
namespace {

bool claims_index(SalvagedContent& archive, const std::stop_token& stop) {
  try {
    return Index::of(archive, stop).has_value();
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::damaged) throw;
    return true;
  }
}

class Salvage {
 public:
  Salvage(const DecryptRequest& request, SealedFile& sealed, JobContext& context)
      : request_(request), sealed_(sealed), context_(context), stop_(context.pass.stop) {
    sealed.reader.salvage_into(log_);
  }

  JobResult run() {
    const Header& header = sealed_.reader.unlock().header;
    const SalvageNames names(request_, header.holds_archive());
    JobResult result{names.partial};
    if (header.content() == Content::file) {
      result.counts = sealed_.reader.read_into(*open_output(names), Phase::decrypting);
      kept_ = Message(msg::verbatim, format_size(result.counts.bytes() - log_.lost_bytes()));
    } else {
      salvaged_ = sealed_.reader.salvaged_content();
      context_.pass.progress.began(Phase::decrypting, salvaged_->size());
      if (header.holds_archive() && request_.unpacks_salvage) return unpack(names);
      result.counts = write_salvaged(*open_output(names), header.holds_archive());
    }
    if (log_.is_clean() && names.partial != names.whole && !name_is_taken(names.whole))
      rename_to_free_name(std::exchange(result.output, names.whole), names.whole);
    return with_losses(result);
  }

 private:
  std::unique_ptr<Sink> open_output(const SalvageNames& names) {
    return open_plain_output(request_, names.partial, *sealed_.first, context_);
  }

  JobResult unpack(const SalvageNames& names) {
    DecryptRequest request{request_.input, request_.output, request_.replace, request_.folder};
    if (!log_.is_clean()) request.output = names.partial;
    return with_losses(extract_fed(request, sealed_, context_, [&](Sink& sink) {
      return write_salvaged(sink, /*is_archive=*/true);
    }));
  }

  WorkCounts write_salvaged(Sink& sink, bool is_archive) {
    ProgressSink& progress = context_.pass.progress;
    if (!is_archive || (log_.is_clean() && !claims_index(*salvaged_, stop_))) {
      uint64_t kept = salvaged_->size();
      for (const Gap& gap : salvaged_->gaps()) kept -= gap.bytes;
      if (kept == 0 && !log_.is_clean()) throw Error(msg::nothing_authentic);
      kept_ = Message(msg::verbatim, format_size(kept));
      sink.expect(salvaged_->size());
      return {.cpu_bytes = copy_all(*salvaged_, sink, progress, stop_)};
    }
    salvaged_tar_ = write_salvaged_tar(*salvaged_, sink, progress, stop_);
    if (salvaged_tar_->bytes == kTarEndBytes && !salvaged_tar_->losses.empty())
      throw Error(msg::no_member_left).with_details(salvaged_tar_->losses);
    if (!salvaged_tar_->losses.empty() && log_.is_clean()) log_.remark(msg::tar_is_malformed);
    kept_ = Message(msg::size_and_members, format_size(salvaged_tar_->bytes),
                    salvaged_tar_->whole_members);
    sink.commit(salvaged_tar_->bytes, stop_);
    return {.cpu_bytes = salvaged_tar_->bytes};
  }

  [[nodiscard]] Messages losses() {
    // For compressed content, the log's offsets are not those of the plaintext.
    const bool is_compressed = sealed_.reader.unlock().header.is_compressed();
    Messages lines = is_compressed ? lost_plain_ranges() : log_.lost_ranges();
    lines.insert(lines.end(), log_.remarks().begin(), log_.remarks().end());
    for (const std::filesystem::path& path : sealed_.volumes.paths()) {
      if (sealed_.volumes.count > 0 && !status_of(path)) lines.emplace_back(msg::volume_lost, path);
    }
    if (salvaged_tar_)
      lines.insert(lines.begin(), salvaged_tar_->losses.begin(), salvaged_tar_->losses.end());
    return lines;
  }

  [[nodiscard]] Messages lost_plain_ranges() const {
    Messages lines;
    for (const Gap& gap : salvaged_->gaps())
      lines.emplace_back(msg::lost_bytes,
                         Message(gap.is_exact ? msg::byte_range : msg::rough_byte_range, gap.offset,
                                 gap.end() - 1));
    if (!log_.lost().empty() && log_.lost().rbegin()->second != kChunkBytes)
      lines.emplace_back(msg::lost_bytes, Message(msg::bytes_from, salvaged_->size()));
    return lines;
  }

  JobResult with_losses(JobResult result) {
    if (needs_spare_header(sealed_.volumes, stop_))
      result.remarks.push_back(Message(msg::spare_header_used, sealed_.volumes.name));
    if (log_.is_clean()) return result;
    Messages lines = losses();
    if (result.partial_failure)
      std::ranges::copy(result.partial_failure->details(), std::back_inserter(lines));
    Message hint = msg::lost_ranges_hold_zeros;
    if (salvaged_tar_)
      hint = salvaged_tar_->losses.empty() ? msg::no_member_lost : msg::partial_members_hold_zeros;
    result.partial_failure = Error(msg::salvaged, kept_.value(), result.output)
                                 .with_advice(hint)
                                 .with_details(lines)
                                 .about(sealed_.source.name());
    return result;
  }

  const DecryptRequest& request_;
  SealedFile& sealed_;
  JobContext& context_;
  std::stop_token stop_;
  SalvageLog log_;
  std::unique_ptr<SalvagedContent> salvaged_;
  std::optional<SalvagedTar> salvaged_tar_;
  std::optional<Message> kept_;
};

}  // namespace

SalvageNames::SalvageNames(const DecryptRequest& request, bool is_archive)
    : whole(output_of(request)), partial(whole) {
  if (goes_to_stream(request)) return;
  if (!request.output.empty() && (request.replace || !leads_to_file(whole))) return;
  if (request.output.empty() && is_archive && !request.unpacks_salvage) whole += ".tar";
  partial = whole.string() + ".partial";
}

JobResult salvage(const DecryptRequest& request, SealedFile& sealed, JobContext& context) {
  return Salvage(request, sealed, context).run();
}

}  // namespace warpseal
