#include "core/jobs/plaintext.h"

#include "core/archive/index.h"
#include "core/jobs/job.h"
#include "core/jobs/messages.h"

namespace warpseal {

std::shared_ptr<const UnlockedFile> UnlockedFile::open(const std::filesystem::path& path,
                                                       const Keyring& keys,
                                                       const PassContext& pass) {
  OverwriteGuard guard;
  JobContext context{.guard = guard, .pass = pass, .cost = keys.sealing_cost(), .keys = keys};
  SealedFile sealed(path, context);
  // Unlike a file that is decrypted once, models and data sets are read again and again.
  sealed.first->keep_cached();
  for (const Message& warning : sealed.reader.warnings()) pass.progress.notice(warning);
  return sealed.unlocked_file();
}

std::shared_ptr<const UnlockedFile> UnlockedFile::open(std::shared_ptr<Source> source, Keyring keys,
                                                       const PassContext& pass) {
  ContainerReader reader(*source, keys, pass);
  for (const Message& warning : reader.warnings()) pass.progress.notice(warning);
  return std::make_shared<UnlockedFile>(std::move(source), reader);
}

UnlockedFile::UnlockedFile(std::shared_ptr<Source> source, ContainerReader& reader)
    : sealed(std::move(source)),
      content(reader.random_access_content()),
      payload_key(reader.unlock().payload_key),
      chunks_offset(reader.unlock().chunks_offset()),
      holds_archive(reader.holds_archive()),
      is_compressed(reader.unlock().header.is_compressed()) {}

Plaintext Plaintext::whole(std::shared_ptr<const UnlockedFile> file, const std::stop_token& stop) {
  const std::optional<Index> index =
      file->holds_archive ? Index::of(*file->content, stop) : std::nullopt;
  const uint64_t size = index ? index->tar_bytes() : file->content->random_access_size().value();
  return {std::move(file), {.path = {}, .size = size}, 0};
}

Plaintext::Plaintext(std::shared_ptr<const UnlockedFile> file, const Member& member,
                     uint64_t data_offset)
    : file_(std::move(file)), size_(member.size) {
  for (const File::Extent& extent : member.extents.value_or(Extents{{0, size_}})) {
    if (extent.bytes > 0) extents_[extent.start + extent.bytes] = {extent.start, data_offset};
    data_offset += extent.bytes;
  }
}

size_t Plaintext::read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) {
  target = target.first(std::min<uint64_t>(target.size(), size_ - std::min(offset, size_)));
  for (MutableByteView room = target; !room.empty();) {
    const auto next = extents_.upper_bound(offset);
    const uint64_t data_start = next != extents_.end() ? next->second.start : size_;
    const bool is_hole = offset < data_start;
    const MutableByteView part =
        room.first(std::min<uint64_t>(room.size(), (is_hole ? data_start : next->first) - offset));
    if (is_hole) {
      wipe(part);
    } else if (file_->content->read_at(next->second.content_offset + offset - data_start, part,
                                       stop) < part.size()) {
      throw Error(msg::wrong_length);
    }
    offset += part.size();
    room = room.subspan(part.size());
  }
  return target.size();
}

void Plaintext::read_window(const Scattered& places, uint64_t from, uint64_t to,
                            WipedBuffer& buffer, const std::stop_token& stop) {
  // Pieces that share chunks go through the buffer, so that each chunk is opened once.
  MutableByteView shared;
  places.each_within(from, to, [&](const Scattered::Piece& piece, uint64_t offset) {
    if (piece.bytes == to - from) {
      read_at(from, {piece.memory, piece.bytes}, stop);
      return;
    }
    if (shared.empty()) {
      shared = buffer.first(to - from);
      read_at(from, shared, stop);
    }
    copy_bytes(shared.subspan(offset), {piece.memory, piece.bytes});
  });
}

void Plaintext::read_on_host(const Scattered& places, unsigned most_threads,
                             const std::stop_token& stop) {
  if (places.end() > size_) throw Error(msg::range_past_end);
  if (places.end() - places.start() <= kWindowBytes) {
    WipedBuffer buffer;
    if (places.end() > places.start())
      read_window(places, places.start(), places.end(), buffer, stop);
    return;
  }
  const uint64_t first = places.start() / kWindowBytes;
  const uint64_t windows = (places.end() - 1) / kWindowBytes + 1 - first;
  std::vector<WipedBuffer> buffers(std::min(usable_cores(), most_threads));
  std::atomic<bool> has_failed = false;
  ThreadPool(buffers.size()).for_each(windows, [&](size_t number, unsigned worker) {
    if (has_failed) return;
    const uint64_t from = (first + number) * kWindowBytes;
    try {
      throw_if_stopped(stop);
      read_window(places, std::max(from, places.start()),
                  std::min(from + kWindowBytes, places.end()), buffers[worker], stop);
    } catch (...) {
      has_failed = true;
      throw;
    }
  });
}

std::optional<uint64_t> Plaintext::start_in_chunks() const {
  const bool is_one_piece = extents_.size() == 1 && extents_.begin()->first == size_ &&
                            extents_.begin()->second.start == 0;
  if (file_->is_compressed || !is_one_piece) return {};
  return extents_.begin()->second.content_offset;
}

void Plaintext::read_on_card(const Scattered& places, CardTransfer& card,
                             const std::stop_token& stop) {
  const ChunksInFile chunks{file_->payload_key, file_->chunks_offset,
                            file_->content->random_access_size().value()};
  // From the drive, a large model comes half as fast again if it does not fill the cache too.
  const bool is_large = places.end() - places.start() >= 256 * kMiB;
  const std::unique_ptr<Source> direct = is_large ? file_->sealed->direct_twin() : nullptr;
  card.open(direct ? *direct : *file_->sealed, chunks, places, stop);
}

}  // namespace warpseal
