#include "core/jobs/replaced_keys.h"

#include "core/jobs/edited_header.h"
#include "core/jobs/key_messages.h"

namespace warpseal {
namespace {

VolumeSet replaced_by(const EncryptRequest& request) {
  return request.volume_bytes ? VolumeSet::named(request.output) : VolumeSet{request.output};
}

/// Every slot depends on the kind of content, and a removed key must not reach new content.
bool can_keep_keys(const Header& old, Content content) {
  return old.content() == content && old.mark() == Header::KeyRemovedMark::absent;
}

bool opens_replaced_file(const EncryptRequest& request, Keyring keys, const JobContext& context) {
  try {
    keys.unwrap(replaced_header(replaced_by(request)).value(), context.pass.stop);
    return true;
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::wrong_secret) throw;
    return false;
  }
}

}  // namespace

std::optional<Header> replaced_header(const VolumeSet& volumes) {
  try {
    if (!leads_to_file(volumes.volume(1))) return {};
    JoinedSource source(volumes.expected_volumes(volumes.likely_sizes()),
                        JoinedSource::Faults::zeroed);
    return Header::read(source, {});
  } catch (const Error&) {
    return {};
  }
}

KeyLoss keys_not_in(const Keyring& keys, const Header& old, const std::stop_token& stop) {
  std::set<size_t> opened;
  for (const auto& unlocker : keys.unlockers()) {
    if (const auto slot = slot_opened_by(*unlocker, old.slots(), old.content(), opened, stop))
      opened.insert(*slot);
  }
  KeyLoss loss{.needs_old_secret = opened.empty()};
  for (size_t i = 0; i < old.slots().size(); ++i) {
    if (opened.contains(i)) continue;
    const SlotType type = old.slots()[i].type;
    if (type == SlotType::passphrase) ++loss.passphrases;
    if (type == SlotType::recovery_key) ++loss.recovery_keys;
    if (type == SlotType::recipient) ++loss.recipients;
  }
  return loss;
}

KeyLoss key_loss_for(const EncryptRequest& request, JobContext& context) {
  const std::optional<Header> old = replaced_header(replaced_by(request));
  if (!old || !context.keys) return {};
  context.pass.progress.waiting(Phase::deriving_key);
  const bool is_archive = request.is_bundle || request.hides_name || leads_to_folder(request.input);
  KeyLoss loss = keys_not_in(*context.keys, *old, context.pass.stop);
  loss.can_be_kept =
      can_keep_keys(*old, content_for(is_archive, request.compression_level.has_value()));
  return loss;
}

ClashChoice resolve_key_loss(EncryptRequest& request, BatchObserver& observer,
                             JobContext& context) {
  KeyLoss loss = key_loss_for(request, context);
  if (loss.is_empty()) return ClashChoice::replace;
  for (;; loss.was_old_secret_wrong = true) {
    const KeyLossChoice answer = observer.resolve_key_loss(request.output, loss);
    if (!answer.keeps_keys) return answer.choice;
    const Keyring keys = loss.needs_old_secret ? Keyring(answer.old_secret) : context.keys.value();
    if (!opens_replaced_file(request, keys, context)) continue;
    request.old_keys = keys;
    return ClashChoice::replace;
  }
}

KeptKeys keep_keys(const VolumeSet& old, Keyring old_keys, Content content, JobContext& context) {
  JoinedSource source(old.expected_volumes(old.likely_sizes()), JoinedSource::Faults::zeroed);
  ContainerReader reader(source, old_keys, context.pass);
  const Unlocked& unlocked = reader.unlock();
  const Header& header = unlocked.header;
  if (!can_keep_keys(header, content)) throw Error(msg::keys_cannot_be_kept).about(old.name);
  const SecretBytes& file_key = unlocked.key.file_key;
  std::vector<Slot> slots = header.slots();
  for (const auto& unlocker : context.keys.value().unlockers()) {
    if (slot_opened_by(*unlocker, slots, content, {}, context.pass.stop)) continue;
    slots.push_back(
        unlocker->wrap(file_key, preamble_for(content), context.cost, context.pass.stop));
  }
  return {Header::create(content, std::move(slots), file_key, header.bytes().size()), file_key};
}

}  // namespace warpseal
