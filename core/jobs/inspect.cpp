#include "core/jobs/inspect.h"

#include "core/container/magic.h"
#include "core/jobs/job.h"

namespace warpseal {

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
    for (const Slot& slot : header.slots()) {
      info.slots.push_back({static_cast<uint16_t>(slot.type), slot.kind(), {}});
      if (slot.type == SlotType::passphrase)
        info.slots.back().cost = KdfInput::decode(slot.body).cost;
    }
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
  const FileStatus status = Place(path).status();
  if (status.is_folder())
    return {ItemInfo::Kind::folder, measure_tree({{path, ""}}, stop).estimated_archive_bytes()};
  if (!status.is_regular()) {
    throw Error(ErrorKind::failure, "it is neither a file nor a folder").about(path);
  }
  Bytes start(kSniffBytes);
  start.resize(FileSource(path).read_at(0, start, stop));
  return {looks_sealed(start) ? ItemInfo::Kind::sealed_file : ItemInfo::Kind::plain_file,
          status.size, foreign_program(start).value_or(""),
          text_of(start).starts_with(text_of(preamble_for(Content::archive)))};
}

}  // namespace warpseal
