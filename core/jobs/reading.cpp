// The jobs that only read a .wseal file: verifying it, listing it, and opening it as an `Archive`.

#include "core/archive/index.h"
#include "core/archive/tree_compare.h"
#include "core/base/text.h"
#include "core/files/names.h"
#include "core/jobs/job.h"
#include "core/jobs/messages.h"

namespace warpseal {
namespace {

JobResult verify(const VerifyRequest& request, JobContext& context) {
  SealedFile sealed(request.input, context);
  const bool compares = !request.original.empty();
  const bool is_piped = compares && is_standard_stream(request.original);
  const bool is_archive = sealed.reader.holds_archive();
  std::optional<FileSource> original;
  std::unique_ptr<Sink> sink = std::make_unique<NullSink>();
  if (compares && is_archive && !is_piped) {
    sink = std::make_unique<TarSink>([&](TarReader& members) {
      const Root root{with_own_name(request.original), "", request.walk};
      compare_with_original(members, root, sealed.first->status().id, {.stop = context.pass.stop});
    });
  } else if (compares) {
    if (!is_piped && leads_to_folder(request.original)) {
      throw Error(msg::differs_file_and_folder, request.original);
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

class VerifyJob final : public SealedFileJob {
 public:
  explicit VerifyJob(VerifyRequest request)
      : SealedFileJob(request.input), request_(std::move(request)) {}

  std::vector<std::string> unmatched_patterns() const override {
    return request_.walk.excluded.unmatched();
  }

  Preflight preflight(JobContext& context) const override {
    SealedFile::check_header(input(), context);
    if (!request_.original.empty() && !is_standard_stream(request_.original))
      Location(request_.original).check_readable();
    return {};
  }

  JobResult run(const Preflight& /*preflight*/, JobContext& context) const override {
    return verify(request_, context);
  }

 private:
  VerifyRequest request_;
};

class ListJob final : public SealedFileJob {
 public:
  explicit ListJob(ListRequest request)
      : SealedFileJob(request.input), listed_(std::move(request.listed)) {}

  Preflight preflight(JobContext& context) const override {
    if (SealedFile::check_header(input(), context).holds_archive == false)
      throw Error(msg::not_an_archive);
    return {};
  }

  JobResult run(const Preflight& /*preflight*/, JobContext& context) const override {
    SealedFile sealed(input(), context);
    if (!sealed.reader.holds_archive()) throw Error(msg::not_an_archive);
    if (sealed.indexed(context.pass)) {
      const Archive archive(sealed.unlocked_file(), context.pass.stop);
      for (const MemberId id : archive.members().stored())
        listed_(archive.members().entry(id).member);
      return sealed.with_warning({});
    }
    // A pipe, or a file without a sound index, is read in order for as far as that goes.
    const auto list = [&](TarReader& members) {
      while (const Member* member = members.next()) listed_(*member);
    };
    return sealed.with_warning({.counts = sealed.read_members(Phase::verifying, list)});
  }

 private:
  std::function<void(const Member&)> listed_;
};

class OpenJob final : public SealedFileJob {
 public:
  using SealedFileJob::SealedFileJob;

  Preflight preflight(JobContext& context) const override {
    if (!SealedFile::check_header(input(), context).holds_archive.has_value())
      throw Error(msg::needs_random_access);
    return {};
  }

  JobResult run(const Preflight& /*preflight*/, JobContext& context) const override {
    SealedFile sealed(input(), context);
    sealed.source.hold_open();
    sealed.reader.unlock();
    context.pass.progress.waiting(Phase::scanning);
    return sealed.with_warning(
        {.archive = std::make_shared<Archive>(sealed.unlocked_file(), context.pass.stop),
         .file_key = sealed.reader.unlock().key.file_key});
  }
};

}  // namespace

std::unique_ptr<Job> make_job(VerifyRequest request) {
  return std::make_unique<VerifyJob>(std::move(request));
}

std::unique_ptr<Job> make_job(ListRequest request) {
  return std::make_unique<ListJob>(std::move(request));
}

std::unique_ptr<Job> make_job(const OpenRequest& request) {
  return std::make_unique<OpenJob>(request.input);
}

}  // namespace warpseal
