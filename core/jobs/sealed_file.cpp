// Opening a .wseal file by its path, and the two jobs that only read one.
#include "core/archive/tar_reader.h"
#include "core/archive/tree_compare.h"
#include "core/base/text.h"
#include "core/container/magic.h"
#include "core/files/names.h"
#include "core/jobs/job.h"

namespace warpseal {
namespace {

std::optional<Header> read_header_backup(const std::filesystem::path& sealed,
                                         const FileSource& source, const std::stop_token& stop) {
  try {
    if (is_standard_stream(sealed) || !source.can_read_again()) return {};
    const std::unique_ptr<FileSource> backup = open_to_look(header_backup_path(sealed));
    return backup ? std::optional(Header::read(*backup, stop)) : std::nullopt;
  } catch (const Error&) {
    return {};
  }
}

/// Throws if only a passphrase could open these, and no passphrase slot fits into memory.
void check_memory(const std::vector<Header>& headers, const JobContext& context) {
  if (context.keys) return;  // Nobody is kept waiting, and the key may be derived already.
  std::vector<KdfCost> costs;
  for (const Header& header : headers) {
    if (header.count(SlotType::recovery_key) > 0) return;
    std::ranges::copy(header.costs(), std::back_inserter(costs));
  }
  if (!costs.empty()) check_memory_for(std::ranges::min(costs));
}

}  // namespace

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

SealedFile::SealedFile(File file, const std::filesystem::path& path, JobContext& context)
    : source(std::move(file)),
      reader(source, context.keys.value(), context.pass,
             read_header_backup(path, source, context.pass.stop)) {}

SealedFile::Claim SealedFile::foresee(const std::filesystem::path& path,
                                      const JobContext& context) {
  const std::stop_token& stop = context.pass.stop;
  const std::unique_ptr<FileSource> source = open_to_look(path);
  if (!source) return {};
  const HeaderCandidates candidates(*source, read_header_backup(path, *source, stop), stop);
  check_memory(candidates.headers, context);
  const Header& header = candidates.headers.back();
  const uint64_t size = source->random_access_size().value_or(0);
  return {
      header.content(),
      plain_size(size - std::min(size, header.bytes().size() + sizeof(StreamStart))).value_or(0)};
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
  const bool is_archive = sealed.reader.content() == Content::archive;
  std::optional<FileSource> original;
  std::unique_ptr<Sink> sink = std::make_unique<NullSink>();
  if (compares && is_archive && !is_piped) {
    sink = std::make_unique<TarSink>([&](TarReader& members) {
      compare_with_original(members, with_own_name(request.original), sealed.source.status().id,
                            {.stop = context.pass.stop});
    });
  } else if (compares) {
    if (!is_piped && is_directory(request.original)) {
      throw Error(ErrorKind::different,
                  "it holds one file, and " + request.original.native() + " is a folder");
    }
    sink = std::make_unique<CompareSink>(original.emplace(request.original));
  }
  HashingSink hashing(*sink);
  JobResult result{
      {},
      sealed.reader.read_into(request.wants_sha256 ? hashing : *sink, Phase::verifying),
      compares};
  if (request.wants_sha256) result.sha256 = to_hex(hashing.finish());
  return sealed.with_warning(result);
}

Forecast foresee(const ListRequest& request, JobContext& context) {
  if (SealedFile::foresee(request.input, context).content == Content::file) throw holds_one_file();
  return {};
}

JobResult run_job(const ListRequest& request, const Forecast& /*forecast*/, JobContext& context) {
  SealedFile sealed(request.input, context);
  if (sealed.reader.content() != Content::archive) throw holds_one_file();
  TarSink sink([&](TarReader& members) {
    while (const Member* member = members.next()) request.listed(*member);
  });
  return sealed.with_warning({{}, sealed.reader.read_into(sink, Phase::verifying)});
}

}  // namespace warpseal
