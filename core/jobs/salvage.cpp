#include "core/archive/index.h"
#include "core/archive/survivors.h"
#include "core/base/text.h"
#include "core/files/names.h"
#include "core/jobs/decryption.h"
#include "core/jobs/salvage_source.h"

namespace warpseal {
namespace {

bool claims_index(Remains& archive, const std::stop_token& stop) {
  try {
    return Index::of(archive, stop).has_value();
  } catch (const Error& error) {
    return error.kind() == ErrorKind::damaged ? true : throw;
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
      result.tally = sealed_.reader.read_into(*open_output(names), Phase::decrypting);
      kept_ = format_size(result.tally.bytes() - log_.lost_bytes());
    } else {
      remains_ = sealed_.reader.remains();
      context_.pass.progress.began(Phase::decrypting, remains_->size());
      if (header.holds_archive() && request_.unpacks_salvage) return unpack(names);
      result.tally = write_remains(*open_output(names), header.holds_archive());
    }
    if (log_.is_clean() && names.partial != names.whole && !name_is_taken(names.whole))
      rename_to_free_name(std::exchange(result.output, names.whole), names.whole);
    return with_losses(result);
  }

 private:
  std::unique_ptr<Sink> open_output(const SalvageNames& names) {
    return open_plain_output(request_, names.partial, sealed_.first, context_);
  }

  JobResult unpack(const SalvageNames& names) {
    DecryptRequest request{request_.input, request_.output, request_.replace, request_.folder};
    if (!log_.is_clean()) request.output = names.partial;
    return with_losses(extract_fed(request, sealed_, context_,
                                   [&](Sink& sink) { return write_remains(sink, true); }));
  }

  Tally write_remains(Sink& sink, bool is_archive) {
    ProgressSink& progress = context_.pass.progress;
    if (!is_archive || (log_.is_clean() && !claims_index(*remains_, stop_))) {
      uint64_t kept = remains_->size();
      for (const Gap& gap : remains_->gaps()) kept -= gap.bytes;
      if (kept == 0 && !log_.is_clean()) throw damage("no part of its content is still authentic");
      kept_ = format_size(kept);
      sink.expect(remains_->size());
      return {.cpu_bytes = copy_all(*remains_, sink, progress, stop_)};
    }
    survivors_ = write_survivors(*remains_, sink, progress, stop_);
    if (survivors_->bytes == kTarEndBytes && !survivors_->losses.empty())
      throw damage("none of its members is left").with_details(survivors_->losses);
    if (!survivors_->losses.empty() && log_.is_clean()) log_.remark("its tar stream is malformed");
    kept_ = fmt::format("{} with {} of its members whole", format_size(survivors_->bytes),
                        survivors_->whole_members);
    sink.commit(survivors_->bytes, stop_);
    return {.cpu_bytes = survivors_->bytes};
  }

  [[nodiscard]] std::vector<std::string> losses() {
    std::vector<std::string> lines = log_.lines();
    if (sealed_.reader.unlock().header.is_compressed()) {
      // The log's places are those of the compressed bytes.
      std::erase_if(lines, [](const std::string& line) { return line.starts_with("lost: "); });
      for (const Gap& gap : remains_->gaps()) {
        lines.push_back(
            gap.is_exact
                ? fmt::format("lost: bytes {} to {}", gap.offset, gap.end() - 1)
                : fmt::format("lost: bytes {} to about {}; what follows may be out of place",
                              gap.offset, gap.end() - 1));
      }

      if (!log_.lost().empty() && log_.lost().rbegin()->second != kChunkBytes)
        lines.push_back(fmt::format("lost: any bytes from {} on", remains_->size()));
    }
    for (const std::filesystem::path& path : sealed_.volumes.paths()) {
      if (sealed_.volumes.count > 0 && !status_of(path))
        lines.push_back("missing: " + path.string());
    }
    if (survivors_)
      lines.insert(lines.begin(), survivors_->losses.begin(), survivors_->losses.end());
    return lines;
  }

  JobResult with_losses(JobResult result) {
    if (needs_spare_header(sealed_.volumes, stop_))
      result.remarks.push_back(
          "The header of " + sealed_.volumes.name.string() +
          " is damaged, and the spare in its parity stood in. Repair the file.");
    if (log_.is_clean()) return result;
    std::vector<std::string> lines = losses();
    if (result.shortfall) std::ranges::copy(result.shortfall->details(), std::back_inserter(lines));
    const char* hint = !survivors_ ? "Lost ranges hold zeros."
                       : survivors_->losses.empty()
                           ? "No member is lost."
                           : "Members whose names end in .partial hold zeros where data is lost.";
    result.shortfall =
        Error(ErrorKind::damaged,
              "the file is damaged; " + kept_ + " was salvaged into " + result.output.string(),
              hint)
            .with_details(lines)
            .about(sealed_.source.name());
    return result;
  }

  const DecryptRequest& request_;
  SealedFile& sealed_;
  JobContext& context_;
  std::stop_token stop_;
  SalvageLog log_;
  std::unique_ptr<Remains> remains_;
  std::optional<Survivors> survivors_;
  std::string kept_;
};

}  // namespace

SalvageNames::SalvageNames(const DecryptRequest& request, bool is_archive)
    : whole(output_of(request)), partial(whole) {
  if (goes_to_stream(request) ||
      (!request.output.empty() && (request.replace || !name_is_taken(whole))))
    return;
  if (request.output.empty() && is_archive && !request.unpacks_salvage) whole += ".tar";
  partial = whole.string() + ".partial";
}

JobResult salvage(const DecryptRequest& request, SealedFile& sealed, JobContext& context) {
  return Salvage(request, sealed, context).run();
}

}  // namespace warpseal
