#include "core/files/parity_file.h"

#include <isa-l/crc.h>

#include <cmath>

#include "core/container/header.h"
#include "core/files/messages.h"

namespace warpseal {
namespace {

constexpr std::string_view kParityMagic = "\x89WSPAR\r\n";
constexpr uint16_t kParityVersion = 1;
constexpr size_t kDescriptionBytes = 112;
constexpr size_t kFieldElements = 256;

uint64_t divided_up(uint64_t amount, uint64_t unit) {
  return (amount + unit - 1) / unit;
}

Bytes description_of(const ParityLabel& label) {
  Bytes bytes;
  append(bytes, bytes_of(kParityMagic));
  for (const uint16_t field :
       {kParityVersion, label.data_rows, label.parity_rows, label.lead_bytes})
    append_big_endian(bytes, field);
  append_big_endian(bytes, label.shard_bytes);
  append_big_endian(bytes, static_cast<uint32_t>(label.header.size()));
  for (const uint64_t field :
       {label.payload_bytes, label.volume_bytes, label.first_volume_payload_bytes})
    append_big_endian(bytes, field);
  append(bytes, label.start);
  append_big_endian(bytes, crc32c(label.header));
  append_big_endian(bytes, crc32c(bytes));
  return bytes;
}

bool is_sound(ByteView description) {
  return description.size() == kDescriptionBytes &&
         text_of(description).starts_with(kParityMagic) &&
         crc32c(description.first(108)) == read_big_endian<uint32_t>(description, 108);
}

/// The label's header is left as zeros, for the caller to read.
ParityLabel described_by(ByteView description) {
  if (read_big_endian<uint16_t>(description, 8) != kParityVersion) throw Error(msg::newer_parity);
  ParityLabel label{.payload_bytes = read_big_endian<uint64_t>(description, 24),
                    .shard_bytes = read_big_endian<uint32_t>(description, 16),
                    .lead_bytes = read_big_endian<uint16_t>(description, 14),
                    .data_rows = read_big_endian<uint16_t>(description, 10),
                    .parity_rows = read_big_endian<uint16_t>(description, 12),
                    .volume_bytes = read_big_endian<uint64_t>(description, 32),
                    .first_volume_payload_bytes = read_big_endian<uint64_t>(description, 40)};
  copy_bytes(description.subspan(48), label.start);
  const size_t header_bytes = read_big_endian<uint32_t>(description, 20);
  if (!std::has_single_bit(label.shard_bytes) || label.shard_bytes < 512 ||
      label.shard_bytes > 4096 || label.lead_bytes >= label.shard_bytes || label.data_rows == 0 ||
      label.parity_rows == 0 || label.rows() > kFieldElements || header_bytes == 0 ||
      header_bytes > kLargestHeaderBytes || label.payload_bytes < sizeof(StreamStart) ||
      std::max({label.payload_bytes, label.volume_bytes, label.first_volume_payload_bytes}) >
          uint64_t{1} << 53)
    throw Error(msg::impossible_parity);
  label.header.resize(header_bytes);
  return label;
}

}  // namespace

uint32_t crc32c(ByteView bytes) {
  return ~crc32_iscsi(const_cast<uint8_t*>(bytes.data()), static_cast<int>(bytes.size()),
                      UINT32_MAX);
}

ParityLabel ParityLabel::plan(Bytes header, const StreamStart& start, uint64_t payload_bytes,
                              double percent) {
  ParityLabel label{std::move(header), start, payload_bytes, 512};
  // Small shards waste less on a bad sector, and cost more in checksums.
  for (const uint64_t step : {4 * kMiB, 32 * kMiB, 256 * kMiB})
    label.shard_bytes *= payload_bytes > step ? 2 : 1;
  label.lead_bytes = static_cast<uint16_t>(label.header.size() % label.shard_bytes);
  const auto most_data_rows = static_cast<uint64_t>(std::min(200.0, 255 / (1 + percent / 100)));
  label.data_rows = static_cast<uint16_t>(
      divided_up(label.data_shards(), divided_up(label.data_shards(), most_data_rows)));
  // However small the file, it survives the loss of a page.
  const uint64_t least_rows =
      std::min<uint64_t>(label.data_rows, divided_up(8 * kKiB, label.groups() * label.shard_bytes));
  label.parity_rows = static_cast<uint16_t>(
      std::max(least_rows, static_cast<uint64_t>(std::ceil(label.data_rows * percent / 100))));
  return label;
}

ParityLabel ParityLabel::read(Source& parity, const std::stop_token& stop) {
  const uint64_t size = parity.random_access_size().value_or(0);
  for (const uint64_t offset : {uint64_t{0}, size - std::min<uint64_t>(size, kDescriptionBytes)}) {
    const Bytes description = read_range(parity, offset, kDescriptionBytes, stop);
    if (!is_sound(description)) continue;
    ParityLabel label = described_by(description);
    const std::array<uint64_t, 2> places{kDescriptionBytes, label.back_offset()};
    for (const uint64_t place : places) {
      if (parity.read_at(place, label.header, stop) == label.header.size() &&
          crc32c(label.header) == read_big_endian<uint32_t>(description, 104))
        return label;
    }
  }
  throw Error(msg::damaged_parity);
}

double ParityLabel::percent(double usual) const {
  std::optional<double> nearest;
  for (int whole = 1; whole <= 100; ++whole) {
    const ParityLabel planned = plan(header, start, payload_bytes, whole);
    if (planned.data_rows != data_rows || planned.parity_rows != parity_rows) continue;
    if (!nearest || std::abs(whole - usual) < std::abs(*nearest - usual)) nearest = whole;
  }
  return nearest.value_or(std::clamp(100.0 * parity_rows / data_rows, 1.0, 100.0));
}

Bytes ParityLabel::front() const {
  Bytes bytes = description_of(*this);
  append(bytes, header);
  return bytes;
}

Bytes ParityLabel::back() const {
  Bytes bytes = header;
  append(bytes, description_of(*this));
  return bytes;
}

uint64_t ParityLabel::checksum_offset(size_t table, uint64_t group) const {
  return (table == 0 ? kDescriptionBytes + header.size() : shard_offset(parity_rows, 0)) +
         group * rows() * kChecksumBytes;
}

uint64_t ParityLabel::shard_offset(size_t parity_row, uint64_t group) const {
  return kDescriptionBytes + header.size() + groups() * rows() * kChecksumBytes +
         (parity_row * groups() + group) * shard_bytes;
}

}  // namespace warpseal
