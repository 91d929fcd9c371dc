// This file encrypts a file's content again under a fresh file key, which revokes every old key.
#include "core/jobs/edited_header.h"
#include "core/jobs/encryption.h"
#include "core/jobs/key_change_note.h"
#include "core/jobs/messages.h"
#include "core/jobs/replaced_keys.h"
#include "core/jobs/rewrite.h"

namespace warpseal {
namespace {

void check_keeps_a_recovery_key(const RekeyRequest& request, const Header& old,
                                const Keyring& next) {
  if (old.count(SlotType::recovery_key) > 0 && next.secret().keys.empty() &&
      !request.may_drop_recovery_key)
    throw Error(msg::recovery_key_would_be_lost);
}

std::optional<Message> keys_that_stop(const Header& old, const Keyring& next,
                                      const std::filesystem::path& file,
                                      const std::stop_token& stop) {
  const KeyLoss loss = keys_not_in(next, old, stop);
  Messages lost;
  if (loss.passphrases > 0) lost.emplace_back(msg::old_passphrases, loss.passphrases);
  if (loss.recovery_keys > 0) lost.emplace_back(msg::old_recovery_keys, loss.recovery_keys);
  if (loss.recipients > 0)
    lost.emplace_back(
        next.secret().recipients.empty() ? msg::old_recipients : msg::old_recipients_unless_named,
        loss.recipients);
  const auto others = std::ranges::count(old.slots(), false, &Slot::is_known);
  if (others > 0) lost.emplace_back(msg::old_unknown_keys, others);
  if (lost.empty()) return {};
  return Message(msg::keys_revoked, file, lost);
}

KeptKeys fresh_keys(const RekeyRequest& request, const Header& old, JobContext& context) {
  const auto passphrase = std::ranges::find(old.slots(), SlotType::passphrase, &Slot::type);
  const KdfCost cost = passphrase != old.slots().end() && !request.uses_batch_cost
                           ? cost_like(*passphrase)
                           : context.cost;
  SecretBytes file_key = random_key();
  std::vector<Slot> slots;
  for (const auto& unlocker : context.new_keys.value().unlockers())
    slots.push_back(unlocker->wrap(file_key, preamble_for(old.content()), cost, context.pass.stop));
  return {Header::create(old.content(), std::move(slots), file_key), file_key};
}

/// A run that was interrupted may have left some files to the new keys alone.
ContainerReader& unlock_with_either(Rewrite& rewrite, JobContext& context) {
  try {
    return rewrite.unlock(context.keys.value());
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::wrong_secret) throw;
    try {
      return rewrite.unlock(context.fresh_new_keys.value());
    } catch (const Error& second) {
      throw second.kind() == ErrorKind::wrong_secret ? error : second;
    }
  }
}

JobResult write_again(const RekeyRequest& request, Rewrite& rewrite, const KeyChangeNote& note,
                      JobContext& context) {
  const std::stop_token& stop = context.pass.stop;
  const std::filesystem::path first = rewrite.transaction().volumes().volume(1);
  ContainerReader& reader = unlock_with_either(rewrite, context);
  const Header& old = reader.unlock().header;
  check_keeps_a_recovery_key(request, old, context.new_keys.value());
  if (request.refuses_same_passphrase && context.new_keys->secret().passphrase &&
      all_open(*context.new_keys, SlotType::passphrase, old, stop))
    throw Error(msg::leaked_passphrase_again);
  const KeptKeys keys = fresh_keys(request, old, context);
  const std::optional<Message> stopping = keys_that_stop(old, *context.new_keys, first, stop);
  const FileStatus status = Location(first).status();
  // Compressed content is copied as it is stored, so it keeps its level.
  const std::unique_ptr<Source> content = reader.stored_content();
  CompareSink comparer(*content);
  JobResult result = rewrite.write(
      keys, context.fresh_new_keys.value(),
      {.source = *content,
       .compare =
           [&](ContainerReader& written) { written.read_stored_into(comparer, Phase::verifying); },
       .least_bytes = content->random_access_size().value(),
       // The time of a lone file is that of its content.
       .modified = old.holds_archive() ? std::nullopt : std::optional(status.modified)});
  note.write(keys.header);
  if (stopping) result.remarks.push_back(*stopping);
  if (status.links > 1) result.remarks.emplace_back(msg::hard_links_keep_old_keys, first);
  if (const auto remark = weakest_slot_remark(keys.header, first))
    result.remarks.push_back(*remark);
  return result;
}

class RekeyJob final : public RewriteJob {
 public:
  explicit RekeyJob(RekeyRequest request)
      : RewriteJob(request.input), request_(std::move(request)) {}

  Preflight preflight(JobContext& context) const override {
    Preflight preflight = RewriteJob::preflight(context);
    const std::optional<Header> old = replaced_header(VolumeSet::of(input()));
    if (old && context.new_keys) check_keeps_a_recovery_key(request_, *old, *context.new_keys);
    return preflight;
  }

  JobResult run(const Preflight& preflight, JobContext& context) const override {
    const std::stop_token& stop = context.pass.stop;
    if (!context.fresh_new_keys) throw Error(msg::rekey_needs_secret);
    check_identity_is_recipient(context.new_keys.value(), *context.fresh_new_keys, stop);
    Rewrite rewrite(input(), preflight.version, context);
    const KeyChangeNote note(rewrite.transaction().name(), "rekey", context);
    const Header& header = rewrite.claimed_header();
    JobResult result;
    if (note.tells_of(header) && all_open(*context.new_keys, SlotType::passphrase, header, stop) &&
        all_open(*context.new_keys, SlotType::recovery_key, header, stop)) {
      result.remarks.emplace_back(msg::change_already_made, input());
    } else {
      result = write_again(request_, rewrite, note, context);
      rewrite.commit();
    }
    context.notes_of_unfinished_work.push_back(note.path());
    return result;
  }

 private:
  RekeyRequest request_;
};

}  // namespace

std::unique_ptr<Job> make_job(RekeyRequest request) {
  return std::make_unique<RekeyJob>(std::move(request));
}

}  // namespace warpseal
