// The parsers of indexes, compressed frames and parity. Each is also held against its twin.

#include "core/archive/index.h"
#include "core/archive/member_access.h"
#include "core/archive/member_table.h"
#include "core/archive/tar_salvage.h"
#include "core/container/frames.h"
#include "core/engine/messages.h"
#include "core/files/parity_code.h"
#include "tests/fuzz/fuzz.h"

namespace warpseal {
namespace {

/// Refuses what would only make a run slow.
class KeepingSink final : public Sink {
 public:
  bool random_access() const override { return false; }
  void write_at(uint64_t offset, ByteView bytes, const std::stop_token& /*stop*/) override {
    insist(offset == kept.size());
    if (offset + bytes.size() > kMiB) throw Error(msg::internal_error, "enough");
    kept += text_of(bytes);
  }
  void commit(uint64_t total_bytes, const std::stop_token& /*stop*/) override {
    insist(total_bytes == kept.size());
  }

  std::string kept;
};

bool succeeds(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const Error&) {
    return false;
  }
}

bool takes_in_pieces(Sink& sink, ByteView input, size_t piece) {
  return succeeds([&] {
    for (size_t offset = 0; offset < input.size(); offset += piece)
      sink.write_at(offset, input.subspan(offset, std::min(piece, input.size() - offset)), {});
    sink.commit(input.size(), {});
  });
}

/// The input's length chooses the gap.
std::unique_ptr<SalvagedContent> with_a_gap(ByteView input) {
  const uint64_t offset = input.size() * 7919 % 10007 * input.size() / 10007;
  const uint64_t bytes = std::min<uint64_t>(input.size() % 700 + 1, input.size() - offset);
  return std::make_unique<SalvagedContent>(
      std::make_unique<InputSource>(input),
      bytes > 0 ? std::vector{Gap{offset, bytes}} : std::vector<Gap>());
}

void put_checksum(MutableByteView bytes, size_t place, ByteView covered) {
  Bytes sum;
  append_big_endian(sum, crc32c(covered));
  copy_bytes(sum, bytes.subspan(place));
}

}  // namespace

void fuzz_index(ByteView input) {
  std::array<KeepingSink, 3> tars;
  IndexCheckingSink whole(tars[0]);
  IndexCheckingSink pieces(tars[1]);
  const bool is_accepted = takes_in_pieces(whole, input, kMiB);
  insist(takes_in_pieces(pieces, input, input.size() % 1500 + 1) == is_accepted);
  insist(!is_accepted || tars[0].kept == tars[1].kept);

  InputSource source(input);
  ProgressSink no_progress;
  MemberTable table;
  succeeds([&] {
    for_each_index_entry(source, [&](const IndexEntry& entry) { table.add(entry); }, {});
  });
  for (const MemberId id : table.stored()) {
    const auto read_start = [](const Member& /*member*/, TarReader& data) {
      Bytes start(kKiB);
      data.read(start);
    };
    succeeds([&] {
      read_member(source, table.entry(table.first_name_of(id)), read_start, no_progress, {});
    });
  }
  write_salvaged_tar(*with_a_gap(input), tars[2], no_progress, {});
}

void fuzz_frames(ByteView input) {
  KeepingSink plain;
  DecompressingSink sink(plain, {}, [](uint64_t) {});
  const bool is_accepted = takes_in_pieces(sink, input, input.size() % 300 + 1);
  const bool has_ranges = succeeds([&] {
    InputSource table(input);
    FrameSource source(std::make_unique<InputSource>(input), read_seek_table(table, {}));
    const Bytes bytes = read_range(source, 0, kMiB, {});
    insist(!is_accepted || text_of(bytes) == plain.kept);
  });
  insist(has_ranges || !is_accepted);
  read_range(*decompressed(with_a_gap(input), {}), 0, 64 * kKiB, {});
}

/// The input is both the parity and the file. Its checksums would stop most mutations.
void fuzz_parity(ByteView input) {
  Bytes bytes(input.begin(), input.end());
  bytes.resize(std::max<size_t>(bytes.size(), 112));
  const size_t header_bytes =
      std::min<size_t>(read_big_endian<uint32_t>(bytes, 20), bytes.size() - 112);
  put_checksum(bytes, 104, ByteView(bytes).subspan(112, header_bytes));
  put_checksum(bytes, 108, ByteView(bytes).first(108));
  InputSource source(bytes);
  const ParityLabel label = ParityLabel::read(source, {});
  insist(text_of(bytes).starts_with(text_of(label.front())));
  if (label.payload_bytes > 4 * bytes.size()) return;  // As a repair refuses it.
  const Payload payload{source, static_cast<int64_t>(label.file_bytes() + label.header.size())};
  ProgressSink no_progress;
  resembles(label, payload, source, {});
  find_and_mend(
      label, payload, source,
      [&](uint64_t offset, ByteView mended) {
        insist(offset + mended.size() <= label.payload_bytes);
      },
      [&](uint64_t offset, ByteView mended) {
        insist(offset + mended.size() <= label.back_offset());
      },
      no_progress, {});
}

}  // namespace warpseal
