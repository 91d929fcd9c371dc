#include "core/archive/member_access.h"
#include "core/archive/selection.h"
#include "core/archive/unpacker.h"
#include "core/files/names.h"
#include "core/jobs/decryption.h"

namespace warpseal {
namespace {

class Extraction {
 public:
  using Feed = std::function<Tally(Sink&)>;

  Extraction(const DecryptRequest& request, SealedFile& sealed, const JobContext& context,
             Feed feed = {})
      : request_(request),
        output_(with_own_name(output_of(request))),
        sealed_(sealed),
        plan_(context.plan),
        progress_(context.pass.progress),
        stop_(context.pass.stop),
        feed_(std::move(feed)),
        indexed_(feed_ ? nullptr : sealed.indexed(context.pass)),
        selection_(
            request.only,
            [this]() -> Source& {
              return indexed_ ? *indexed_ : *(unindexed_ = sealed_.reader.ranges());
            },
            stop_) {}

  JobResult into_folder() {
    Stage stage(folder_of(output_));
    if (indexed_) stage.content().check_room(survey_index());
    Unpacker unpacker(stage.content(), stop_, sealed_.first.file().download_mark());
    JobResult result;
    result.tally = each_member(
        [&](const std::string& path) { return selection_.needs(path); },
        [&](const Member& member, TarReader& members) { unpack(member, members, unpacker); });
    selection_.check_all_met();
    if (!links_to_unselected_.empty()) unpack_link_targets(unpacker);
    if (!request_.only.empty()) result.tally = as_delivered(result.tally);
    progress_.waiting(Phase::syncing);
    unpacker.finish();

    const std::optional<std::string> lone = unpacker.lone_name();
    const bool archive_chooses = request_.output.empty() && lone;
    result.output = archive_chooses ? output_.parent_path() / *lone : output_;
    if (is_standard_stream(result.output)) result.output = "." / result.output;
    if (archive_chooses) check_name_from_archive(result.output);
    result.remarks = unpacker.restorer().remarks();
    try {
      publish(stage, lone.value_or(""), result.output, request_.replace && !archive_chooses);
    } catch (const Error& error) {
      const std::string name = portable_name(result.output.filename().string());
      if (!request_.output.empty() || !is_refusal_of_name(error) ||
          name == result.output.filename())
        throw;
      result.remarks.push_back("This drive cannot hold the name " + result.output.string() +
                               ", so it is " + name + ".");
      publish(stage, lone.value_or(""), result.output.replace_filename(name), false);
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
    std::string wanted = selection_.lone_name();
    if (indexed_) survey_index();
    const std::unique_ptr<Sink> sink = open_output(output_, {}, plan_, stop_);
    JobResult result{output_};
    for (int pass = 0; !has_met_any_; ++pass) {
      std::string linked;
      const auto is_wanted = [&](const std::string& path) {
        return path == wanted && !has_met_any_;
      };
      result.tally = each_member(is_wanted, [&](const Member& member, TarReader& members) {
        if (member.kind == MemberKind::hard_link && pass == 0)
          return void(linked = member.link_target);
        if (member.kind != MemberKind::file)
          throw Error(ErrorKind::failure, "its member " + selection_.lone_name() +
                                              " is not a file, so it cannot go to a pipe");
        has_met_any_ = true;
        copy_content(members, *sink);
      });
      if (!has_met_any_ && linked.empty()) throw no_such_member(selection_.lone_name());
      wanted = linked;
    }
    sink->commit(0, stop_);
    result.tally = as_delivered(result.tally);
    return result;
  }

 private:
  void publish(Stage& stage, const std::string& member, const std::filesystem::path& result,
               bool replace) const {
    Transaction(result, Transaction::Subject::plain_file, plan_)
        .commit_unpacked(stage, member, replace);
  }

  /// Where a lone member would go. Empty if a drive may make unpacking change its name.
  [[nodiscard]] std::optional<std::filesystem::path> sure_place_of(const std::string& name) const {
    if (portable_name(name) != name) return {};
    return output_.parent_path() / name;
  }

  /// Before anything is unpacked, with the names at the top of the result.
  void check_result_name(const std::set<std::string>& top_names) const {
    if (request_.output.empty() && top_names.size() == 1) {
      if (const auto lone = sure_place_of(*top_names.begin())) check_name_from_archive(*lone);
    } else {
      plan_.check_name(output_, request_.replace, Plan::Shape::tree);
    }
  }

  /// Returns the room that the selection needs at least.
  uint64_t survey_index() {
    uint64_t bytes = 0;
    uint64_t data_bytes = 0;
    std::set<std::string> top_names;  // Two at most.
    for_each_placed(
        *indexed_,
        [&](const PlacedMember& placed) {
          if (!selection_.needs(placed.member.path)) return;
          selection_.note_met(placed.member.path);
          const std::string path = selection_.path_in_result(placed.member.path);
          if (top_names.size() < 2 && !path.empty())
            top_names.insert(path.substr(0, path.find('/')));
          bytes += placed.bytes;
          data_bytes += std::min(placed.member.size, placed.bytes);
        },
        stop_);
    selection_.check_all_met();
    if (!goes_to_stream(request_)) check_result_name(top_names);
    progress_.began(Phase::decrypting, bytes);
    return data_bytes;
  }

  Tally each_member(const std::function<bool(const std::string&)>& is_wanted,
                    const std::function<void(const Member&, TarReader&)>& take) {
    if (indexed_ && !request_.only.empty()) {
      for_each_placed(
          *indexed_,
          [&](const PlacedMember& placed) {
            if (is_wanted(placed.member.path))
              read_member(*indexed_, placed, take, progress_, stop_);
          },
          stop_);
      return {};
    }
    if (std::exchange(has_made_a_pass_, true) && !sealed_.first.can_read_again()) {
      throw Error(ErrorKind::failure,
                  request_.only.front() +
                      " shares its data with another member, which a pipe has already passed",
                  "Decrypt from a file.");
    }
    const auto consume = [&](TarReader& members) {
      while (const Member* member = members.next()) {
        if (is_wanted(member->path)) take(*member, members);
      }
    };
    if (!feed_) return sealed_.read_members(Phase::decrypting, consume);
    TarSink sink(consume);
    return feed_(sink);
  }

  /// What was asked for, and not what had to be read to find it.
  [[nodiscard]] Tally as_delivered(Tally tally) const {
    const bool was_on_gpu = tally.gpu_bytes > tally.cpu_bytes;
    tally.gpu_bytes = was_on_gpu ? delivered_bytes_ : 0;
    tally.cpu_bytes = delivered_bytes_ - tally.gpu_bytes;
    return tally;
  }

  void unpack(const Member& member, TarReader& members, Unpacker& unpacker) {
    selection_.note_met(member.path);
    Member staged = member;
    staged.path = selection_.path_in_result(member.path);
    if (!indexed_) check_name_while_unpacking(staged.path);
    has_met_any_ = true;
    if (member.kind == MemberKind::hard_link) {
      if (!selection_.has(member.link_target))
        return links_to_unselected_[member.link_target].push_back(std::move(staged));
      staged.link_target = selection_.path_in_result(member.link_target);
    }
    delivered_bytes_ += member.size;
    unpacker.add(staged, members);
  }

  /// Without an index, the result's name is known only once a second one at the top has been met.
  void check_name_while_unpacking(const std::string& path) {
    const std::string top = path.substr(0, path.find('/'));
    if (top.empty() || top_names_met_.size() > 1 || !top_names_met_.insert(top).second) return;
    const std::optional<std::filesystem::path> lone = sure_place_of(top);
    const bool is_needed_anyway =
        !request_.output.empty() || lone == output_ || top_names_met_.size() > 1;
    if (is_needed_anyway) {
      plan_.check_name(output_, request_.replace, Plan::Shape::tree);
    } else if (lone && own_status_of(*lone).value_or(FileStatus()).is_mount_point) {
      check_name_from_archive(*lone);
    }
  }

  /// A hard link's data lies with its first name, which the selection left out.
  void unpack_link_targets(Unpacker& unpacker) {
    const auto is_linked = [&](const std::string& path) {
      return links_to_unselected_.contains(path);
    };
    each_member(is_linked, [&](Member member, TarReader& members) {
      const auto node = links_to_unselected_.extract(member.path);
      member.path = node.mapped().front().path;
      delivered_bytes_ += member.size;
      for (Member& link : node.mapped()) {
        link.link_target = member.path;
        unpacker.add(link.path == member.path ? member : link, members);
      }
    });
    if (!links_to_unselected_.empty())
      throw Error(ErrorKind::damaged, "its archive has a hard link to no member");
  }

  void copy_content(TarReader& members, Sink& sink) {
    SecretBytes buffer(256 * kKiB);
    while (const size_t count = members.read(buffer)) {
      throw_if_stopped(stop_);
      sink.write_at(0, ByteView(buffer).first(count), stop_);
      delivered_bytes_ += count;
    }
  }

  void check_name_from_archive(const std::filesystem::path& result) const {
    if (!name_is_taken(result)) return;
    plan_.check_name(result, true, Plan::Shape::tree);
    throw Error(ErrorKind::output_protected,
                "it already exists, and a name that the archive chose never replaces anything",
                "Move it away, or name the output yourself.")
        .about(result);
  }

  const DecryptRequest& request_;
  std::filesystem::path output_;
  SealedFile& sealed_;
  const Plan& plan_;
  ProgressSink& progress_;
  std::stop_token stop_;
  Feed feed_;
  std::unique_ptr<Source> indexed_;
  std::unique_ptr<Source> unindexed_;
  Selection selection_;
  uint64_t delivered_bytes_ = 0;
  bool has_met_any_ = false;
  std::set<std::string> top_names_met_;
  bool has_made_a_pass_ = false;
  std::map<std::string, std::vector<Member>> links_to_unselected_;
};

}  // namespace

JobResult extract(const DecryptRequest& request, SealedFile& sealed, JobContext& context) {
  Extraction extraction(request, sealed, context);
  return goes_to_stream(request) ? extraction.into_stream() : extraction.into_folder();
}

JobResult extract_fed(const DecryptRequest& request, SealedFile& sealed, JobContext& context,
                      std::function<Tally(Sink&)> feed) {
  return Extraction(request, sealed, context, std::move(feed)).into_folder();
}

}  // namespace warpseal
