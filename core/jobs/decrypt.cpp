#include "core/jobs/decrypt.h"

#include <utility>

#include "core/archive/tar_reader.h"
#include "core/base/text.h"
#include "core/files/file_source.h"
#include "core/files/names.h"
#include "core/files/temporary.h"
#include "core/io/open_output.h"
#include "core/jobs/extraction.h"

namespace warpseal {
namespace {

/// Nothing vouches for the encrypted file's mode, so it may grant nothing to anyone else.
FileSinkOptions plain_output_options(const FileStatus& input, bool replace) {
  if (!S_ISREG(input.st_mode)) return {.replace = replace};
  return {replace, input.st_mode & S_IRWXU, input.st_mtim};
}

void check_output(const std::filesystem::path& output, const FileSource& source,
                  const JobContext& context) {
  refuse_output_onto(source.status(), output);
  if (context.spared != nullptr) context.spared->refuse_replacing(output);
}

Error holds_one_file() {
  return {ErrorKind::failure, "it holds the bytes of one file, and has no members",
          "Decrypt it whole."};
}

JobResult salvage(const DecryptRequest& request, const FileSource& source, SealedReader& reader,
                  const JobContext& context) {
  std::filesystem::path whole =
      request.output.empty() ? decrypted_name(request.input, request.folder) : request.output;
  // Partial data gets a final name only if the user chose one and nothing has it.
  const bool is_named = request.output.empty() ? !is_standard_stream(whole)
                                               : !is_stream_output(whole) && name_is_taken(whole);
  if (is_named && request.output.empty() && reader.content() == Content::archive) whole += ".tar";
  JobResult result{is_named ? std::filesystem::path(whole.native() + ".partial") : whole};
  check_output(result.output, source, context);
  SalvageLog log;
  reader.salvage_into(log);
  result.tally = reader.read_into(
      *open_output(result.output, plain_output_options(source.status(), request.replace),
                   context.stop),
      Phase::decrypting);
  if (!log.is_clean()) {
    result.shortfall =
        Error(ErrorKind::damaged,
              "the file is damaged; " + format_size(result.tally.bytes() - log.lost_bytes()) +
                  " was salvaged into " + result.output.native(),
              "Lost ranges hold zeros.")
            .with_details(log.lines())
            .about(source.name());
  } else if (is_named && !name_is_taken(whole)) {
    rename_to_free_name(std::exchange(result.output, whole), whole);
  }
  return result;
}

JobResult decrypt_unnamed(const DecryptRequest& request, const JobContext& context) {
  FileSource source(request.input);
  if (!request.output.empty()) check_output(request.output, source, context);
  SealedReader reader(source, context, request.input);
  if (request.salvage) return salvage(request, source, reader, context);

  const std::filesystem::path output =
      request.output.empty() ? decrypted_name(request.input, request.folder) : request.output;
  const bool is_archive = reader.content() == Content::archive;
  if (!request.only.empty() && !is_archive) throw holds_one_file();
  const bool is_stream = goes_to_stream(request, output);
  if (is_archive && (!is_stream || !request.only.empty()))
    return extract(request, output, source, reader, context);
  check_output(output, source, context);
  const std::unique_ptr<Sink> sink =
      is_stream ? open_output(output, {}, context.stop)
                : std::make_unique<FileSink>(
                      output, plain_output_options(source.status(), request.replace));
  return JobResult{output, reader.read_into(*sink, Phase::decrypting)};
}

}  // namespace

JobResult decrypt(const DecryptRequest& request, const JobContext& context) {
  JobResult result =
      naming_failures(request.input, [&] { return decrypt_unnamed(request, context); });
  if (context.spared != nullptr) context.spared->add(result.output, SparedFiles::Role::result);
  return result;
}

JobResult list_members(const std::filesystem::path& input,
                       const std::function<void(const Member&)>& listed,
                       const JobContext& context) {
  return naming_failures(input, [&] {
    FileSource source(input);
    SealedReader reader(source, context, input);
    if (reader.content() != Content::archive) throw holds_one_file();
    TarSink sink([&](TarReader& members) {
      while (const Member* member = members.next()) listed(*member);
    });
    return JobResult{{}, reader.read_into(sink, Phase::verifying)};
  });
}

}  // namespace warpseal
