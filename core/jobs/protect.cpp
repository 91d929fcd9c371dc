// Making a file's parity, and keeping its spare header up to date.
#include "core/files/names.h"
#include "core/files/parity_code.h"
#include "core/jobs/parity_jobs.h"
#include "core/jobs/parity_match.h"
#include "core/jobs/parity_messages.h"

namespace warpseal {
namespace {

/// A `cut` whose sizes are zero stands for a file in one piece.
ParityLabel label_for(Source& file, VolumeSizes cut, double percent, const std::stop_token& stop) {
  const Header header = Header::read(file, stop);
  const uint64_t header_bytes = header.bytes().size();
  const uint64_t payload_bytes = file.random_access_size().value() - header_bytes;
  StreamStart start{};
  if (file.read_at(header_bytes, start, stop) < start.size() ||
      !plain_size(payload_bytes - start.size()))
    throw Error(msg::truncated);
  ParityLabel label = ParityLabel::plan({header.bytes().begin(), header.bytes().end()}, start,
                                        payload_bytes, percent);
  // The label cannot describe a header that spans volumes. A repair then goes by their sizes.
  if (cut.first_bytes >= header_bytes) {
    label.volume_bytes = cut.other_bytes;
    label.first_volume_payload_bytes = cut.first_bytes - header_bytes;
  }
  return label;
}

ParityLabel label_for(const VolumeSet& volumes, Source& file, double percent,
                      const std::stop_token& stop) {
  if (volumes.count == 0) return label_for(file, VolumeSizes{}, percent, stop);
  const VolumeSizes cut = volumes.likely_sizes();
  if (!std::ranges::equal(volumes.whole(), volumes.expected_volumes(cut), {}, &Volume::bytes,
                          &Volume::bytes)) {
    throw Error(msg::uneven_volumes);
  }
  try {
    return label_for(file, cut, percent, stop);
  } catch (const Error& error) {
    throw error.kind() == ErrorKind::damaged ? volumes.diagnose(error, /*is_at_end=*/true) : error;
  }
}

void write_parity_file(const ParityLabel& label, Source& file, Sink& sink,
                       const PassContext& pass) {
  if (!sink.random_access()) {
    // Parity is written out of order, so it is spooled. It comes from ciphertext, so any folder is
    // safe.
    FileSink spool(std::filesystem::temp_directory_path() / new_temporary_name(), {});
    if (!spool.random_access()) throw Error(msg::temporary_folder_unfit);
    write_parity_file(label, file, spool, pass);
    FileSource made(spool.reopen());
    pass.progress.began(Phase::protecting, label.file_bytes());
    return copy_range(made, 0, {}, sink, 0, pass.progress, pass.stop);
  }
  sink.expect(label.file_bytes());
  pass.progress.began(Phase::protecting, label.payload_bytes);
  // Below this, pinning a stripe's memory costs more than the card saves.
  const bool suits_card = pass.engine != EngineChoice::cpu && label.payload_bytes >= 64 * kMiB;
  write_parity(label, {file, std::ssize(label.header)}, sink, suits_card ? &pass.gpu : nullptr,
               pass.progress, pass.stop);
  sink.write_at(0, label.front(), pass.stop);
  sink.write_at(label.back_offset(), label.back(), pass.stop);
  pass.progress.waiting(Phase::syncing);
}

/// Returns nothing if there is no parity, or if it belongs to another file.
std::optional<ParityMatch> own_parity(const VolumeSet& volumes, const std::stop_token& stop) {
  if (!label_beside(volumes.name)) return {};
  try {
    return ParityMatch(volumes, stop);
  } catch (const Error& error) {
    const bool is_verdict = error.error_number() == 0 && error.kind() != ErrorKind::cancelled;
    if (!is_verdict) throw;
    return {};
  }
}

/// New parity would make the damage permanent.
void refuse_if_damaged(const VolumeSet& volumes, Source& file, JobContext& context) {
  const std::stop_token& stop = context.pass.stop;
  const std::optional<ParityMatch> old = own_parity(volumes, stop);
  if (!old) return;
  bool is_sound = old->header_state() != ParityMatch::HeaderState::damaged;
  if (old->header_state() == ParityMatch::HeaderState::edited) {
    if (!context.keys) throw Error(msg::header_needs_secret);
    is_sound =
        text_of(old->right_header(*context.keys, stop).bytes()) == text_of(old->own_header());
  }
  // Extra volumes that the old parity does not cover do not count as damage.
  const std::vector<Volume> parts = old->parts_for(old->payload_offset());
  is_sound = is_sound && std::ranges::all_of(parts, [](const Volume& part) {
               return size_or_zero(part.path) == part.bytes;
             });
  if (is_sound) {
    JoinedSource parity = JoinedSource::tolerating_bad_sectors(parity_path(volumes.name));
    context.pass.progress.began(Phase::verifying, old->label().payload_bytes);
    const WriteRepair ignore = [](uint64_t, ByteView) {};
    const ParityFindings findings =
        find_and_mend(old->label(), {file, old->payload_offset()}, parity, ignore, ignore,
                      context.pass.progress, stop);
    if (findings.mendable_bytes + findings.lost_bytes == 0) return;
  }
  throw Error(msg::parity_finds_damage);
}

Error end_needs_secret(const VolumeSet& volumes) {
  return {msg::last_volume_needs_secret, volumes.volume(volumes.count + 1).filename()};
}

void check_percent(double percent) {
  if (!(percent >= 1 && percent <= 100)) throw Error(msg::bad_parity_percent);
}

}  // namespace

void check_parity_output(const std::filesystem::path& sealed, double percent, bool replace,
                         const OverwriteGuard& guard) {
  check_percent(percent);
  try {
    guard.check_before_work(with_suffix(sealed, kParitySuffix), replace,
                            OverwriteGuard::Shape::file, 0);
  } catch (const Error& error) {
    throw as_clash_of(sealed, error);
  }
}

std::optional<Error> add_parity(Transaction& transaction, std::optional<double> percent,
                                std::optional<uint64_t> volume_bytes, bool replace,
                                const PassContext& pass) {
  if (!percent) {
    const std::optional<ParityLabel> old = transaction.replaced_parity();
    if (!old) return {};
    percent = old->percent(kDefaultParityPercent);
  }
  try {
    const std::unique_ptr<Source> file = transaction.read_back(pass.stop);
    const VolumeSizes cut{volume_bytes.value_or(0), volume_bytes.value_or(0)};
    write_parity_file(label_for(*file, cut, *percent, pass.stop), *file,
                      transaction.create_parity(replace), pass);
    return {};
  } catch (const Error& error) {
    // Lack of room or memory leaves the file sound. After a failure of the drive, that is unknown.
    if (error.kind() == ErrorKind::cancelled || error.is(std::errc::io_error)) throw;
    transaction.discard_parity();
    return error;
  }
}

std::optional<ParityLabel> label_beside(const std::filesystem::path& sealed) {
  try {
    if (is_standard_stream(sealed) || !leads_to_file(parity_path(sealed))) return {};
    JoinedSource parity = JoinedSource::tolerating_bad_sectors(parity_path(sealed));
    return ParityLabel::read(parity, {});
  } catch (const std::exception&) {
    return {};
  }
}

// The two labels are synced one at a time, so that a torn write leaves one intact.
void write_labels(const File& parity, const ParityLabel& label) {
  parity.write_at(0, label.front());
  parity.sync();
  parity.write_at(label.back_offset(), label.back());
  parity.resize(label.file_bytes());
  parity.sync();
}

void copy_parity(Transaction& transaction, const ParityLabel& old, ByteView header, Sink& sink,
                 const PassContext& pass) {
  ParityLabel label = old;
  label.header.assign(header.begin(), header.end());
  JoinedSource source = transaction.read({{transaction.parity_path(), old.file_bytes()}},
                                         JoinedSource::Faults::zeroed);
  sink.expect(label.file_bytes());
  sink.write_at(0, label.front(), {});
  // This ignores a stop, since the file's own header may have changed already.
  copy_range(source, old.front().size(), old.back_offset() - old.front().size(), sink,
             label.front().size(), pass.progress, {});
  sink.write_at(label.back_offset(), label.back(), {});
}

void replace_spare_header(Transaction& transaction, const ParityLabel& old, ByteView header,
                          const PassContext& pass) {
  const std::filesystem::path path = transaction.parity_path();
  if (header.size() != old.header.size()) {
    transaction.rewrite(path,
                        [&](Sink& sink) { copy_parity(transaction, old, header, sink, pass); }, {});
    return;
  }
  ParityLabel label = old;
  label.header.assign(header.begin(), header.end());
  write_labels(transaction.change(path), label);
  transaction.advance_time(path);
}

namespace {

class ProtectJob final : public SealedFileJob {
 public:
  explicit ProtectJob(ProtectRequest request)
      : SealedFileJob(request.input), request_(std::move(request)) {}

