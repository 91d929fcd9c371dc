// This file changes an archive's members, or replaces the content of a lone file.
#include "core/archive/edited_archive.h"
#include "core/archive/index.h"
#include "core/base/read_ahead.h"
#include "core/files/names.h"
#include "core/jobs/edited_header.h"
#include "core/jobs/messages.h"
#include "core/jobs/original.h"
#include "core/jobs/rewrite.h"
#include "core/platform/machine.h"

namespace warpseal {
namespace {

constexpr unsigned kMaxReadersAhead = 6;

/// Returns a new slot for each of the old ones, or nothing unless `keys` open them all.
std::optional<std::vector<Slot>> renewed_slots(const Header& old, const Keyring& keys,
                                               ByteView file_key, const std::stop_token& stop) {
  std::vector<Slot> slots;
  for (const Slot& slot : old.slots()) {
    const auto opener = std::ranges::find_if(keys.unlockers(), [&](const auto& unlocker) {
      return slot_opened_by(*unlocker, {slot}, old.content(), {}, stop).has_value();
    });
    if (opener == keys.unlockers().end()) return {};
    slots.push_back((*opener)->renew(slot, file_key, preamble_for(old.content()), stop));
  }
  return slots;
}

/// "Writing a file again" in docs/format.md gives these rules.
KeptKeys keys_for_update(const Unlocked& old, const Keyring& given, const std::stop_token& stop) {
  SecretBytes file_key = random_key();
  if (std::optional<std::vector<Slot>> slots = renewed_slots(old.header, given, file_key, stop))
    return {Header::create(old.header.content(), std::move(*slots), file_key,
                           old.header.bytes().size()),
            file_key};
  if (old.header.mark() == Header::KeyRemovedMark::present) throw Error(msg::update_needs_all_keys);
  return {old.header, old.key.file_key};
}

/// Damage stops an update even where it lies in what is to go, since it may be the first of more.
void check_ranges(Source& content, const std::vector<File::Extent>& ranges,
                  const std::stop_token& stop) {
  WipedBuffer buffer;
  for (const File::Extent& range : ranges) {
    for (uint64_t done = 0; done < range.bytes; done += kMiB)
      content.read_at(range.start + done, buffer.first(std::min(kMiB, range.bytes - done)), stop);
  }
}

class Update {
 public:
  Update(const UpdateRequest& request, const Preflight& preflight, JobContext& context)
      : request_(request),
        stop_(context.pass.stop),
        progress_(context.pass.progress),
        given_keys_(context.keys.value()),
        rewrite_(request.input, preflight.version, context),
        old_(rewrite_.unlock(context.keys.value())),
        keys_(keys_for_update(old_.unlock(), *context.keys, stop_)),
        proof_keys_(context.keys->secret()) {}

  JobResult run() {
    const Header& header = old_.unlock().header;
    if (request_.refuses_unknown_secret &&
        !(all_open(given_keys_, SlotType::passphrase, header, stop_) &&
          all_open(given_keys_, SlotType::recovery_key, header, stop_)))
      throw Error(msg::update_adds_no_key);
    const Messages warnings = old_.warnings();
    JobResult result = old_.holds_archive() ? write_archive() : write_lone_file();
    rewrite_.commit();
    std::ranges::copy(warnings, std::back_inserter(result.remarks));
    result.was_updated = true;
    result.file_key = keys_.file_key;
    return result;
  }

 private:
  [[nodiscard]] std::optional<int> compression_level() const {
    return keys_.header.is_compressed() ? std::optional(request_.compression_level) : std::nullopt;
  }

  JobResult write_lone_file() {
    const std::vector<MemberChange>& changes = request_.changes;
    if (changes.size() != 1 || changes.front().file.empty() || !request_.into.empty() ||
        !leads_to_file(changes.front().file))
      throw Error(msg::lone_file_takes_one_file);

    // The same command adds a file to an archive, so a mistake would cost the only copy.
    const std::filesystem::path own_name = decrypted_name(rewrite_.transaction().name()).filename();
    if (changes.front().file.filename() != own_name && !request_.replaces_other_file)
      throw Error(msg::lone_file_of_other_name, own_name, changes.front().file);
    const std::unique_ptr<Original> original =
        Original::file({changes.front().file}, progress_, {});
    original->keep_cached();
    Source& source = original->source();
    JobResult result = rewrite_.write(
        keys_, proof_keys_,
        {.source = source,
         .compare =
             [&](ContainerReader& written) {
               written.read_into(*original->comparer(Rereading::everything), Phase::verifying);
             },
         .least_bytes = compression_level() ? 0 : source.random_access_size().value_or(0),
         .compression_level = compression_level(),
         .modified = original->output_options().modified,
         .volume_bytes = request_.volume_bytes,
         .before_writing =
             [&] {
               NullSink nowhere;
               old_.read_stored_into(nowhere, Phase::verifying);
             }});
    report_omissions(original->omissions(), request_.walk, result);
    return result;
  }

