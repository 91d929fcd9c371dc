#include "core/jobs/salvage_source.h"

#include "core/files/parity_code.h"
#include "core/jobs/parity_jobs.h"
#include "core/jobs/parity_match.h"

namespace warpseal {
namespace {

/// Gives `front`, and then a file's bytes from `rest_offset` on, which may be negative.
class SpareHeaderSource final : public Source {
 public:
  SpareHeaderSource(Bytes front, std::vector<Volume> parts, int64_t rest_offset)
      : front_(std::move(front)),
        file_(std::move(parts), JoinedSource::Faults::zeroed),
        shift_(rest_offset - std::ssize(front_)) {}

  std::string name() const override { return file_.name(); }
  std::optional<uint64_t> random_access_size() const override {
    const auto size = static_cast<int64_t>(file_.random_access_size().value()) - shift_;
    return std::max(size, std::ssize(front_));
  }

  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override {
    const uint64_t size = random_access_size().value();
    target = target.first(std::min<uint64_t>(target.size(), size - std::min(offset, size)));
    Payload{file_, shift_}.read(static_cast<int64_t>(offset), target, stop);
    if (offset < front_.size()) copy_bytes(ByteView(front_).subspan(offset), target);
    return target.size();
  }

 private:
  Bytes front_;
  JoinedSource file_;
  int64_t shift_;
};

std::optional<ParityMatch> match_for_damaged_front(const VolumeSet& volumes,
                                                   const std::stop_token& stop) {
  try {
    ParityMatch match(volumes, stop);
    if (match.header_state() != ParityMatch::HeaderState::same || !match.has_sound_start())
      return match;
  } catch (const Error& error) {
    if (error.kind() == ErrorKind::cancelled) throw;
  }
  return {};
}

}  // namespace

bool needs_spare_header(const VolumeSet& volumes, const std::stop_token& stop) {
  if (is_standard_stream(volumes.name)) return false;
  const std::optional<ParityMatch> match = match_for_damaged_front(volumes, stop);
  return match &&
         (match->header_state() == ParityMatch::HeaderState::damaged || !match->has_sound_start());
}

std::unique_ptr<Source> salvage_source(const VolumeSet& volumes, const std::stop_token& stop) {
  const std::optional<ParityMatch> match = match_for_damaged_front(volumes, stop);
  if (!match) {
    if (!status_of(volumes.volume(1))) volumes.check_none_missing();
    return std::make_unique<JoinedSource>(volumes.expected_volumes(volumes.likely_sizes()),
                                          JoinedSource::Faults::zeroed);
  }
  // Prefer the file's own slots, since the spare may have a key that has since been removed.
  const std::optional<Header> own = match->header_state() == ParityMatch::HeaderState::edited
                                        ? match->with_own_slots()
                                        : std::nullopt;
  Bytes front = own ? Bytes(own->bytes().begin(), own->bytes().end()) : match->label().header;
  append(front, match->label().start);
  const int64_t offset = match->payload_offset();
  return std::make_unique<SpareHeaderSource>(std::move(front), match->parts_for(offset),
                                             offset + std::ssize(match->label().start));
}

}  // namespace warpseal