  /// The parity is left out, since this job writes it.
  std::vector<std::filesystem::path> files_read() const override {
    return VolumeSet::of(input()).paths();
  }
  bool always_needs_secret() const override { return false; }
  Error with_remedy(const Error& error) const override {
    return with_advice_on_names(error).value_or(error);
  }

  Preflight preflight(JobContext& context) const override {
    check_percent(request_.percent);
    const VolumeSet volumes = regular_file_volumes(request_.input);
    JoinedSource file(volumes.whole(), JoinedSource::Faults::thrown);
    const ParityLabel label = label_for(volumes, file, request_.percent, context.pass.stop);
    const std::optional<ParityLabel> old = label_beside(volumes.name);
    if (request_.skips_existing_parity && old && old->start == label.start) return {};
    Preflight preflight{parity_path(volumes.name)};
    context.guard.check_before_work(preflight.output, request_.replaces_parity,
                                    OverwriteGuard::Shape::file, label.file_bytes());
    const std::optional<ParityMatch> match = own_parity(volumes, context.pass.stop);
    if (match && match->header_state() == ParityMatch::HeaderState::edited)
      preflight.reason_for_secret = Error(msg::header_needs_secret);
    if (volumes.may_lack_its_end()) preflight.reason_for_secret = end_needs_secret(volumes);
    return preflight;
  }

