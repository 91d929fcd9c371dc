#include "core/jobs/rewrite.h"

#include "core/files/names.h"
#include "core/jobs/messages.h"
#include "core/jobs/parity_jobs.h"

namespace warpseal {

Rewrite::Rewrite(const std::filesystem::path& input, const SetVersion& planned, JobContext& context)
    : context_(context), transaction_(regular_file_volumes(input), context.guard) {
  transaction_.check_not_changed_since(planned);
  const VolumeSet volumes = transaction_.volumes();
  old_source_ = std::make_shared<JoinedSource>(volumes.whole(), JoinedSource::Faults::thrown);
  old_reader_.emplace(*old_source_, context.keys.value(), context.pass,
                      read_header_backup(volumes.volume(1), context.pass.stop));
}

ContainerReader& Rewrite::unlock(Keyring& keys) {
  const VolumeSet volumes = transaction_.volumes();
  ContainerReader& reader = old_reader_.emplace(
      *old_source_, keys, context_.pass, read_header_backup(volumes.volume(1), context_.pass.stop));
  const Unlocked& old = reader.unlock();
  // Starting from a header's backup would undo a change of keys that has taken effect.
  const Header& own = reader.claimed_header();
  if (text_of(own.bytes()) != text_of(old.header.bytes()) && own.is_authentic(old.key.file_key))
    throw Error(msg::key_removed_by_interrupted_change);
  try {
    reader.stored_content();  // Only the last chunk shows whether the last volume is there.
  } catch (const Error& error) {
    throw error.kind() == ErrorKind::damaged && volumes.count > 0
        ? volumes.diagnose(error, /*is_at_end=*/true)
        : error;
  }
  return reader;
}

std::shared_ptr<const UnlockedFile> Rewrite::old_file() {
  return std::make_shared<UnlockedFile>(old_source_, old_reader_.value());
}

std::optional<uint64_t> Rewrite::old_volume_bytes() const {
  const VolumeSet volumes = transaction_.volumes();
  if (volumes.count == 0) return {};
  if (volumes.count > 1) return std::max(volumes.likely_sizes().other_bytes, kMinVolumeBytes);
  // A single volume does not show how large it was allowed to be.
  return std::max(volumes.present_bytes(), kVolumeBytesForFat32);
}

void Rewrite::check_room(uint64_t sealed_bytes, std::optional<uint64_t> volume_bytes) const {
  const std::filesystem::path& name = transaction_.name();
  if (volume_bytes) {
    context_.guard.check_volumes(name, *volume_bytes, sealed_bytes, /*replace=*/true);
  } else {
    context_.guard.check_before_work(name, /*replace=*/true, OverwriteGuard::Shape::file,
                                     sealed_bytes);
  }
  const std::optional<ParityLabel> parity = transaction_.replaced_parity();
  if (!parity) return;
  File folder = Location(folder_of(name)).enter();
  folder.show_as(name);
  folder.check_free_space(sealed_bytes + sealed_bytes / parity->data_rows * parity->parity_rows);
}

JobResult Rewrite::write(const KeptKeys& keys, Keyring& proof_keys, const NewContent& content) {
  std::optional<uint64_t> volume_bytes = old_volume_bytes();
  if (volume_bytes && content.volume_bytes) volume_bytes = content.volume_bytes;
  check_room(keys.header.bytes().size() + sizeof(StreamStart) + sealed_size(content.least_bytes),
             volume_bytes);
  if (content.before_writing) content.before_writing();
  ContainerWriter writer(transaction_.create_successor(volume_bytes, content.modified),
                         keys.header.content(), proof_keys, context_.pass, keys);
  JobResult result{.output = transaction_.volumes().volume(1), .compared = true};
  result.counts = content.compression_level
                      ? writer.compress_from(content.source, *content.compression_level)
                      : writer.write_from(content.source);
  prove(keys, proof_keys, content);
  if (const std::optional<Error> failure =
          add_parity(transaction_, {}, volume_bytes, /*replace=*/true, context_.pass))
    throw Error(*failure);
  return result;
}

void Rewrite::prove(const KeptKeys& keys, Keyring& proof_keys, const NewContent& content) {
  try {
    const std::unique_ptr<Source> sealed = transaction_.read_back(context_.pass.stop);
    PassContext on_openssl = context_.pass;
    on_openssl.engine = EngineChoice::cpu;
    ContainerReader reader(*sealed, proof_keys, on_openssl);
    if (text_of(reader.unlock().header.bytes()) != text_of(keys.header.bytes()))
      throw Error(msg::read_back_differs);
    content.compare(reader);
  } catch (const Error& error) {
    if (error.kind() == ErrorKind::cancelled || error.kind() == ErrorKind::failure) throw;
    throw Error(msg::verification_failed, error.cause());
  }
}

void Rewrite::commit() {
  old_reader_.reset();
  old_source_.reset();
  transaction_.commit(context_.pass.stop);
  for (const auto& [suffix, version] : transaction_.version())
    context_.guard.add(with_suffix(transaction_.name(), suffix), OverwriteGuard::Role::result);
}

Error RewriteJob::with_remedy(const Error& error) const {
  Error advised = SealedFileJob::with_remedy(error);
  if (error.kind() != ErrorKind::damaged || advised.remedy() != Remedy::none ||
      with_advice_on_names(error))
    return advised;
  return error.with_advice(msg::no_parity_to_repair_from, Remedy::salvage);
}

Preflight RewriteJob::preflight(JobContext& context) const {
  const Transaction transaction(regular_file_volumes(input()), context.guard);
  const std::filesystem::path first = transaction.volumes().volume(1);
  SealedFile::check_header(first, context);
  context.guard.check_before_work(first, /*replace=*/true, OverwriteGuard::Shape::file, 0);
  std::ignore = Location(first).open_for_update();  // A read-only file is meant to stay as it is.
  check_engine(context.pass);
  return {.version = transaction.version()};
}

}  // namespace warpseal
