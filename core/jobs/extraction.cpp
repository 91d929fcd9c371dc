#include "core/archive/member_access.h"
#include "core/archive/selection.h"
#include "core/archive/unpacker.h"
#include "core/files/merge.h"
#include "core/files/names.h"
#include "core/files/output.h"
#include "core/jobs/decryption.h"
#include "core/jobs/messages.h"

namespace warpseal {
namespace {

class Extraction {
 public:
  using Feed = std::function<WorkCounts(Sink&)>;

  /// Members come from `archive` if only some are wanted, and otherwise from one pass over
  /// `sealed`.
  struct Origin {
    const Archive* archive = nullptr;
    SealedFile* sealed = nullptr;
    Source* indexed = nullptr;  // The content of `sealed`, if it has an index.
    Feed feed{};                // If given, it writes the tar stream in the place of `sealed`.
  };

  Extraction(const DecryptRequest& request, Origin origin, const JobContext& context)
      : request_(request),
        output_(with_own_name(output_of(request))),
        origin_(std::move(origin)),
        guard_(context.guard),
        progress_(context.pass.progress),
        stop_(context.pass.stop),
        selection_(
            request.only, [this]() -> const MemberTable& { return member_table(); },
            request.merges) {}

  JobResult run() {
    if (request_.merges) return into_existing_folder();
    return goes_to_stream(request_) ? into_stream() : into_folder();
  }

  JobResult into_existing_folder() {
    const uint64_t data_bytes = is_indexed() ? survey_index() : 0;
    Merge& merge =
        merge_.emplace(request_.folder, top_names_.size() == 1 ? *top_names_.begin() : "",
                       request_.replace, guard_);
    if (is_indexed()) {
      for_each_candidate([&](const IndexEntry& entry) {
        const Member& member = entry.member;
        if (selection_.needs(member.path) && !member.path.empty() &&
            member.kind != MemberKind::unsupported)
          merge.check(member.path, member.kind == MemberKind::folder);
      });
      merge.refuse_clashes();
    }
    const StagingFolder staging(merge.staging_parent());
    staging.content().check_free_space(data_bytes);
    Unpacker unpacker(staging.content(), stop_, download_mark());
    JobResult result = unpack_all(unpacker);
    merge.commit(staging);
    result.output = request_.folder;
    return result;
  }

  JobResult into_folder() {
    StagingFolder staging(folder_of(output_));
    if (is_indexed()) {
      const uint64_t data_bytes = survey_index();
      check_result_name();
      staging.content().check_free_space(data_bytes);
    }
    Unpacker unpacker(staging.content(), stop_, download_mark());
    JobResult result = unpack_all(unpacker);

    const std::optional<std::string> lone = unpacker.lone_name();
    const bool archive_chooses = request_.output.empty() && lone;
    result.output = archive_chooses ? output_.parent_path() / *lone : output_;
    if (is_standard_stream(result.output)) result.output = "." / result.output;
    if (archive_chooses) check_name_from_archive(result.output);
    try {
      publish(staging, lone.value_or(""), result.output, request_.replace && !archive_chooses);
    } catch (const Error& error) {
      const std::string name = portable_name(result.output.filename().string());
      if (!request_.output.empty() || !is_refusal_of_name(error) ||
          name == result.output.filename())
        throw;
      result.remarks.push_back(Message(msg::result_renamed, result.output, name));
      publish(staging, lone.value_or(""), result.output.replace_filename(name), /*replace=*/false);
    }
    return result;
  }

  JobResult into_stream() {
    std::string wanted = selection_.lone_name();
    if (is_indexed()) survey_index();
    const std::unique_ptr<Sink> sink = open_output(output_, {}, guard_, stop_);
    JobResult result{output_};
    for (int pass = 0; !has_met_any_; ++pass) {
      std::string linked;
      const auto is_wanted = [&](const std::string& path) {
        return path == wanted && !has_met_any_;
      };
      result.counts = each_member(is_wanted, [&](const Member& member, TarReader& members) {
        if (member.kind == MemberKind::hard_link && pass == 0) {
          linked = member.link_target;
          return;
        }
        if (member.kind != MemberKind::file)
          throw Error(msg::member_cannot_be_piped, selection_.lone_name());
        has_met_any_ = true;
        copy_content(members, *sink);
      });
      if (!has_met_any_ && linked.empty()) throw Error(msg::no_such_member, selection_.lone_name());
      wanted = linked;
    }
    sink->commit(0, stop_);
    result.counts = with_delivered_bytes(result.counts);
    return result;
  }

