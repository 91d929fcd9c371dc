// This file holds the part of a parity code that is in memory, for making it and for mending.
#pragma once

#include <isa-l/erasure_code.h>

#include "core/base/crypto.h"
#include "core/base/thread_pool.h"
#include "core/engine/card_parity.h"
#include "core/engine/messages.h"
#include "core/files/parity_code.h"
#include "core/platform/machine.h"

namespace warpseal {

/// This is long enough to outweigh a disk's seeks, and 256 rows still take only 128 MiB.
constexpr size_t kRowPieceBytes = 512 * kKiB;

/// Sums of products of shards, with fixed factors.
class GaloisMatrix {
 public:
  GaloisMatrix(Bytes factors, size_t inputs)
      : inputs_(static_cast<int>(inputs)),
        outputs_(static_cast<int>(factors.size() / inputs)),
        tables_(32 * factors.size()) {
    ec_init_tables(inputs_, outputs_, factors.data(), tables_.data());
  }

  void apply(uint8_t** inputs, uint8_t** outputs, size_t bytes) {
    ec_encode_data(static_cast<int>(bytes), inputs_, outputs_, tables_.data(), inputs, outputs);
  }

 private:
  int inputs_;
  int outputs_;
  Bytes tables_;
};

inline uint8_t cauchy_factor(size_t row, size_t data_row) {
  return gf_inv(static_cast<uint8_t>(row ^ data_row));
}

inline GaloisMatrix encoder_for(const ParityLabel& label) {
  Bytes factors;
  for (size_t row = label.data_rows; row < label.rows(); ++row) {
    for (size_t data_row = 0; data_row < label.data_rows; ++data_row)
      factors.push_back(cauchy_factor(row, data_row));
  }
  return {factors, label.data_rows};
}

/// Returns a data shard's offset in the payload.
inline int64_t position_of(const ParityLabel& label, size_t row, uint64_t group) {
  return static_cast<int64_t>((row * label.groups() + group) * label.shard_bytes) -
         label.lead_bytes;
}

/// Returns the part of `shards` inside the payload, and its offset. The rest counts as zeros.
inline std::pair<int64_t, MutableByteView> within_payload(const ParityLabel& label,
                                                          int64_t position,
                                                          MutableByteView shards) {
  const auto size = static_cast<int64_t>(label.payload_bytes);
  const int64_t first = std::clamp<int64_t>(position, 0, size);
  const int64_t end = std::clamp<int64_t>(position + std::ssize(shards), 0, size);
  if (first == end) return {first, shards.first(0)};
  return {first,
          shards.subspan(static_cast<size_t>(first - position), static_cast<size_t>(end - first))};
}

inline size_t read_shards(const ParityLabel& label, const Payload& payload, int64_t position,
                          MutableByteView shards, const std::stop_token& stop) {
  const auto [first, part] = within_payload(label, position, shards);
  if (part.size() < shards.size()) std::ranges::fill(shards, 0);
  payload.read(first, part, stop);
  return part.size();
}

inline size_t most_row_bytes(const ParityLabel& label) {
  return std::min<uint64_t>(kRowPieceBytes, label.groups() * label.shard_bytes);
}

/// Neighbouring groups in memory, a row of shards at a time.
class Stripe {
 public:
  explicit Stripe(const ParityLabel& shape)
      : label(shape),
        // Rows a power of two apart would share the same few cache lines.
        stride_(most_row_bytes(shape) + kPageBytes + 64),
        own_room_(stride_ * shape.rows()),
        room_(own_room_.bytes()) {}

  /// Makes a stripe in the card's pinned memory, whose checksums are left to the card.
  Stripe(const ParityLabel& shape, const CardParity& card)
      : label(shape), stride_(most_row_bytes(shape)), room_(card.rows()), sums_on_reading_(false) {}

  /// Returns false after the last stripe.
  bool read_next(const Payload& payload, ProgressSink& progress, const std::stop_token& stop) {
    first += groups;
    groups = std::min<uint64_t>(most_row_bytes(label) / label.shard_bytes, label.groups() - first);
    checksums.resize(groups * label.rows() * ParityLabel::kChecksumBytes);
    pool.for_each(groups > 0 ? label.data_rows : 0, [&](size_t number, unsigned) {
      throw_if_stopped(stop);
      const size_t bytes =
          read_shards(label, payload, position_of(label, number, first), row(number), stop);
      progress.advanced(sums_on_reading_ ? WorkCounts{.cpu_bytes = bytes}
                                         : WorkCounts{.gpu_bytes = bytes});
      if (sums_on_reading_) sum_row(number);
    });
    return groups > 0;
  }

  MutableByteView row(size_t number) {
    return room_.subspan(number * stride_, groups * label.shard_bytes);
  }
  MutableByteView shard(size_t number, size_t group) {
    return row(number).subspan(group * label.shard_bytes, label.shard_bytes);
  }
  [[nodiscard]] size_t entry(size_t number, size_t group) const {
    return (group * label.rows() + number) * ParityLabel::kChecksumBytes;
  }

  void sum_shard(size_t number, size_t group) {
    const uint32_t sum = crc32c(shard(number, group));
    for (size_t byte = 0; byte < sizeof sum; ++byte)
      checksums[entry(number, group) + byte] = static_cast<uint8_t>(sum >> (24 - 8 * byte));
  }
  void sum_row(size_t number) {
    for (size_t group = 0; group < groups; ++group) sum_shard(number, group);
  }

  void encode(size_t group, size_t count) {
    std::array<uint8_t*, 256> shards{};
    for (size_t number = 0; number < label.rows(); ++number)
      shards.at(number) = shard(number, group).data();
    encoder.apply(shards.data(), &shards.at(label.data_rows), count * label.shard_bytes);
  }

  /// Fills the parity rows and the checksums.
  void encode_on_cpu() {
    if (!sums_on_reading_)
      pool.for_each(label.data_rows, [&](size_t number, unsigned) { sum_row(number); });
    const size_t groups_at_once = 4 * kKiB / label.shard_bytes;
    pool.for_each((groups + groups_at_once - 1) / groups_at_once, [&](size_t slice, unsigned) {
      encode(slice * groups_at_once, std::min(groups_at_once, groups - slice * groups_at_once));
    });
    pool.for_each(label.parity_rows,
                  [&](size_t number, unsigned) { sum_row(label.data_rows + number); });
  }

  /// Does the same on the card, and throws `gpu_wrong_result` unless the CPU agrees with the
  /// checksums of all the parity, and with everything in one random group.
  void encode_on(CardParity& card) {
    const std::optional<ByteView> found = card.encode(groups * label.shard_bytes);
    if (!found) throw Error(msg::gpu_wrong_result);
    copy_bytes(*found, checksums);
    const size_t sampled = random_below(static_cast<uint32_t>(groups));
    for (size_t number = label.data_rows; number < label.rows(); ++number) sum_row(number);
    const bool has_arrived_whole = text_of(checksums) == text_of(*found);
    encode(sampled, 1);
    for (size_t number = 0; number < label.rows(); ++number) sum_shard(number, sampled);
    if (!has_arrived_whole || text_of(checksums) != text_of(*found))
      throw Error(msg::gpu_wrong_result);
  }

  const ParityLabel& label;
  GaloisMatrix encoder = encoder_for(label);
  uint64_t first = 0;
  size_t groups = 0;
  Bytes checksums;  // Of the shards as read, laid out like a checksum table.
  ThreadPool pool{std::min(usable_cores(), 16U)};

 private:
  size_t stride_;
  PageBuffer own_room_;
  MutableByteView room_;
  bool sums_on_reading_ = true;
};

}  // namespace warpseal