  void apply_changes(EditedTree& tree) const {
    bool has_checked_folder = false;
    for (const MemberChange& change : request_.changes) {
      if (!change.file.empty() && !std::exchange(has_checked_folder, true))
        tree.check_is_folder(request_.into);
      tree.apply(change, stop_, request_.walk);
    }
  }

  /// Of compressed content, it is known only that what stays will take about the room that it does.
  uint64_t least_bytes(const EditPlan& plan) {
    if (!compression_level()) return plan.kept_bytes + plan.added.file_bytes;
    uint64_t bytes = old_.stored_content()->random_access_size().value();
    for (const File::Extent& range : plan.dropped) bytes -= std::min(bytes, range.bytes);
    return bytes;
  }

  JobResult write_archive() {
    progress_.waiting(Phase::scanning);
    const Archive archive(rewrite_.old_file(), stop_);
    ReadAheadSource old_tar(*archive.file().content,
                            std::clamp(usable_cores(), 2U, kMaxReadersAhead));
    EditedTree tree(archive.members());
    apply_changes(tree);
    const EditPlan plan(tree);
    EditedTarSource tar(plan, old_tar);
    IndexingSource indexed(tar);
    const auto compare = [&](ContainerReader& written) {
      TarSink members([&](TarReader& found) { compare_with_plan(found, plan, old_tar, stop_); });
      IndexCheckingSink sink(members);
      written.read_into(sink, Phase::verifying);
    };
    JobResult result =
        rewrite_.write(keys_, proof_keys_,
                       {.source = indexed,
                        .compare = compare,
                        .least_bytes = least_bytes(plan),
                        .compression_level = compression_level(),
                        .volume_bytes = request_.volume_bytes,
                        .before_writing = [&] { check_ranges(old_tar, plan.dropped, stop_); }});
    Omissions omissions = tar.omissions();
    omissions.add(
        {.skipped = {tree.skipped().begin(), tree.skipped().end()}, .left_out = tree.left_out()});
    report_omissions(omissions, request_.walk, result);
    remark_on_new_top_level(tree, result);
    return result;
  }

  /// People who add to an encrypted folder seldom mean to put the file beside that folder.
  static void remark_on_new_top_level(const EditedTree& tree, JobResult& result) {
    const MemberTable& old = tree.members();
    const std::vector<MemberId> top = old.children(MemberTable::kRoot);
    if (top.size() != 1 || old[top.front()].kind != MemberKind::folder) return;
    const std::string_view folder = old[top.front()].name;
    if (tree.root().children.size() > 1 && tree.root().children.contains(folder))
      result.remarks.emplace_back(msg::added_beside_folder, folder);
  }

  const UpdateRequest& request_;
  std::stop_token stop_;
  ProgressSink& progress_;
  const Keyring& given_keys_;
  Rewrite rewrite_;
  ContainerReader& old_;
  KeptKeys keys_;
  Keyring proof_keys_;  // This derives its key afresh.
};

class UpdateJob final : public RewriteJob {
 public:
  explicit UpdateJob(UpdateRequest request)
      : RewriteJob(request.input), request_(std::move(request)) {}

  std::vector<std::filesystem::path> files_read() const override {
    std::vector<std::filesystem::path> files;
    for (const MemberChange& change : request_.changes) {
      if (!change.file.empty()) files.push_back(change.file);
    }
    return files;
  }

  std::vector<std::string> unmatched_patterns() const override {
    return request_.walk.excluded.unmatched();
  }

  Preflight preflight(JobContext& context) const override {
    if (request_.changes.empty()) throw Error(msg::nothing_to_change);
    if (request_.volume_bytes.value_or(kMinVolumeBytes) < kMinVolumeBytes)
      throw Error(msg::volume_too_small);
    for (const std::filesystem::path& file : files_read()) {
      if (is_standard_stream(file)) throw Error(msg::pipe_cannot_be_verified);
      const FileStatus status = Location(file).status();
      if (!status.is_folder() && !status.is_regular())
        throw Error(msg::neither_file_nor_folder).about(file);
      if (status.is_folder() && lies_inside(real_input_path(input()), file))
        throw Error(msg::output_inside_input);
      Location(file).check_readable();
    }
    return RewriteJob::preflight(context);
  }

  JobResult run(const Preflight& preflight, JobContext& context) const override {
    return Update(request_, preflight, context).run();
  }

 private:
  UpdateRequest request_;
};

}  // namespace

std::unique_ptr<Job> make_job(UpdateRequest request) {
  return std::make_unique<UpdateJob>(std::move(request));
}

}  // namespace warpseal
