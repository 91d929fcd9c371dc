#include "core/jobs/verify.h"

#include <cerrno>

#include "core/archive/tar_reader.h"
#include "core/archive/tree_compare.h"
#include "core/base/io.h"
#include "core/base/text.h"
#include "core/container/container.h"
#include "core/files/file_source.h"
#include "core/files/names.h"
#include "core/files/temporary.h"

namespace warpseal {
namespace {

/// An original is the archive's lone member, perhaps renamed, or else the folder that holds its
/// members. If it has an entry of the first member's name it could be either.
struct Reading {
  bool is_second_try = false;
  bool is_ambiguous = false;

  Root root_for(const std::filesystem::path& original, const std::string& first_name) {
    const std::filesystem::path named = with_own_name(original);
    is_ambiguous = !first_name.empty() && name_is_taken(named / first_name);
    const bool holds_members =
        first_name.empty() || (is_ambiguous && (named.filename() == first_name) == is_second_try);
    return {named, holds_members ? "" : first_name};
  }
};

JobResult verify_once(const VerifyRequest& request, Reading& reading, const JobContext& context) {
  FileSource source(request.input);
  SealedReader reader(source, context, request.input);
  const bool compares = !request.original.empty();
  const bool is_piped = compares && is_standard_stream(request.original);
  if (compares && !is_piped && !status_of(request.original))
    throw system_failure(errno, "read it", request.original);

  std::optional<FileSource> original;
  std::unique_ptr<Sink> sink = std::make_unique<NullSink>();
  if (compares && reader.content() == Content::archive && !is_piped) {
    sink = std::make_unique<TarSink>([&](TarReader& members) {
      const auto originals_for = [&](const std::string& name) {
        return std::vector{reading.root_for(request.original, name)};
      };
      compare_with_disk(members, originals_for, {}, context.stop);
    });
  } else if (compares) {
    if (!is_piped && is_directory(request.original)) {
      reader.unlock();
      throw Error(ErrorKind::different,
                  "it holds one file, and " + request.original.native() + " is a folder");
    }
    sink = std::make_unique<CompareSink>(original.emplace(request.original));
  }
  HashingSink hashing(*sink);
  JobResult result{
      {}, reader.read_into(request.wants_sha256 ? hashing : *sink, Phase::verifying), compares};
  if (request.wants_sha256) result.sha256 = to_hex(hashing.finish());
  return result;
}

}  // namespace

JobResult verify(const VerifyRequest& request, const JobContext& context) {
  return naming_failures(request.input, [&] {
    Reading reading;
    try {
      return verify_once(request, reading, context);
    } catch (const Error& first) {
      if (first.kind() != ErrorKind::different || !reading.is_ambiguous ||
          !is_regular_file(request.input))
        throw;
      reading.is_second_try = true;
      try {
        return verify_once(request, reading, context);
      } catch (const Error& second) {
        const bool is_closer = second.kind() != ErrorKind::different ||
                               second.details().size() < first.details().size();
        throw Error(is_closer ? second : first);
      }
    }
  });
}

}  // namespace warpseal
