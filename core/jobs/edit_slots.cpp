// This file writes an edited header over the old one, in the file and in its parity.
#include "core/files/names.h"
#include "core/jobs/edited_header.h"
#include "core/jobs/key_change_note.h"
#include "core/jobs/key_messages.h"
#include "core/jobs/parity_jobs.h"

namespace warpseal {
namespace {

/// Only an earlier backup may give way to a new one.
void check_backup_name(const std::filesystem::path& backup, const JobContext& context) {
  if (backup.filename().string().size() > kMaxMemberNameBytes) {
    throw Error(msg::name_too_long_for_backup);
  }
  context.guard.check_before_work(backup, /*replace=*/true, OverwriteGuard::Shape::file, 0);
  if (!name_is_taken(backup) || is_header_backup(backup)) return;
  throw Error(msg::backup_name_taken).about(backup);
}

/// Opens all that the edit will write to, so that a refusal comes before any change.
void hold_files(Transaction& transaction, const JobContext& context) {
  const VolumeSet volumes = transaction.volumes();
  if (!status_of(volumes.volume(1))) volumes.check_none_missing();
  // Unlike the name's lock, this one reaches other computers and the file's other names.
  if (!transaction.hold(volumes.volume(1)).try_lock()) throw in_use(volumes.name);
  check_backup_name(header_backup_path(volumes.volume(1)), context);
  if (leads_to_file(transaction.parity_path())) transaction.hold(transaction.parity_path());
}

/// The volumes up to the first that is missing. The header is nearly always in the first alone.
std::vector<Volume> leading_volumes(const VolumeSet& volumes) {
  std::vector<Volume> leading;
  for (const std::filesystem::path& path : volumes.paths()) {
    if (!status_of(path)) break;
    leading.push_back({path, size_or_zero(path)});
  }
  return leading;
}

class KeyChange {
 public:
  KeyChange(const SlotEdit& edit, JobContext& context)
      : edit_(edit),
        context_(context),
        transaction_(regular_file_volumes(edit.input), context.guard),
        volumes_(transaction_.volumes()),
        note_(transaction_.name(),
              fmt::format("{} {}", edit.remove_slot.value_or(0), edit.replaces_passphrase),
              context),
        result_{edit.input} {}

  /// The file must still be the `planned` version, or the slot numbers could mean other keys.
  JobResult run(const SetVersion& planned) {
    hold_files(transaction_, context_);
    transaction_.check_not_changed_since(planned);
    const std::filesystem::path first = volumes_.volume(1);
    JoinedSource file = transaction_.read(leading_volumes(volumes_), JoinedSource::Faults::thrown);
    ContainerReader reader(file, context_.keys.value(), context_.pass,
                           read_header_backup(first, context_.pass.stop));
    if (const Header& header = reader.claimed_header(); was_made_by_this_edit(header)) {
      result_.remarks.push_back(Message(msg::change_already_made, first));
      transaction_.change(first);
      transaction_.advance_time(first);
      drop_old_keys(own_parity_label(file, header.bytes().size()), header);
    } else {
      check_undoes_nothing(header, reader.unlock());
      change(file, reader.unlock());
    }
    context_.guard.add(real_input_path(first), OverwriteGuard::Role::result);
    context_.notes_of_unfinished_work.push_back(note_.path());
    return result_;
  }

 private:
  /// The note holds no secret, so it cannot tell one new passphrase from another.
  [[nodiscard]] bool was_made_by_this_edit(const Header& header) const {
    if (!note_.tells_of(header)) return false;
    if (!context_.new_keys) return true;
    const Keyring& old = context_.keys.value();
    const std::stop_token& stop = context_.pass.stop;
    const bool has_passphrase_to_replace = edit_.replaces_passphrase && old.secret().passphrase &&
                                           all_open(old, SlotType::passphrase, header, stop);
    return !has_passphrase_to_replace &&
           all_open(*context_.new_keys, SlotType::passphrase, header, stop) &&
           all_open(*context_.new_keys, SlotType::recovery_key, header, stop);
  }

  /// An edit that starts from the header backup would undo the interrupted edit, if that took
  /// effect. Only a change of passphrase may be repeated, since the user may not know what was
  /// typed.
  void check_undoes_nothing(const Header& own, const Unlocked& old) const {
    if (text_of(own.bytes()) == text_of(old.header.bytes()) || !own.is_authentic(old.key.file_key))
      return;
    std::vector<Slot> before = old.header.slots();
    const size_t opener = old.key.slot_index;
    if (edit_.replaces_passphrase && opener < own.slots().size() &&
        own.slots()[opener].type == SlotType::passphrase) {
      before[opener] = own.slots()[opener];
      if (before == own.slots()) return;
    }
    throw Error(msg::key_removed_by_interrupted_change);
  }

  void change(JoinedSource& file, const Unlocked& old) {
    const Header edited = edited_header(edit_, old, context_);
    throw_if_stopped(context_.pass.stop);
    add_remarks(old, edited);
    note_.write(edited);

    const std::filesystem::path first = volumes_.volume(1);
    const size_t old_bytes = old.header.bytes().size();
    if (old_bytes + sizeof(StreamStart) > size_or_zero(first) && volumes_.count > 1)
      return rewrite_volumes(file, old, edited);
    const std::optional<ParityLabel> parity = own_parity_label(file, old_bytes);
    if (edited.bytes().size() == old_bytes) {
      transaction_.back_up_header(old.header.bytes());
      transaction_.change(first).write_at(0, edited.bytes());
      transaction_.advance_time(first);
      transaction_.sync_changes();
    } else {
      if (transaction_.hold(first).status().links > 1)
        result_.remarks.push_back(Message(msg::hard_links_keep_old_keys, first));
      rewrite_with_header(transaction_, std::ssize(old.header.bytes()), edited.bytes(),
                          context_.pass);
    }
    drop_old_keys(parity, edited);
  }

