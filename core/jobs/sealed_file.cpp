// Opening a .wseal file by its path.
#include "core/archive/index.h"
#include "core/base/text.h"
#include "core/container/attachment.h"
#include "core/container/magic.h"
#include "core/files/journal.h"
#include "core/files/names.h"
#include "core/files/renamed_volumes.h"
#include "core/jobs/job.h"
#include "core/jobs/messages.h"
#include "core/jobs/parity_jobs.h"
#include "core/jobs/salvage_source.h"

namespace warpseal {
namespace {

/// Throws if nothing that could be typed opens these: no passphrase slot fits into memory, or only
/// recipients have slots.
void check_a_passphrase_could_open(const std::vector<Header>& headers, const JobContext& context) {
  if (context.keys) return;  // The check only spares a useless prompt, and there will be none.
  std::vector<KdfCost> costs;
  for (const Header& header : headers) {
    if (header.count(SlotType::recovery_key) > 0) return;
    std::ranges::copy(header.costs(), std::back_inserter(costs));
  }
  if (costs.empty()) throw Error(msg::needs_private_key).with_kind(ErrorKind::usage);
  check_memory_for(std::ranges::min(costs));
}

std::unique_ptr<Source> joined_source(const VolumeSet& volumes, bool is_salvaged,
                                      const std::stop_token& stop) {
  if (std::unique_ptr<Source> attached = file_attached_to(volumes, stop)) return attached;
  if (is_salvaged && !is_standard_stream(volumes.name) && leads_to_file(volumes.first_present()))
    return salvage_source(volumes, stop);
  if (volumes.count == 0) return nullptr;
  return std::make_unique<JoinedSource>(volumes.whole(), JoinedSource::Faults::thrown);
}

/// A pipe has no header backup.
std::optional<Header> backup_for(const VolumeSet& volumes, const FileSource& first,
                                 const std::stop_token& stop) {
  return first.can_read_again() ? read_header_backup(volumes.volume(1), stop) : std::nullopt;
}

}  // namespace

std::optional<Header> read_header_backup(const std::filesystem::path& sealed,
                                         const std::stop_token& stop) {
  try {
    // The usual case throws nothing: a throw takes a lock that a fork on another thread may copy.
    if (is_standard_stream(sealed) || !name_is_taken(header_backup_path(sealed))) return {};
    const std::unique_ptr<FileSource> backup = open_if_seekable(header_backup_path(sealed));
    return backup ? std::optional(Header::read(*backup, stop)) : std::nullopt;
  } catch (const Error&) {
    return {};
  }
}

std::unique_ptr<FileSource> open_if_seekable(const std::filesystem::path& path) {
  const FileStatus status =
      is_standard_stream(path) ? open_input(path).status() : Location(path).status();
  if (status.kind == FileKind::pipe || status.kind == FileKind::character_device) return nullptr;
  auto source = std::make_unique<FileSource>(path);
  return source->can_read_again() ? std::move(source) : nullptr;
}

std::unique_ptr<Source> file_attached_to(const VolumeSet& volumes, const std::stop_token& stop) {
  if (volumes.count > 0 || !is_attachment(volumes.name)) return nullptr;
  FileSource page(volumes.name);
  return attached_file(page, stop);
}

bool is_attachment(const std::filesystem::path& path) {
  if (is_standard_stream(path) || !leads_to_file(path) || begins_as_sealed(path)) return false;
  try {
    FileSource page(path);
    return is_attachment(page, {});
  } catch (const Error&) {
    return false;  // The job that reads it says why it cannot, or mends a bad first sector.
  }
}

VolumeSet regular_file_volumes(const std::filesystem::path& path) {
  VolumeSet volumes = VolumeSet::of(path);
  if (is_standard_stream(path) || !Location(volumes.volume(volumes.count)).status().is_regular())
    throw Error(msg::not_an_ordinary_file);
  if (volumes.count == 0 && is_attachment(path)) throw Error(msg::attachment_only_read);
  check_usual_names(volumes);
  return volumes;
}

void check_engine(const PassContext& pass) {
  if (pass.engine != EngineChoice::gpu) return;
  if (const auto reason = pass.gpu.await(pass.stop).reason) throw Error(*reason);
}

SealedFile::SealedFile(const std::filesystem::path& path, JobContext& context, bool is_salvaged)
    : volumes(VolumeSet::of(path)),
      joined(joined_source(volumes, is_salvaged, context.pass.stop)),
      first(std::make_shared<FileSource>(volumes.first_present())),
      source(joined ? *joined : *first),
      reader(source, context.keys.value(), context.pass,
             backup_for(volumes, *first, context.pass.stop)) {
  first->is_sealed = true;
  if (volumes.count == 0 || is_salvaged) return;
  reader.unlock();
  try {
    reader.random_access_content();  // Only the last chunk shows whether the last volume is there.
  } catch (const Error& error) {
    throw error.kind() == ErrorKind::damaged ? volumes.diagnose(error, /*is_at_end=*/true) : error;
  }
}

SealedFile::SealedFile(File file, const std::filesystem::path& path, JobContext& context)
    : volumes{path},
      first(std::make_shared<FileSource>(std::move(file))),
      source(*first),
      reader(source, context.keys.value(), context.pass,
             backup_for(volumes, *first, context.pass.stop)) {}

SealedFile::HeaderClaims SealedFile::check_header(const std::filesystem::path& path,
                                                  const JobContext& context, bool is_salvaged) {
  const std::stop_token& stop = context.pass.stop;
  const VolumeSet volumes = VolumeSet::of(path);
  const std::unique_ptr<Source> joined = joined_source(volumes, is_salvaged, stop);
  const std::unique_ptr<FileSource> first = open_if_seekable(volumes.first_present());
  if (!first) return {};
  return check_header(joined ? *joined : *first, backup_for(volumes, *first, stop), context);
}

SealedFile::HeaderClaims SealedFile::check_header(Source& sealed, std::optional<Header> backup,
                                                  const JobContext& context) {
  const HeaderCandidates candidates(sealed, std::move(backup), context.pass.stop);
  check_a_passphrase_could_open(candidates.headers, context);
  const Header& header = candidates.headers.back();
  const uint64_t size = sealed.random_access_size().value_or(0);
  return {
      header.holds_archive(),
      plain_size(size - std::min(size, header.bytes().size() + sizeof(StreamStart))).value_or(0)};
}

std::unique_ptr<Source> SealedFile::indexed(const PassContext& pass) {
  if (!reader.holds_archive() || !source.random_access_size()) return nullptr;
  check_engine(pass);
  pass.progress.waiting(Phase::scanning);
  try {
    std::unique_ptr<Source> archive = reader.random_access_content();
    return Index::of(*archive, pass.stop) ? std::move(archive) : nullptr;
  } catch (const Error& error) {
    // Fall back to reading in order, which gets as far as it can and reports the first fault.
    if (error.kind() != ErrorKind::damaged) throw;
    return nullptr;
  }
}

WorkCounts SealedFile::read_members(Phase phase, TarSink::Consumer consumer) {
  TarSink members(std::move(consumer));
  IndexCheckBeside sink(members);
  return reader.read_into(sink, phase);
}

std::shared_ptr<const UnlockedFile> SealedFile::unlocked_file() {
  auto file = std::make_shared<UnlockedFile>(joined ? joined : first, reader);
  file->lone_name = decrypted_name(volumes.name).filename().string();
  file->status = first->status();
  file->is_attachment = joined && volumes.count == 0 && is_attachment(volumes.name);
  file->download_mark = first->file().download_mark();
  return file;
}

JobResult SealedFile::with_warning(JobResult result) {
  std::ranges::copy(reader.warnings(), std::back_inserter(result.remarks));
  return result;
}

std::vector<std::filesystem::path> SealedFileJob::files_read() const {
  const VolumeSet volumes = VolumeSet::of(input());
  std::vector<std::filesystem::path> files = volumes.paths();
  files.insert(files.end(),
               {input(), parity_path(volumes.name), header_backup_path(volumes.volume(1))});
  return files;
}

Error SealedFileJob::with_remedy(const Error& error) const {
  if (const std::optional<Error> explained = with_advice_on_names(error)) return *explained;
  return parity_may_mend(input(), error)
             ? error.with_advice(msg::parity_may_mend_it, Remedy::repair)
             : error;
}

std::optional<Error> SealedFileJob::with_advice_on_names(const Error& error) const {
  if (error.kind() != ErrorKind::damaged && error.kind() != ErrorKind::failure) return {};
  const VolumeSet volumes = VolumeSet::of(input());
  if (is_half_replaced(volumes.name) || is_half_replaced(input().parent_path() / input().stem()))
    return error.with_advice(msg::half_replaced, Remedy::clean);
  if (error.kind() != ErrorKind::damaged) return {};
  const std::vector<std::string> competitors = competing_volumes(volumes);
  if (competitors.empty()) return {};
  return error.with_advice(Message(msg::other_volumes_nearby, first_few(competitors)));
}

}  // namespace warpseal
