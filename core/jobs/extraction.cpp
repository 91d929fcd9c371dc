#include "core/jobs/extraction.h"

#include <utility>

#include "core/archive/tar_reader.h"
#include "core/archive/unpacker.h"
#include "core/files/names.h"
#include "core/files/temporary.h"
#include "core/io/open_output.h"

namespace warpseal {
namespace {

class Extraction {
 public:
  Extraction(const DecryptRequest& request, const std::filesystem::path& output,
             const FileSource& source, SealedReader& reader, const JobContext& context)
      : request_(request),
        output_(with_own_name(output)),
        source_(source),
        reader_(reader),
        context_(context),
        only_(joined_path(path_parts(request.only))) {}

  JobResult into_folder() {
    if (!request_.output.empty()) check_result_name(output_, request_.replace);
    reader_.unlock();
    Unpacker unpacker(folder_of(output_), context_.stop);
    JobResult result;
    result.tally = each_member(
        [&](const Member& member, TarReader& members) { unpack(member, members, unpacker); });
    if (!only_.empty() && !has_met_any_) throw no_such_member();
    if (!links_to_unselected_.empty()) unpack_link_targets(unpacker);

    const std::optional<std::string> lone = unpacker.lone_name();
    const bool archive_chooses = request_.output.empty() && lone;
    result.output = archive_chooses ? output_.parent_path() / *lone : output_;
    if (archive_chooses) check_name_from_archive(result.output);
    refuse_output_onto(source_.status(), std::filesystem::path(".") / result.output);
    unpacker.publish(result.output, request_.replace && !archive_chooses);
    result.remarks = unpacker.remarks();
    return result;
  }

  JobResult into_stream() {
    const std::unique_ptr<Sink> sink = open_output(output_, {}, context_.stop);
    std::string wanted = only_;
    JobResult result{output_};
    for (int pass = 0; !has_met_any_; ++pass) {
      std::string linked;
      result.tally = each_member([&](const Member& member, TarReader& members) {
        if (member.path != wanted || has_met_any_) return;
        if (member.kind == MemberKind::hard_link && pass == 0)
          return void(linked = member.link_target);
        if (member.kind != MemberKind::file)
          throw Error(ErrorKind::failure,
                      "its member " + only_ + " is not a file, so it cannot go to a pipe");
        has_met_any_ = true;
        copy_content(members, *sink);
      });
      if (!has_met_any_ && linked.empty()) throw no_such_member();
      wanted = linked;
    }
    sink->commit(0, context_.stop);
    return result;
  }

 private:
  Tally each_member(const std::function<void(const Member&, TarReader&)>& take) {
    if (std::exchange(has_made_a_pass_, true) && !source_.can_read_again()) {
      throw Error(ErrorKind::failure,
                  only_ + " shares its data with another member, which a pipe has already passed",
                  "Decrypt from a file.");
    }
    TarSink sink([&](TarReader& members) {
      while (const Member* member = members.next()) take(*member, members);
    });
    return reader_.read_into(sink, Phase::decrypting);
  }

  /// The selected member keeps its own name and loses the folders above it.
  std::string staged_path(const std::string& path) const {
    return path.substr(only_.rfind('/') + 1);
  }

  void unpack(const Member& member, TarReader& members, Unpacker& unpacker) {
    if (!is_within(member.path, only_)) return;
    // Whether it turns out alone or one of several, this name is needed, so a clash need not wait.
    if (!std::exchange(has_met_any_, true) && request_.output.empty() &&
        staged_path(member.path) == output_.filename()) {
      check_result_name(output_, request_.replace);
    }
    if (member.kind != MemberKind::hard_link)
      return unpacker.add(member, staged_path(member.path), members);
    Member link = member;
    if (!is_within(member.link_target, only_))
      return links_to_unselected_[member.link_target].push_back(staged_path(member.path));
    link.link_target = staged_path(member.link_target);
    unpacker.add(link, staged_path(member.path), members);
  }

  /// A hard link's data lies with its first name, which the selection left out.
  void unpack_link_targets(Unpacker& unpacker) {
    each_member([&](const Member& member, TarReader& members) {
      const auto node = links_to_unselected_.extract(member.path);
      if (node.empty()) return;
      const Member link{
          .path = {}, .kind = MemberKind::hard_link, .link_target = node.mapped().front()};
      for (const std::string& path : node.mapped())
        unpacker.add(path == link.link_target ? member : link, path, members);
    });
    if (!links_to_unselected_.empty())
      throw Error(ErrorKind::damaged, "its archive has a hard link to no member");
  }

  void copy_content(TarReader& members, Sink& sink) const {
    SecretBytes buffer(256 * kKiB);
    while (const size_t count = members.read(buffer))
      sink.write_at(0, ByteView(buffer).first(count), context_.stop);
  }

  static void check_name_from_archive(const std::filesystem::path& result) {
    check_result_name(result, true);
    if (!name_is_taken(result)) return;
    throw Error(ErrorKind::output_protected,
                "it already exists, and a name that the archive chose never replaces anything",
                "Move it away, or name the output yourself.")
        .about(result);
  }

  Error no_such_member() const {
    return {ErrorKind::failure, "it has no member named " + request_.only,
            "'warpseal list' shows them."};
  }

  const DecryptRequest& request_;
  std::filesystem::path output_;
  const FileSource& source_;
  SealedReader& reader_;
  const JobContext& context_;
  std::string only_;
  bool has_met_any_ = false;
  bool has_made_a_pass_ = false;
  std::map<std::string, std::vector<std::string>> links_to_unselected_;
};

}  // namespace

bool goes_to_stream(const DecryptRequest& request, const std::filesystem::path& output) {
  return request.output.empty() ? is_standard_stream(output) : is_stream_output(output);
}

JobResult extract(const DecryptRequest& request, const std::filesystem::path& output,
                  const FileSource& source, SealedReader& reader, const JobContext& context) {
  Extraction extraction(request, output, source, reader, context);
  return goes_to_stream(request, output) ? extraction.into_stream() : extraction.into_folder();
}

}  // namespace warpseal
