#include "core/archive/unpacker.h"
#include "core/files/names.h"
#include "core/jobs/job.h"

namespace warpseal {
namespace {

class Extraction {
 public:
  Extraction(const DecryptRequest& request, const std::filesystem::path& output, SealedFile& sealed,
             const JobContext& context)
      : request_(request),
        output_(with_own_name(output)),
        sealed_(sealed),
        plan_(context.plan),
        stop_(context.pass.stop),
        only_(joined_path(path_parts(request.only))) {}

  JobResult into_folder() {
    Stage stage(folder_of(output_));
    Unpacker unpacker(stage.content(), stop_);
    JobResult result;
    result.tally = each_member(
        [&](const Member& member, TarReader& members) { unpack(member, members, unpacker); });
    if (!only_.empty() && !has_met_any_) throw no_such_member();
    if (!links_to_unselected_.empty()) unpack_link_targets(unpacker);

    unpacker.finish();

    const std::optional<std::string> lone = unpacker.lone_name();
    const bool archive_chooses = request_.output.empty() && lone;
    result.output = archive_chooses ? output_.parent_path() / *lone : output_;
    if (is_standard_stream(result.output)) result.output = "." / result.output;
    if (archive_chooses) check_name_from_archive(result.output);
    result.remarks = unpacker.restorer().remarks();
    try {
      plan_.publish(stage, lone.value_or(""), result.output, request_.replace && !archive_chooses);
    } catch (const Error& error) {
      const std::string name = portable_name(result.output.filename().native());
      if (!request_.output.empty() || !is_refusal_of_name(error) ||
          name == result.output.filename())
        throw;
      result.remarks.push_back("This drive cannot hold the name " + result.output.native() +
                               ", so it is " + name + ".");
      plan_.publish(stage, lone.value_or(""), result.output.replace_filename(name), false);
    }
    if (const std::vector<std::string> losses = unpacker.restorer().losses(); !losses.empty()) {
      result.shortfall =
          Error(ErrorKind::failure, "it was decrypted, but this drive cannot hold all of it",
                "Keep the encrypted file, or decrypt it onto another drive.")
              .with_details(losses)
              .about(sealed_.source.name());
    }
    return result;
  }

  JobResult into_stream() {
    const std::unique_ptr<Sink> sink = plan_.open_output(output_, {}, stop_);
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
    sink->commit(0, stop_);
    return result;
  }

 private:
  Tally each_member(const std::function<void(const Member&, TarReader&)>& take) {
    if (std::exchange(has_made_a_pass_, true) && !sealed_.source.can_read_again()) {
      throw Error(ErrorKind::failure,
                  only_ + " shares its data with another member, which a pipe has already passed",
                  "Decrypt from a file.");
    }
    TarSink sink([&](TarReader& members) {
      while (const Member* member = members.next()) take(*member, members);
    });
    return sealed_.reader.read_into(sink, Phase::decrypting);
  }

  /// The selected member keeps its own name and loses the folders above it.
  std::string staged_path(const std::string& path) const {
    return path.substr(only_.rfind('/') + 1);
  }

  void unpack(const Member& member, TarReader& members, Unpacker& unpacker) {
    if (!is_within(member.path, only_)) return;
    Member staged = member;
    staged.path = staged_path(member.path);
    // Whether it turns out alone or one of several, this name is needed, so a clash need not wait.
    const bool is_first = !std::exchange(has_met_any_, true);
    if (is_first && (!request_.output.empty() || staged.path == output_.filename()))
      plan_.check_name(output_, request_.replace, Plan::Shape::tree);
    if (member.kind == MemberKind::hard_link) {
      if (!is_within(member.link_target, only_))
        return links_to_unselected_[member.link_target].push_back(std::move(staged));
      staged.link_target = staged_path(member.link_target);
    }
    unpacker.add(staged, members);
  }

  /// A hard link's data lies with its first name, which the selection left out.
  void unpack_link_targets(Unpacker& unpacker) {
    each_member([&](Member member, TarReader& members) {
      const auto node = links_to_unselected_.extract(member.path);
      if (node.empty()) return;
      member.path = node.mapped().front().path;
      for (Member& link : node.mapped()) {
        link.link_target = member.path;
        unpacker.add(link.path == member.path ? member : link, members);
      }
    });
    if (!links_to_unselected_.empty())
      throw Error(ErrorKind::damaged, "its archive has a hard link to no member");
  }

  void copy_content(TarReader& members, Sink& sink) const {
    SecretBytes buffer(256 * kKiB);
    while (const size_t count = members.read(buffer))
      sink.write_at(0, ByteView(buffer).first(count), stop_);
  }

  void check_name_from_archive(const std::filesystem::path& result) const {
    plan_.check_name(result, true, Plan::Shape::tree);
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
  SealedFile& sealed_;
  const Plan& plan_;
  std::stop_token stop_;
  std::string only_;
  bool has_met_any_ = false;
  bool has_made_a_pass_ = false;
  std::map<std::string, std::vector<Member>> links_to_unselected_;
};

}  // namespace

JobResult extract(const DecryptRequest& request, const std::filesystem::path& output,
                  bool is_stream, SealedFile& sealed, JobContext& context) {
  Extraction extraction(request, output, sealed, context);
  return is_stream ? extraction.into_stream() : extraction.into_folder();
}

}  // namespace warpseal
