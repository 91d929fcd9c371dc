#include "app/python/native/reader.h"

#include "core/archive/index.h"
#include "core/archive/member_access.h"
#include "core/base/thread_pool.h"
#include "core/engine/batch_order.h"

namespace warpseal::python {
namespace {

/// What one thread reads at a time. It is also a compressed frame, so none is unpacked twice.
constexpr uint64_t kWindowBytes = 4 * kMiB;
constexpr unsigned kMostReaders = 16;

void read_window(Source& plain, const Scattered& places, uint64_t from, uint64_t to,
                 WipedBuffer& buffer, const std::stop_token& stop) {
  const auto read = [&](MutableByteView target) {
    if (plain.read_at(from, target, stop) < target.size()) throw truncation("it ends early");
  };
  // Pieces that share chunks go through the buffer, so that each chunk is opened once.
  ByteView shared;
  places.each_within(from, to, [&](const Scattered::Piece& piece, uint64_t offset) {
    if (piece.bytes == to - from) return read({piece.memory, piece.bytes});
    if (shared.empty()) read(buffer.first(to - from));
    shared = buffer.first(to - from);
    copy_bytes(shared.subspan(offset), {piece.memory, piece.bytes});
  });
}

/// Where a member's bytes lie in one stretch, which those of a link or a sparse file do not.
std::optional<uint64_t> start_of_member(Source& archive, std::string_view name,
                                        const std::stop_token& stop) {
  const std::string path = joined_path(path_parts(name));
  std::optional<PlacedMember> found;
  for_each_placed(
      archive,
      [&](const PlacedMember& placed) {
        if (!found && placed.member.path == path) found = placed;
      },
      stop);
  std::optional<uint64_t> start;
  ProgressSink unheard;
  read_member(
      archive, found.value(),
      [&](const Member& member, TarReader& /*data*/) {
        if (member.kind == MemberKind::file && !member.stretches && member.size <= found->bytes)
          start = found->end() - in_whole_blocks(member.size);
      },
      unheard, stop);
  return start;
}

}  // namespace

Reader::Reader(const std::filesystem::path& path, const Keys& keys, const Member& member)
    : context_(keys) {
  about_file(path, [&] {
    context_.caller.run([&](const auto&) { file_.emplace(path, context_.job); }, context_.stop);
    // Unlike a file that is decrypted once, models and data sets are read again and again.
    file_->first.keep_cached();
    sealed_ = &file_->source;
    container_ = &file_->reader;
    unlock(member);
  });
}

Reader::Reader(nb::callable read, uint64_t size, const nb::bytes& name, const Keys& keys,
               const Member& member)
    : context_(keys) {
  sealed_ = &callback_.emplace(context_.caller, std::move(read), size,
                               std::string(text_of(view_of(name))));
  about_file(sealed_->name(), [&] {
    container_ = &callback_container_.emplace(*sealed_, *context_.job.keys, context_.pass);
    unlock(member);
  });
}

void Reader::unlock(const Member& member) {
  context_.caller.run(
      [&](const std::stop_token& stop) {
        content_ = container_->ranges();
        member ? find_member(text_of(view_of(*member)), stop) : take_whole(stop);
      },
      context_.stop);
  if (const Misreading* misreading = container_->unlock().key.misreading) {
    context_.progress.notice(sealed_->name() + " was locked by Warpseal 1.0.0 with " +
                             misreading->description + ". Run 'warpseal passwd' on it.");
  }
}

void Reader::take_whole(const std::stop_token& stop) {
  plain_ = content_.get();
  is_archive_ = container_->holds_archive();
  const std::optional<Index> index = is_archive_ ? Index::of(*content_, stop) : std::nullopt;
  size_ = index ? index->tar_bytes() : content_->random_access_size().value();
  if (!container_->unlock().header.is_compressed()) start_in_chunks_ = 0;
}

void Reader::find_member(std::string_view name, const std::stop_token& stop) {
  if (!container_->holds_archive()) throw holds_one_file().with_hint("Open it without member.");
  member_ = member_source(*content_, name, stop);
  plain_ = member_.get();
  size_ = plain_->random_access_size().value();
  // Finding its place takes a second look, which only a member that is worth a card gets.
  if (size_ >= kMiB && !container_->unlock().header.is_compressed())
    start_in_chunks_ = start_of_member(*content_, name, stop);
}

std::vector<nb::bytes> Reader::take_notices() {
  std::vector<nb::bytes> notices;
  for (const std::string& notice : context_.progress.take_notices())
    notices.emplace_back(notice.data(), notice.size());
  return notices;
}

nb::bytes Reader::read(uint64_t offset, uint64_t count) {
  count = std::min(count, size_ - std::min(offset, size_));
  auto bytes =
      nb::steal<nb::bytes>(PyBytes_FromStringAndSize(nullptr, static_cast<ssize_t>(count)));
  if (!bytes.is_valid()) throw nb::python_error();
  Scattered place(offset);
  place.add({reinterpret_cast<uint8_t*>(PyBytes_AsString(bytes.ptr())), count, false});
  about_file(sealed_->name(), [&] { read_on_host(place); });
  return bytes;
}

void Reader::read_into(uint64_t offset, const std::vector<Array>& arrays) {
  const Arrays given(arrays, offset);
  if (offset > size_ || given.pieces.end() > size_)
    throw Error(ErrorKind::usage, "the arrays go on beyond the end of the content");
  if (given.card && (given.has_host_piece || !suits_card()))
    throw Error(ErrorKind::usage, "this content cannot be opened on a card into these arrays");
  about_file(sealed_->name(), [&] {
    if (!given.card) return read_on_host(given.pieces);
    const Arrays in_chunks(arrays, *start_in_chunks_ + offset);
    const Unlocked& unlocked = container_->unlock();
    const ChunksInFile chunks{unlocked.payload_key, unlocked.chunks_offset(),
                              content_->random_access_size().value()};
    context_.caller.run([&](const std::stop_token& stop) {
      transfer_on(*given.card).open(*sealed_, chunks, in_chunks.pieces, stop);
    });
  });
}

void Reader::read_on_host(const Scattered& places) {
  if (places.end() - places.start() <= kWindowBytes) {
    const ReleasedGil released;
    WipedBuffer buffer;
    if (places.end() > places.start())
      read_window(*plain_, places, places.start(), places.end(), buffer, {});
    return;
  }
  const uint64_t first = places.start() / kWindowBytes;
  const uint64_t windows = (places.end() - 1) / kWindowBytes + 1 - first;
  std::stop_source stop;
  context_.caller.run(
      [&](const std::stop_token& token) {
        std::vector<WipedBuffer> buffers(std::min(usable_cores(), kMostReaders));
        BatchOrder order;
        ThreadPool(buffers.size()).for_each(windows, [&](size_t number, unsigned worker) {
          if (token.stop_requested()) return;
          const uint64_t from = (first + number) * kWindowBytes;
          try {
            read_window(*plain_, places, std::max(from, places.start()),
                        std::min(from + kWindowBytes, places.end()), buffers[worker], token);
          } catch (...) {
            order.fail(0);
            stop.request_stop();
          }
        });
        order.rethrow_first_failure();
      },
      stop);
}

}  // namespace warpseal::python
