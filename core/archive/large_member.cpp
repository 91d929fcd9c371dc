#include "core/archive/large_member.h"

#include "core/base/secret.h"
#include "core/platform/machine.h"

namespace warpseal {
namespace {

constexpr size_t kWriteBytes = 4 * kMiB;

/// A direct write waits for the drive, and the reader lends its bytes only until the next call. If
/// it lends few at a time, they are copied, so that several large writes run at once.
void write_copies(TarReader& reader, BulkWriter& writer) {
  struct Piece {
    ~Piece() { wipe(room.bytes()); }

    PageBuffer room{kWriteBytes};
    uint64_t offset = 0;
    size_t bytes = 0;
    std::future<void> writing{};
  };
  std::array<Piece, 6> pieces;
  ThreadPool pool(pieces.size());
  size_t sent = 0;
  const auto send = [&] {
    Piece& full = pieces[sent++ % pieces.size()];
    full.writing = pool.submit([&writer, &full, bytes = std::exchange(full.bytes, 0)] {
      writer.write_at(full.offset, full.room.bytes().first(bytes));
    });
    if (Piece& next = pieces[sent % pieces.size()]; next.writing.valid()) next.writing.get();
  };
  reader.for_each_extent([&](uint64_t offset, ByteView bytes) {
    while (!bytes.empty()) {
      Piece& piece = pieces[sent % pieces.size()];
      if (piece.bytes == 0) piece.offset = offset;
      const bool adjoins = piece.offset + piece.bytes == offset;
      const size_t count = adjoins ? copy_bytes(bytes, piece.room.bytes().subspan(piece.bytes)) : 0;
      piece.bytes += count;
      offset += count;
      bytes = bytes.subspan(count);
      if (count == 0) send();
    }
  });
  send();
  for (Piece& piece : pieces) {
    if (piece.writing.valid()) piece.writing.get();
  }
}

}  // namespace

void LargeMember::write(TarReader& reader, ThreadPool& pool) {
  const bool lends_enough = reader.piece_bytes() >= 3 * kWriteBytes && !member.extents;
  writer_ =
      BulkWriter::open(file, member.data_bytes(),
                       member.extents ? BulkWriter::Size::with_holes : BulkWriter::Size::estimated,
                       lends_enough ? Caching::unless_large : Caching::unless_huge);
  if (is_direct() && !lends_enough) return write_copies(reader, *writer_);
  reader.for_each_extent([&](uint64_t offset, ByteView bytes) {
    await_write();
    if (!is_direct() || !reader.can_lend(bytes)) return writer_->write_at(offset, bytes);
    writing_ = pool.submit([this, offset, bytes] { writer_->write_at(offset, bytes); }).share();
    reader.lend_until(writing_);
  });
}

void LargeMember::await_write() {
  if (writing_.valid()) std::exchange(writing_, {}).get();
}

void LargeMember::finish() {
  await_write();
  writer_->finish();
  writer_.reset();
  file.resize(member.size);
}

}  // namespace warpseal