 private:
  [[nodiscard]] Bytes download_mark() const {
    return origin_.archive != nullptr ? origin_.archive->file().download_mark
                                      : origin_.sealed->first->file().download_mark();
  }

  JobResult unpack_all(Unpacker& unpacker) {
    JobResult result;
    result.counts = each_member(
        [&](const std::string& path) { return selection_.needs(path); },
        [&](const Member& member, TarReader& members) { unpack(member, members, unpacker); });
    selection_.check_all_met();
    if (!links_to_unselected_.empty()) unpack_link_targets(unpacker);
    if (!request_.only.empty()) result.counts = with_delivered_bytes(result.counts);
    progress_.waiting(Phase::syncing);
    unpacker.finish();
    result.remarks = unpacker.restorer().remarks();
    if (const Messages losses = unpacker.restorer().losses(); !losses.empty()) {
      result.partial_failure =
          Error(msg::partly_restored)
              .with_details(losses)
              .about(origin_.archive != nullptr ? origin_.archive->file().sealed->name()
                                                : origin_.sealed->source.name());
    }
    return result;
  }

  [[nodiscard]] bool is_indexed() const {
    return origin_.archive != nullptr || origin_.indexed != nullptr;
  }

  const MemberTable& member_table() {
    if (origin_.archive != nullptr) return origin_.archive->members();
    if (!unindexed_) unindexed_.emplace(origin_.sealed->unlocked_file(), stop_);
    return unindexed_->members();
  }

  /// Visits what the index says of every member that may be needed.
  void for_each_candidate(const std::function<void(const IndexEntry&)>& visit) const {
    if (origin_.archive == nullptr) return for_each_index_entry(*origin_.indexed, visit, stop_);
    const MemberTable& table = origin_.archive->members();
    for (const MemberId id : selection_.members_in(table)) visit(table.entry(id));
  }

  void publish(StagingFolder& staging, const std::string& member,
               const std::filesystem::path& result, bool replace) const {
    Transaction(result, Transaction::Subject::plain_file, guard_)
        .commit_unpacked(staging, member, replace);
  }

  /// Where a lone member would go. Empty if a drive may make unpacking change its name.
  [[nodiscard]] std::optional<std::filesystem::path> predicted_path_of(
      const std::string& name) const {
    if (portable_name(name) != name) return {};
    return output_.parent_path() / name;
  }

  /// Checks the result's name before anything is unpacked.
  void check_result_name() const {
    if (request_.output.empty() && top_names_.size() == 1) {
      if (const auto lone = predicted_path_of(*top_names_.begin())) check_name_from_archive(*lone);
    } else {
      guard_.check_name(output_, request_.replace, OverwriteGuard::Shape::tree);
    }
  }

  /// Notes the top-level names, and returns the room that the selection needs at least.
  uint64_t survey_index() {
    uint64_t bytes = 0;
    uint64_t data_bytes = 0;
    for_each_candidate([&](const IndexEntry& entry) {
      if (!selection_.needs(entry.member.path)) return;
      selection_.mark_found(entry.member.path);
      const std::string path = selection_.path_in_result(entry.member.path);
      if (top_names_.size() < 2 && !path.empty()) top_names_.insert(path.substr(0, path.find('/')));
      bytes += entry.bytes;
      data_bytes += std::min(entry.member.size, entry.bytes);
    });
    selection_.check_all_met();
    progress_.began(Phase::decrypting, bytes);
    return data_bytes;
  }

