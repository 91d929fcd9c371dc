#include "core/jobs/inspect.h"

#include <cerrno>

#include "core/archive/tar_writer.h"
#include "core/container/header.h"
#include "core/container/magic.h"
#include "core/engine/chunk_cipher.h"
#include "core/files/file_source.h"
#include "core/jobs/job.h"

namespace warpseal {
namespace {

SlotInfo slot_info(const Slot& slot) {
  const auto type = static_cast<uint16_t>(slot.type);
  if (slot.type == SlotType::passphrase) return {type, "passphrase", slot.kdf_input().cost};
  return {type, slot.type == SlotType::recovery_key ? "recovery key" : "unknown", {}};
}

}  // namespace

SealedInfo inspect(const std::filesystem::path& path, const std::stop_token& stop) {
  return naming_failures(path, [&] {
    FileSource source(path);
    const Header header = Header::read(source, stop);
    SealedInfo info{
        kFormatVersion, header.content() == Content::archive, header.bytes().size(), {}, false, {}};
    if (const std::optional<uint64_t> size = source.random_access_size()) {
      info.content_bytes =
          plain_size(*size - std::min(*size, info.header_bytes + sizeof(StreamStart)));
      info.is_truncated = !info.content_bytes;
    }
    for (const Slot& slot : header.slots()) info.slots.push_back(slot_info(slot));
    return info;
  });
}

bool is_sealed_file(const std::filesystem::path& path) {
  try {
    return is_regular_file(path) && identify(path, {}).kind == ItemInfo::Kind::sealed_file;
  } catch (const std::exception&) {
    return false;
  }
}

ItemInfo identify(const std::filesystem::path& path, const std::stop_token& stop) {
  const std::optional<FileStatus> status = status_of(path);
  if (!status) throw system_failure(errno, "read it", path);
  if (S_ISDIR(status->st_mode))
    return {ItemInfo::Kind::folder, estimated_archive_bytes(measure_tree({{path, ""}}, stop))};
  if (!S_ISREG(status->st_mode)) {
    throw Error(ErrorKind::failure, "it is neither a file nor a folder").about(path);
  }
  Bytes start(kSniffBytes);
  start.resize(FileSource(path).read_at(0, start, stop));
  return {looks_sealed(start) ? ItemInfo::Kind::sealed_file : ItemInfo::Kind::plain_file,
          static_cast<uint64_t>(status->st_size), foreign_program(start).value_or(""),
          text_of(start).starts_with(text_of(preamble_for(Content::archive)))};
}

}  // namespace warpseal