  JobResult run(const Preflight& preflight, JobContext& context) const override {
    if (preflight.output.empty()) {
      if (!request_.checks_skipped_parity) return {};
      return make_job(RepairRequest{.input = input(), .only_checks = true})->run({}, context);
    }
    Transaction transaction(regular_file_volumes(request_.input), context.guard);
    const VolumeSet volumes = transaction.volumes();
    if (volumes.may_lack_its_end()) {
      if (!context.keys) throw end_needs_secret(volumes);
      // Opening it authenticates the last chunk, which proves that no volume is missing.
      const SealedFile opened(volumes.volume(1), context);
    }
    JoinedSource file = transaction.read(volumes.whole(), JoinedSource::Faults::thrown);
    refuse_if_damaged(volumes, file, context);
    const ParityLabel label = label_for(volumes, file, request_.percent, context.pass.stop);
    write_parity_file(label, file, transaction.create_parity(request_.replaces_parity),
                      context.pass);
    transaction.commit(context.pass.stop);
    context.guard.add(preflight.output, OverwriteGuard::Role::result);
    return {preflight.output, {.cpu_bytes = label.payload_bytes}};
  }

 private:
  ProtectRequest request_;
};

}  // namespace

std::unique_ptr<Job> make_job(ProtectRequest request) {
  return std::make_unique<ProtectJob>(std::move(request));
}

}  // namespace warpseal