  WorkCounts each_member(const std::function<bool(const std::string&)>& is_wanted,
                         const std::function<void(const Member&, TarReader&)>& take) {
    if (origin_.archive != nullptr) {
      for_each_candidate([&](const IndexEntry& entry) {
        if (is_wanted(entry.member.path))
          read_member(*origin_.archive->file().content, entry, take, progress_, stop_);
      });
      return {};
    }
    if (std::exchange(has_made_a_pass_, true) && !origin_.sealed->first->can_read_again()) {
      throw Error(msg::link_target_passed, request_.only.front());
    }
    const auto consume = [&](TarReader& members) {
      while (const Member* member = members.next()) {
        if (is_wanted(member->path)) take(*member, members);
      }
    };
    if (!origin_.feed) return origin_.sealed->read_members(Phase::decrypting, consume);
    TarSink sink(consume);
    return origin_.feed(sink);
  }

  /// Counts the bytes that were asked for, and not those that were read to find them.
  [[nodiscard]] WorkCounts with_delivered_bytes(WorkCounts counts) const {
    const bool was_on_gpu = counts.gpu_bytes > counts.cpu_bytes;
    counts.gpu_bytes = was_on_gpu ? delivered_bytes_ : 0;
    counts.cpu_bytes = delivered_bytes_ - counts.gpu_bytes;
    return counts;
  }

  void unpack(const Member& member, TarReader& members, Unpacker& unpacker) {
    selection_.mark_found(member.path);
    Member staged = member;
    staged.path = selection_.path_in_result(member.path);
    if (!is_indexed() && !request_.merges) check_name_while_unpacking(staged.path);
    has_met_any_ = true;
    if (merge_ && member.kind == MemberKind::folder)
      merge_->note_stored_folder(staged.path, member.owner, member.mode);
    if (member.kind == MemberKind::hard_link) {
      if (!selection_.has(member.link_target))
        return links_to_unselected_[member.link_target].push_back(std::move(staged));
      staged.link_target = selection_.path_in_result(member.link_target);
    }
    delivered_bytes_ += member.size;
    unpacker.add(staged, members);
  }

  /// Without an index, the result's name is known only once a second top-level name appears.
  void check_name_while_unpacking(const std::string& path) {
    const std::string top = path.substr(0, path.find('/'));
    if (top.empty() || top_names_.size() > 1 || !top_names_.insert(top).second) return;
    const std::optional<std::filesystem::path> lone = predicted_path_of(top);
    const bool is_needed_anyway =
        !request_.output.empty() || lone == output_ || top_names_.size() > 1;
    if (is_needed_anyway) {
      guard_.check_name(output_, request_.replace, OverwriteGuard::Shape::tree);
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
    if (!links_to_unselected_.empty()) throw Error(msg::hard_link_to_nothing);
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
    guard_.check_name(result, /*replace=*/true, OverwriteGuard::Shape::tree);
    throw Error(msg::archive_name_taken).about(result);
  }

  const DecryptRequest& request_;
  std::filesystem::path output_;
  Origin origin_;
  const OverwriteGuard& guard_;
  ProgressSink& progress_;
  std::stop_token stop_;
  std::optional<Archive> unindexed_;
  Selection selection_;
  std::optional<Merge> merge_;
  uint64_t delivered_bytes_ = 0;
  bool has_met_any_ = false;
  std::set<std::string> top_names_;  // Two at most.
  bool has_made_a_pass_ = false;
  std::map<std::string, std::vector<Member>> links_to_unselected_;
};

}  // namespace

JobResult extract(const DecryptRequest& request, SealedFile& sealed, JobContext& context) {
  const std::unique_ptr<Source> indexed = sealed.indexed(context.pass);
  if (indexed && !request.only.empty())
    return extract(request, Archive(sealed.unlocked_file(), context.pass.stop), context);
  return Extraction(request, {.sealed = &sealed, .indexed = indexed.get()}, context).run();
}

JobResult extract(const DecryptRequest& request, const Archive& archive, JobContext& context) {
  return Extraction(request, {.archive = &archive}, context).run();
}

JobResult extract_fed(const DecryptRequest& request, SealedFile& sealed, JobContext& context,
                      std::function<WorkCounts(Sink&)> feed) {
  return Extraction(request, {.sealed = &sealed, .feed = std::move(feed)}, context).into_folder();
}

}  // namespace warpseal