  /// If the header spans volumes, they are small, so all are written anew as one change.
  void rewrite_volumes(JoinedSource& file, const Unlocked& old, const Header& edited) {
    const PassContext& pass = context_.pass;
    volumes_.check_none_missing();
    const size_t old_bytes = old.header.bytes().size();
    const std::optional<ParityLabel> parity = own_parity_label(file, old_bytes);
    Sink& sink = transaction_.recreate_volumes(size_or_zero(volumes_.volume(1)));
    sink.write_at(0, edited.bytes(), pass.stop);
    copy_range(file, old_bytes, {}, sink, edited.bytes().size(), pass.progress, pass.stop);
    if (parity)
      copy_parity(transaction_, *parity, edited.bytes(),
                  transaction_.create_parity(/*replace=*/true), pass);
    file.close_volumes();  // On some filesystems, an open file keeps its folder from being removed.
    transaction_.commit(pass.stop);
  }

  std::optional<ParityLabel> own_parity_label(Source& file, size_t header_bytes) {
    const std::filesystem::path path = transaction_.parity_path();
    if (!name_is_taken(path)) return {};
    const Bytes start = read_range(file, header_bytes, sizeof(StreamStart), {});
    std::optional<ParityLabel> label = label_beside(volumes_.name);
    if (label && std::ranges::equal(label->start, start)) return label;
    result_.remarks.push_back(Message(msg::parity_left_alone, path));
    return {};
  }

  /// The backup goes last, so that the old keys open the file until all the rest is done.
  void drop_old_keys(const std::optional<ParityLabel>& parity, const Header& edited) {
    try {
      if (parity) replace_spare_header(transaction_, *parity, edited.bytes(), context_.pass);
      transaction_.remove_header_backup();
    } catch (const Error& error) {
      result_.partial_failure = Error(msg::old_keys_remain, error.cause()).about(volumes_.name);
    }
  }

  void add_remarks(const Unlocked& old, const Header& edited) {
    const std::string file = volumes_.volume(1).string();
    const auto has_only_recipients = [](const Header& header) {
      return header.count(SlotType::recipient) == header.slots().size();
    };
    if (edit_.remove_slot == old.key.slot_index + 1 && !context_.new_keys &&
        old.key.legacy_secret == nullptr) {
      result_.remarks.push_back(Message(msg::own_slot_removed, *edit_.remove_slot, file));
    }
    if (has_only_recipients(edited) && !has_only_recipients(old.header))
      result_.remarks.push_back(Message(msg::only_recipients_open, file));
    if (const std::optional<Message> remark = weakest_slot_remark(edited, file))
      result_.remarks.push_back(*remark);
  }

  const SlotEdit& edit_;
  JobContext& context_;
  Transaction transaction_;
  VolumeSet volumes_;
  KeyChangeNote note_;
  JobResult result_;
};

}  // namespace

void rewrite_with_header(Transaction& transaction, int64_t payload_offset, ByteView header,
                         const PassContext& pass) {
  const std::filesystem::path path = transaction.volumes().volume(1);
  const uint64_t size = transaction.hold(path).status().size;
  const auto kept_from =
      std::min(size, static_cast<uint64_t>(std::max<int64_t>(payload_offset, 0)));
  const uint64_t place =
      header.size() + static_cast<uint64_t>(std::max<int64_t>(-payload_offset, 0));
  transaction.rewrite(
      path,
      [&](Sink& sink) {
        JoinedSource source = transaction.read({{path, size}}, JoinedSource::Faults::thrown);
        sink.expect(place + size - kept_from);
        sink.write_at(0, header, pass.stop);
        copy_range(source, kept_from, size - kept_from, sink, place, pass.progress, pass.stop);
      },
      pass.stop);
}

namespace {

class SlotEditJob final : public SealedFileJob {
 public:
  explicit SlotEditJob(SlotEdit edit) : SealedFileJob(edit.input), edit_(std::move(edit)) {}

  /// The header backup is left out, since this job writes it.
  std::vector<std::filesystem::path> files_read() const override {
    std::vector<std::filesystem::path> files = SealedFileJob::files_read();
    std::erase(files, header_backup_path(VolumeSet::of(input()).volume(1)));
    return files;
  }

  Preflight preflight(JobContext& context) const override {
    Transaction transaction(regular_file_volumes(edit_.input), context.guard);
    hold_files(transaction, context);
    JoinedSource file =
        transaction.read(leading_volumes(transaction.volumes()), JoinedSource::Faults::thrown);
    SealedFile::check_header(
        file, read_header_backup(transaction.volumes().volume(1), context.pass.stop), context);
    if (edit_.uses_batch_cost && !context.keys) check_memory_for(context.cost);
    return {.version = transaction.version()};
  }

  JobResult run(const Preflight& preflight, JobContext& context) const override {
    return KeyChange(edit_, context).run(preflight.version);
  }

 private:
  SlotEdit edit_;
};

}  // namespace

std::unique_ptr<Job> make_job(SlotEdit edit) {
  return std::make_unique<SlotEditJob>(std::move(edit));
}

}  // namespace warpseal
