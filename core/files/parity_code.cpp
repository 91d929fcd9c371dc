#include "core/files/parity_code.h"

#include <isa-l/erasure_code.h>

#include "core/base/crypto.h"
#include "core/base/thread_pool.h"
#include "core/engine/card_parity.h"
#include "core/engine/messages.h"
#include "core/platform/machine.h"

namespace warpseal {
namespace {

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

uint8_t cauchy_factor(size_t row, size_t data_row) {
  return gf_inv(static_cast<uint8_t>(row ^ data_row));
}

GaloisMatrix encoder_for(const ParityLabel& label) {
  Bytes factors;
  for (size_t row = label.data_rows; row < label.rows(); ++row) {
    for (size_t data_row = 0; data_row < label.data_rows; ++data_row)
      factors.push_back(cauchy_factor(row, data_row));
  }
  return {factors, label.data_rows};
}

/// Returns the matrix that rebuilds the data rows `lost` from `sound`, which ends in parity rows.
/// Only as many equations as there are unknowns need solving.
GaloisMatrix decoder_for(const std::vector<size_t>& sound, const std::vector<size_t>& lost) {
  const size_t count = lost.size();
  const std::span<const size_t> parity_rows = std::span(sound).last(count);
  Bytes equations;
  for (const size_t row : parity_rows) {
    for (const size_t data_row : lost) equations.push_back(cauchy_factor(row, data_row));
  }
  Bytes inverse(equations.size());
  gf_invert_matrix(equations.data(), inverse.data(), static_cast<int>(count));
  Bytes factors;
  for (size_t unknown = 0; unknown < count; ++unknown) {
    const ByteView weights = ByteView(inverse).subspan(unknown * count, count);
    for (const size_t data_row : std::span(sound).first(sound.size() - count)) {
      uint8_t& factor = factors.emplace_back();
      for (size_t i = 0; i < count; ++i)
        factor ^= gf_mul(weights[i], cauchy_factor(parity_rows[i], data_row));
    }
    append(factors, weights);
  }
  return {factors, sound.size()};
}

/// Returns a data shard's offset in the payload.
int64_t position_of(const ParityLabel& label, size_t row, uint64_t group) {
  return static_cast<int64_t>((row * label.groups() + group) * label.shard_bytes) -
         label.lead_bytes;
}

/// Returns the part of `shards` inside the payload, and its offset. The rest counts as zeros.
std::pair<int64_t, MutableByteView> within_payload(const ParityLabel& label, int64_t position,
                                                   MutableByteView shards) {
  const auto size = static_cast<int64_t>(label.payload_bytes);
  const int64_t first = std::clamp<int64_t>(position, 0, size);
  const int64_t end = std::clamp<int64_t>(position + std::ssize(shards), 0, size);
  if (first == end) return {first, shards.first(0)};
  return {first,
          shards.subspan(static_cast<size_t>(first - position), static_cast<size_t>(end - first))};
}

size_t read_shards(const ParityLabel& label, const Payload& payload, int64_t position,
                   MutableByteView shards, const std::stop_token& stop) {
  const auto [first, part] = within_payload(label, position, shards);
  if (part.size() < shards.size()) std::ranges::fill(shards, 0);
  payload.read(first, part, stop);
  return part.size();
}

size_t most_row_bytes(const ParityLabel& label) {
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

/// Returns null if the card is not ready, or has no room.
std::unique_ptr<CardParity> card_parity_for(const ParityLabel& label, GpuService* gpu) {
  Device* device = gpu != nullptr ? gpu->lend_device() : nullptr;
  if (device == nullptr) return nullptr;
  kernels::ParityStripe shape{};
  shape.row_stride = static_cast<unsigned>(most_row_bytes(label));
  shape.shard_bytes = label.shard_bytes;
  shape.data_rows = label.data_rows;
  shape.parity_rows = label.parity_rows;
  for (unsigned row = 0; row < 256; ++row) shape.inverses[row] = cauchy_factor(row, 0);
  try {
    return std::make_unique<CardParity>(*device, shape);
  } catch (const std::exception&) {
    return nullptr;
  }
}

class StripeMender {
 public:
  StripeMender(Stripe& stripe, Source& parity, const WriteRepair& mend_file,
               const WriteRepair& mend_parity)
      : stripe_(stripe),
        label_(stripe.label),
        parity_(parity),
        mend_file_(mend_file),
        mend_parity_(mend_parity) {}

  void mend(const std::stop_token& stop) {
    stripe_.pool.for_each(label_.parity_rows, [&](size_t row, unsigned) {
      const MutableByteView shards = stripe_.row(label_.data_rows + row);
      wipe(shards.subspan(parity_.read_at(label_.shard_offset(row, stripe_.first), shards, stop)));
      stripe_.sum_row(label_.data_rows + row);
    });
    for (size_t table = 0; table < tables_.size(); ++table) {
      tables_.at(table) = read_range(parity_, label_.checksum_offset(table, stripe_.first),
                                     stripe_.checksums.size(), stop);
      tables_.at(table).resize(stripe_.checksums.size());
    }
    for (size_t group = 0; group < stripe_.groups; ++group) {
      throw_if_stopped(stop);
      if (mend_data(group)) mend_own_parts(group);
    }
  }

  ParityFindings findings;

 private:
  [[nodiscard]] bool is_listed(uint32_t sum, size_t row, size_t group) const {
    return std::ranges::any_of(tables_, [&](const Bytes& table) {
      return read_big_endian<uint32_t>(table, stripe_.entry(row, group)) == sum;
    });
  }
  [[nodiscard]] bool is_sound(size_t row, size_t group) const {
    return is_listed(read_big_endian<uint32_t>(stripe_.checksums, stripe_.entry(row, group)), row,
                     group);
  }
  std::pair<int64_t, MutableByteView> stored_part(size_t row, size_t group) {
    return within_payload(label_, position_of(label_, row, stripe_.first + group),
                          stripe_.shard(row, group));
  }

  bool mend_data(size_t group) {
    std::vector<size_t> sound;
    std::vector<size_t> lost;
    for (size_t row = 0; row < label_.data_rows; ++row) {
      if (is_sound(row, group) || stored_part(row, group).second.empty()) {
        sound.push_back(row);
      } else {
        lost.push_back(row);
      }
    }
    if (lost.empty()) return true;
    for (size_t row = label_.data_rows; row < label_.rows() && sound.size() < label_.data_rows;
         ++row) {
      if (is_sound(row, group)) sound.push_back(row);
    }
    const Bytes rebuilt = sound.size() == label_.data_rows ? rebuild(group, sound, lost) : Bytes();
    const uint64_t lost_before = findings.lost_bytes;
    for (size_t i = 0; i < lost.size(); ++i) {
      const ByteView right =
          rebuilt.empty() ? ByteView()
                          : ByteView(rebuilt).subspan(i * label_.shard_bytes, label_.shard_bytes);
      if (text_of(right) == text_of(stripe_.shard(lost[i], group)))
        continue;  // Only its checksums were bad.
      const auto [position, part] = stored_part(lost[i], group);
      const bool is_confirmed = !right.empty() && is_listed(crc32c(right), lost[i], group);
      if (!is_confirmed) {
        findings.lost_bytes += part.size();
        continue;
      }
      findings.mendable_bytes += part.size();
      copy_bytes(right, stripe_.shard(lost[i], group));
      stripe_.sum_shard(lost[i], group);
      mend_file_(static_cast<uint64_t>(position), part);
    }
    return findings.lost_bytes == lost_before;
  }

  Bytes rebuild(size_t group, const std::vector<size_t>& sound, const std::vector<size_t>& lost) {
    Bytes rebuilt(lost.size() * label_.shard_bytes);
    std::vector<uint8_t*> shards;
    shards.reserve(label_.rows());
    for (const size_t row : sound) shards.push_back(stripe_.shard(row, group).data());
    for (size_t i = 0; i < lost.size(); ++i) shards.push_back(&rebuilt[i * label_.shard_bytes]);
    // A run of damage hits the same rows of one group after another.
    if (!decoder_ || sound != decoded_from_) decoder_ = decoder_for(decoded_from_ = sound, lost);
    decoder_->apply(shards.data(), &shards[sound.size()], label_.shard_bytes);
    return rebuilt;
  }

  void mend_own_parts(size_t group) {
    std::vector<size_t> lost;
    for (size_t row = label_.data_rows; row < label_.rows(); ++row) {
      if (!is_sound(row, group)) lost.push_back(row);
    }
    if (!lost.empty()) stripe_.encode(group, 1);
    for (const size_t row : lost) {
      stripe_.sum_shard(row, group);
      mend_own(label_.shard_offset(row - label_.data_rows, stripe_.first + group),
               stripe_.shard(row, group));
    }
    const auto entries = [&](ByteView table) {
      return table.subspan(stripe_.entry(0, group), stripe_.entry(0, 1));
    };
    for (size_t table = 0; table < tables_.size(); ++table) {
      if (text_of(entries(tables_.at(table))) != text_of(entries(stripe_.checksums)))
        mend_own(label_.checksum_offset(table, stripe_.first + group), entries(stripe_.checksums));
    }
  }

  void mend_own(uint64_t offset, ByteView bytes) {
    findings.is_parity_damaged = true;
    mend_parity_(offset, bytes);
  }

  Stripe& stripe_;
  const ParityLabel& label_;
  Source& parity_;
  const WriteRepair& mend_file_;
  const WriteRepair& mend_parity_;
  std::array<Bytes, 2> tables_;
  std::vector<size_t> decoded_from_;
  std::optional<GaloisMatrix> decoder_;
};

}  // namespace

void Payload::read(int64_t position, MutableByteView target, const std::stop_token& stop) const {
  const auto before =
      std::min(static_cast<size_t>(std::max<int64_t>(-offset - position, 0)), target.size());
  wipe(target.first(before));
  target = target.subspan(before);
  wipe(target.subspan(
      file.read_at(static_cast<uint64_t>(std::max<int64_t>(offset + position, 0)), target, stop)));
}

void write_parity(const ParityLabel& label, const Payload& payload, Sink& parity, GpuService* gpu,
                  ProgressSink& progress, const std::stop_token& stop) {
  const std::unique_ptr<CardParity> card = card_parity_for(label, gpu);
  const std::unique_ptr<Source> direct = card ? payload.file.direct_twin() : nullptr;
  const Payload source{direct ? *direct : payload.file, payload.offset};
  Stripe stripe = card ? Stripe(label, *card) : Stripe(label);
  bool uses_card = card != nullptr;
  while (stripe.read_next(source, progress, stop)) {
    try {
      if (uses_card) stripe.encode_on(*card);
    } catch (const Error& error) {
      uses_card = false;
      // One wrong result need not cost later files the card, since all of its work is checked.
      if (error.is(msg::gpu_wrong_result)) {
        progress.notice(msg::redone_on_cpu);
      } else {
        gpu->report_fault(error);
        progress.notice(Message(msg::using_cpu, error.cause()));
      }
    }
    if (!uses_card) stripe.encode_on_cpu();
    stripe.pool.for_each(label.parity_rows, [&](size_t row, unsigned) {
      parity.write_at(label.shard_offset(row, stripe.first), stripe.row(label.data_rows + row),
                      stop);
    });
    for (const size_t table : {0U, 1U})
      parity.write_at(label.checksum_offset(table, stripe.first), stripe.checksums, stop);
  }
}

bool resembles(const ParityLabel& label, const Payload& payload, Source& parity,
               const std::stop_token& stop, uint64_t bytes) {
  Bytes shard(label.shard_bytes);
  const uint64_t shards = std::min(label.data_shards(), bytes / label.shard_bytes + 1);
  for (uint64_t number = 0; number < shards; number += shards / 64 + 1) {
    const size_t row = number / label.groups();
    const uint64_t group = number % label.groups();
    // A last shard of a few bytes could match by chance.
    if (read_shards(label, payload, position_of(label, row, group), shard, stop) < kTagBytes)
      continue;
    Bytes sum;
    append_big_endian(sum, crc32c(shard));
    for (const size_t table : {0U, 1U}) {
      if (read_range(parity, label.checksum_offset(table, group) + row * sum.size(), sum.size(),
                     stop) == sum)
        return true;
    }
  }
  return false;
}

ParityFindings find_and_mend(const ParityLabel& label, const Payload& payload, Source& parity,
                             const WriteRepair& mend_file, const WriteRepair& mend_parity,
                             ProgressSink& progress, const std::stop_token& stop) {
  Stripe stripe(label);
  StripeMender mender(stripe, parity, mend_file, mend_parity);
  while (stripe.read_next(payload, progress, stop)) mender.mend(stop);
  return mender.findings;
}

}  // namespace warpseal
