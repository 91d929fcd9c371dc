#include "core/container/container.h"

#include "core/base/crypto.h"
#include "core/base/text.h"
#include "core/engine/pipeline.h"
#include "core/files/file_source.h"
#include "core/format/unlock.h"

namespace warpseal {
namespace {

bool is_header_fault(const Error& error) {
  return error.kind() == ErrorKind::damaged || error.kind() == ErrorKind::wrong_secret ||
         error.kind() == ErrorKind::unsupported;
}

std::optional<Header> read_header_backup(const std::filesystem::path& sealed,
                                         const std::stop_token& stop) {
  std::error_code ignored;
  const std::filesystem::path path = header_backup_path(sealed);
  if (!is_regular_file(path, ignored)) return {};
  try {
    FileSource backup(path);
    return Header::read(backup, stop);
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

SealedFile write_sealed(Source& source, Content content, Sink& sink, const JobContext& context) {
  constexpr uint64_t kChunksOffset = kUsualHeaderBytes + sizeof(StreamStart);
  if (const std::optional<uint64_t> size = source.random_access_size()) {
    sink.expect(kChunksOffset + sealed_size(*size));
  }
  context.keys.start_deriving(context.keys.sealing_input());
  EnginePlan plan(context.engine, context.gpu, source.expected_size(), context.progress);
  const SecretBytes file_key = random_key();
  const StreamKey key = StreamKey::create(file_key, payload_context(content));

  const auto write_header = [&] {
    context.progress.waiting(Phase::deriving_key);
    const Header header = Header::create(
        content, wrap_file_key(file_key, content, context.keys, context.stop), file_key);
    Bytes front;
    append(front, header.bytes());
    append(front, key.start());
    sink.write_at(0, front, context.stop);
  };

  plan.await_gpu(context.stop);
  // The payload does not depend on the passphrase, so a file's header can wait for Argon2 to the
  // end.
  if (!sink.random_access()) write_header();
  context.progress.began(Phase::encrypting, source.expected_size());
  const Tally tally = run_pipeline({Direction::encrypt, key, source, 0, sink, kChunksOffset}, plan,
                                   context.progress, context.stop);
  if (sink.random_access()) write_header();
  context.progress.waiting(Phase::syncing);
  return {tally, kChunksOffset + sealed_size(tally.bytes())};
}

std::filesystem::path header_backup_path(const std::filesystem::path& sealed) {
  std::error_code ignored;
  return (is_symlink(sealed, ignored) ? canonical(sealed, ignored) : sealed).native() +
         ".header-backup";
}

SealedReader::SealedReader(Source& source, JobContext context, const std::filesystem::path& path)
    : source_(source), context_(std::move(context)) {
  try {
    headers_.push_back(Header::read(source, context_.stop));
  } catch (const Error& error) {
    if (!is_header_fault(error)) throw;
    own_header_fault_ = error;
  }
  if (!path.empty() && !is_standard_stream(path) && source.random_access_size()) {
    if (std::optional<Header> backup = read_header_backup(path, context_.stop))
      headers_.push_back(std::move(*backup));
  }
  if (headers_.empty()) throw Error(*own_header_fault_);
}

const SealedReader::Unlocked& SealedReader::unlock() {
  if (unlocked_) return *unlocked_;
  std::optional<Error> first_fault = own_header_fault_;
  for (const Header& header : headers_) {
    try {
      unlocked_ = unlock_with(header, nullptr);
      if (first_fault) {
        context_.progress.notice(
            source_.name() +
            " was opened through its header backup: a change of its passphrase was "
            "interrupted. Change the passphrase again to mend it.");
      }
      return *unlocked_;
    } catch (const Error& error) {
      if (!is_header_fault(error)) throw;
      if (!first_fault) first_fault = error;
    }
  }
  if (salvage_ != nullptr) return unlocked_.emplace(unlock_with(headers_.front(), salvage_));
  if (headers_.size() == 1) throw Error(*first_fault);
  throw Error(first_fault->kind(), first_fault->cause(),
              "A change of its passphrase was interrupted. Try the old one.");
}

SealedReader::Unlocked SealedReader::unlock_with(const Header& header, SalvageLog* salvage) {
  const auto refuse = [&](const std::string& detail) {
    salvage != nullptr ? salvage->remark(detail) : throw damage(detail);
  };
  const uint64_t start_offset = header.bytes().size();
  warn_of_high_cost(header);
  context_.progress.waiting(Phase::deriving_key);
  UnwrappedKey key = unwrap_file_key(header, context_.keys, context_.stop);
  if (!header.is_authentic(key.file_key))
    refuse("its header, bytes 0 to " + std::to_string(start_offset - 1) + ", fails its check");
  // A pipe has only one header to try, and cannot be read again.
  if (!start_ || source_.random_access_size()) {
    StreamStart start{};
    if (source_.read_at(start_offset, start, context_.stop) < start.size())
      throw truncation("it ends before its content begins");
    start_ = start;
  }
  StreamKey payload_key(key.file_key, payload_context(header.content()), *start_);
  if (!payload_key.matches(*start_)) {
    refuse("its key commitment, bytes " + std::to_string(start_offset) + " to " +
           std::to_string(start_offset + sizeof(StreamStart) - 1) + ", fails its check");
  }
  return {header, std::move(key), std::move(payload_key)};
}

void SealedReader::warn_of_high_cost(const Header& header) const {
  for (const Slot& slot : header.slots()) {
    if (slot.type != SlotType::passphrase || !context_.keys.secret().passphrase) continue;
    const KdfCost cost = slot.kdf_input().cost;
    if (cost.memory_kib <= kStrongKdf.cost.memory_kib) continue;
    context_.progress.notice(source_.name() + " asks for " +
                             format_binary_size(cost.memory_kib * kKiB) +
                             " of memory to derive its key, more than Warpseal's strongest "
                             "setting. This may take long.");
  }
}

Tally SealedReader::read_into(Sink& sink, Phase phase) {
  const std::optional<uint64_t> file_size = source_.random_access_size();
  EnginePlan plan(context_.engine, context_.gpu, file_size, context_.progress);
  const Unlocked& unlocked = unlock();
  const uint64_t chunks_offset = unlocked.header.bytes().size() + sizeof(StreamStart);
  const std::optional<uint64_t> content_size =
      file_size ? plain_size(*file_size - chunks_offset) : std::nullopt;
  if (file_size && !content_size && salvage_ == nullptr) {
    throw truncation("it ends after " + std::to_string(*file_size) +
                     " bytes, without its last chunk");
  }

  if (content_size) sink.expect(*content_size);
  plan.await_gpu(context_.stop);
  context_.progress.began(phase, content_size);
  const Tally tally = run_pipeline(
      {Direction::decrypt, unlocked.payload_key, source_, chunks_offset, sink, 0, salvage_}, plan,
      context_.progress, context_.stop);
  if (salvage_ != nullptr && !salvage_->is_clean() && salvage_->lost_bytes() == tally.bytes()) {
    throw damage("no part of its content is still authentic");
  }
  if (phase == Phase::decrypting) context_.progress.waiting(Phase::syncing);
  sink.commit(tally.bytes(), context_.stop);
  return tally;
}

}  // namespace warpseal
