// Opening a .wseal file by its path, and the two jobs that only read one.
#include "core/archive/index.h"
#include "core/archive/member_access.h"
#include "core/archive/tree_compare.h"
#include "core/base/text.h"
#include "core/container/magic.h"
#include "core/files/names.h"
#include "core/files/renamed_volumes.h"
#include "core/jobs/job.h"
#include "core/jobs/salvage_source.h"

namespace warpseal {
namespace {

/// Throws if nothing that could be typed opens these: no passphrase slot fits into memory, or only
/// recipients have slots.
void check_worth_asking(const std::vector<Header>& headers, const JobContext& context) {
  if (context.keys) return;  // Nobody is kept waiting, and the key may be derived already.
  std::vector<KdfCost> costs;
  for (const Header& header : headers) {
    if (header.count(SlotType::recovery_key) > 0) return;
    std::ranges::copy(header.costs(), std::back_inserter(costs));
  }
  if (costs.empty()) throw needs_private_key(ErrorKind::usage);
  check_memory_for(std::ranges::min(costs));
}

std::unique_ptr<Source> joined_source(const VolumeSet& volumes, bool is_salvaged,
                                      const std::stop_token& stop) {
  if (is_salvaged && !is_standard_stream(volumes.name) && leads_to_file(volumes.first_present()))
    return salvage_source(volumes, stop);
  if (volumes.count == 0) return nullptr;
  return std::make_unique<JoinedSource>(volumes.whole(), JoinedSource::Faults::thrown);
}

/// A pipe has only the one header.
std::optional<Header> backup_for(const VolumeSet& volumes, const FileSource& first,
                                 const std::stop_token& stop) {
  return first.can_read_again() ? read_header_backup(volumes.volume(1), stop) : std::nullopt;
}

}  // namespace

std::optional<Header> read_header_backup(const std::filesystem::path& sealed,
                                         const std::stop_token& stop) {
  try {
    if (is_standard_stream(sealed)) return {};
    const std::unique_ptr<FileSource> backup = open_to_look(header_backup_path(sealed));
    return backup ? std::optional(Header::read(*backup, stop)) : std::nullopt;
  } catch (const Error&) {
    return {};
  }
}

std::unique_ptr<FileSource> open_to_look(const std::filesystem::path& path) {
  const FileStatus status =
      is_standard_stream(path) ? open_input(path).status() : Place(path).status();
  if (status.kind == FileKind::pipe || status.kind == FileKind::character_device) return nullptr;
  auto source = std::make_unique<FileSource>(path);
  return source->can_read_again() ? std::move(source) : nullptr;
}

Error holds_one_file() {
  return {ErrorKind::failure, "it holds the bytes of one file, and has no members",
          "Decrypt it whole."};
}

VolumeSet ordinary_volumes(const std::filesystem::path& path) {
  VolumeSet volumes = VolumeSet::of(path);
  if (is_standard_stream(path) || !Place(volumes.volume(volumes.count)).status().is_regular())
    throw Error(ErrorKind::failure, "it is not an ordinary file");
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
      first(volumes.first_present()),
      source(joined ? *joined : first),
      reader(source, context.keys.value(), context.pass,
             backup_for(volumes, first, context.pass.stop)) {
  first.is_sealed = true;
  if (volumes.count == 0 || is_salvaged) return;
  reader.unlock();
  try {
    reader.ranges();  // Only the last chunk shows whether the last volume is there.
  } catch (const Error& error) {
    throw error.kind() == ErrorKind::damaged ? volumes.explained(error, true) : error;
  }
}

SealedFile::SealedFile(File file, const std::filesystem::path& path, JobContext& context)
    : volumes{path},
      first(std::move(file)),
      source(first),
      reader(source, context.keys.value(), context.pass,
             backup_for(volumes, first, context.pass.stop)) {}

SealedFile::Claim SealedFile::foresee(const std::filesystem::path& path, const JobContext& context,
                                      bool is_salvaged) {
  const std::stop_token& stop = context.pass.stop;
  const VolumeSet volumes = VolumeSet::of(path);
  const std::unique_ptr<Source> joined = joined_source(volumes, is_salvaged, stop);
  const std::unique_ptr<FileSource> first = open_to_look(volumes.first_present());
  if (!first) return {};
  return foresee(joined ? *joined : *first, backup_for(volumes, *first, stop), context);
}

SealedFile::Claim SealedFile::foresee(Source& sealed, std::optional<Header> backup,
                                      const JobContext& context) {
  const HeaderCandidates candidates(sealed, std::move(backup), context.pass.stop);
  check_worth_asking(candidates.headers, context);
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
    std::unique_ptr<Source> archive = reader.ranges();
    return Index::of(*archive, pass.stop) ? std::move(archive) : nullptr;
  } catch (const Error& error) {
    // Reading in order gets as far as it can, and then reports the first fault.
    return error.kind() == ErrorKind::damaged ? nullptr : throw;
  }
}

Tally SealedFile::read_members(Phase phase, TarSink::Consumer consumer) {
  TarSink members(std::move(consumer));
  IndexCheckingSink sink(members);
  return reader.read_into(sink, phase);
}

JobResult SealedFile::with_warning(JobResult result) {
  if (const Misreading* misreading = reader.unlock().key.misreading) {
    result.remarks.push_back(fmt::format(
        "Warning: {} was locked by Warpseal 1.0.0 with {}. Run 'warpseal passwd' on it, or change "
        "its passphrase on the Keys page, to lock it with the secret that you mean.",
        source.name(), misreading->description));
  }
  return result;
}

Forecast foresee(const VerifyRequest& request, JobContext& context) {
  SealedFile::foresee(request.input, context);
  if (!request.original.empty() && !is_standard_stream(request.original))
    Place(request.original).check_readable();
  return {};
}

JobResult run_job(const VerifyRequest& request, const Forecast& /*forecast*/, JobContext& context) {
  SealedFile sealed(request.input, context);
  const bool compares = !request.original.empty();
  const bool is_piped = compares && is_standard_stream(request.original);
  const bool is_archive = sealed.reader.holds_archive();
  std::optional<FileSource> original;
  std::unique_ptr<Sink> sink = std::make_unique<NullSink>();
  if (compares && is_archive && !is_piped) {
    sink = std::make_unique<TarSink>([&](TarReader& members) {
      const Root root{with_own_name(request.original), "", request.walk};
      compare_with_original(members, root, sealed.first.status().id, {.stop = context.pass.stop});
    });
  } else if (compares) {
    if (!is_piped && leads_to_folder(request.original)) {
      throw Error(ErrorKind::different,
                  "it holds one file, and " + request.original.string() + " is a folder");
    }
    sink = std::make_unique<CompareSink>(original.emplace(request.original));
  }
  HashingSink hashing(*sink);
  Sink& content = request.wants_sha256 ? hashing : *sink;
  IndexCheckingSink tar(content);
  JobResult result{
      {}, sealed.reader.read_into(is_archive ? tar : content, Phase::verifying), compares};
  if (request.wants_sha256) result.sha256 = to_hex(hashing.finish());
  return sealed.with_warning(result);
}

Forecast foresee(const ListRequest& request, JobContext& context) {
  if (SealedFile::foresee(request.input, context).holds_archive == false) throw holds_one_file();
  return {};
}

JobResult run_job(const ListRequest& request, const Forecast& /*forecast*/, JobContext& context) {
  SealedFile sealed(request.input, context);
  if (!sealed.reader.holds_archive()) throw holds_one_file();
  if (const std::unique_ptr<Source> archive = sealed.indexed(context.pass)) {
    for_each_placed(
        *archive, [&](const PlacedMember& placed) { request.listed(placed.member); },
        context.pass.stop);
    return sealed.with_warning({});
  }
  return sealed.with_warning({{}, sealed.read_members(Phase::verifying, [&](TarReader& members) {
                                while (const Member* member = members.next())
                                  request.listed(*member);
                              })});
}

}  // namespace warpseal
