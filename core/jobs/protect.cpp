// Making a file's parity, and keeping its spare header up to date.
#include "core/files/names.h"
#include "core/files/parity_code.h"
#include "core/jobs/parity_jobs.h"
#include "core/jobs/parity_match.h"

namespace warpseal {
namespace {

/// A `cut` of zeros stands for a file in one piece.
ParityLabel label_for(Source& file, VolumeCut cut, double percent, const std::stop_token& stop) {
  const Header header = Header::read(file, stop);
  const uint64_t header_bytes = header.bytes().size();
  const uint64_t payload_bytes = file.random_access_size().value() - header_bytes;
  StreamStart start{};
  if (file.read_at(header_bytes, start, stop) < start.size() ||
      !plain_size(payload_bytes - start.size()))
    throw truncation("it lacks its last chunk");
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
  if (volumes.count == 0) return label_for(file, VolumeCut{}, percent, stop);
  const VolumeCut cut = volumes.likely_cut();
  if (!std::ranges::equal(volumes.whole(), volumes.laid_out(cut), {}, &Volume::bytes,
                          &Volume::bytes)) {
    throw Error(ErrorKind::failure, "its volumes are not all of one size",
                "Verify it, join them with cat, and protect that.");
  }
  try {
    return label_for(file, cut, percent, stop);
  } catch (const Error& error) {
    throw error.kind() == ErrorKind::damaged ? volumes.explained(error, true) : error;
  }
}

void write_parity_file(const ParityLabel& label, Source& file, Sink& sink,
                       const PassContext& pass) {
  if (!sink.random_access()) {
    // Parity is made in no useful order. It comes from ciphertext, so it may wait anywhere.
    FileSink spool(std::filesystem::temp_directory_path() / new_temporary_name(), {});
    if (!spool.random_access())
      throw Error(ErrorKind::failure, "the temporary folder must be on an ordinary drive");
    write_parity_file(label, file, spool, pass);
    FileSource made(spool.reopen());
    pass.progress.began(Phase::protecting, label.file_bytes());
    return copy_range(made, 0, {}, sink, 0, pass.progress, pass.stop);
  }
  sink.expect(label.file_bytes());
  pass.progress.began(Phase::protecting, label.payload_bytes);
  write_parity(label, {file, std::ssize(label.header)}, sink, pass.progress, pass.stop);
  sink.write_at(0, label.front(), pass.stop);
  sink.write_at(label.back_offset(), label.back(), pass.stop);
  pass.progress.waiting(Phase::syncing);
}

/// Empty if the parity that is there is not this file's, and so is worth nothing to it.
std::optional<ParityMatch> own_parity(const VolumeSet& volumes, const std::stop_token& stop) {
  if (!label_beside(volumes.name)) return {};
  try {
    return ParityMatch(volumes, stop);
  } catch (const Error& error) {
    const bool is_verdict = error.is(std::errc()) && error.kind() != ErrorKind::cancelled;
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
    if (!context.keys) throw header_needs_secret();
    is_sound =
        text_of(old->right_header(*context.keys, stop).bytes()) == text_of(old->own_header());
  }
  // Volumes that the old parity never saw are no damage.
  const std::vector<Volume> parts = old->parts_for(old->payload_offset());
  is_sound = is_sound && std::ranges::all_of(parts, [](const Volume& part) {
               return size_or_none(part.path) == part.bytes;
             });
  if (is_sound) {
    JoinedSource parity = JoinedSource::forgiving(parity_path(volumes.name));
    context.pass.progress.began(Phase::verifying, old->label().payload_bytes);
    const Mend ignore = [](uint64_t, ByteView) {};
    const Findings findings = find_and_mend(old->label(), {file, old->payload_offset()}, parity,
                                            ignore, ignore, context.pass.progress, stop);
    if (findings.mendable_bytes + findings.lost_bytes == 0) return;
  }
  throw Error(ErrorKind::damaged, "the parity that it has finds damage, so that is kept",
              "Repair it first. If it verifies all the same, delete the parity and make it anew.");
}

Error end_needs_secret(const VolumeSet& volumes) {
  return {
      ErrorKind::usage,
      "its last volume is full, so " + volumes.volume(volumes.count + 1).filename().string() +
          " may be missing",
      "Put all the volumes into one folder. If they are, give its passphrase or key to show that."};
}

void check_percent(double percent) {
  if (!(percent >= 1 && percent <= 100))
    throw Error(ErrorKind::usage, "parity can be from 1 to 100 percent");
}

}  // namespace

void check_parity_output(const std::filesystem::path& sealed, double percent, bool replace,
                         const Plan& plan) {
  check_percent(percent);
  try {
    plan.check_in_advance(with_suffix(sealed, kParitySuffix), replace, Plan::Shape::file, 0);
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
    percent = old->percent(kUsualParityPercent);
  }
  try {
    const std::unique_ptr<Source> file = transaction.read_back(pass.stop);
    const VolumeCut cut{volume_bytes.value_or(0), volume_bytes.value_or(0)};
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

Forecast foresee(const ProtectRequest& request, JobContext& context) {
  check_percent(request.percent);
  const VolumeSet volumes = ordinary_volumes(request.input);
  JoinedSource file(volumes.whole(), JoinedSource::Faults::thrown);
  const ParityLabel label = label_for(volumes, file, request.percent, context.pass.stop);
  const std::optional<ParityLabel> old = label_beside(volumes.name);
  if (request.passes_over_protected && old && old->start == label.start) return {};
  Forecast forecast{parity_path(volumes.name)};
  context.plan.check_in_advance(forecast.output, request.replaces_parity, Plan::Shape::file,
                                label.file_bytes());
  const std::optional<ParityMatch> match = own_parity(volumes, context.pass.stop);
  if (match && match->header_state() == ParityMatch::HeaderState::edited)
    forecast.reason_for_secret = header_needs_secret();
  if (volumes.may_lack_its_end()) forecast.reason_for_secret = end_needs_secret(volumes);
  return forecast;
}

JobResult run_job(const ProtectRequest& request, const Forecast& forecast, JobContext& context) {
  if (forecast.output.empty()) return {};
  Transaction transaction(ordinary_volumes(request.input), context.plan);
  const VolumeSet volumes = transaction.volumes();
  if (volumes.may_lack_its_end()) {
    if (!context.keys) throw end_needs_secret(volumes);
    const SealedFile checked(volumes.volume(1), context);
  }
  JoinedSource file = transaction.read(volumes.whole(), JoinedSource::Faults::thrown);
  refuse_if_damaged(volumes, file, context);
  const ParityLabel label = label_for(volumes, file, request.percent, context.pass.stop);
  write_parity_file(label, file, transaction.create_parity(request.replaces_parity), context.pass);
  transaction.commit(context.pass.stop);
  context.plan.add(forecast.output, Plan::Role::result);
  return {forecast.output, {.cpu_bytes = label.payload_bytes}};
}

std::optional<ParityLabel> label_beside(const std::filesystem::path& sealed) {
  try {
    if (is_standard_stream(sealed) || !leads_to_file(parity_path(sealed))) return {};
    JoinedSource parity = JoinedSource::forgiving(parity_path(sealed));
    return ParityLabel::read(parity, {});
  } catch (const std::exception&) {
    return {};
  }
}

// One at a time, so that a torn write leaves the other.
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
  // The file's own header may have changed already, so this is not left half done for a stop.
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

}  // namespace warpseal
