// This file finds damage with a parity code, and rebuilds what was lost.
#include "core/files/parity_stripe.h"

namespace warpseal {
namespace {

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
  /// Two tables that agree are right, unless both were blanked.
  [[nodiscard]] bool has_sure_checksum(size_t row, size_t group) const {
    const auto sum = read_big_endian<uint32_t>(tables_[0], stripe_.entry(row, group));
    return sum == read_big_endian<uint32_t>(tables_[1], stripe_.entry(row, group)) && sum != 0 &&
           sum != UINT32_MAX;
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
        if (!has_sure_checksum(lost[i], group)) findings.unjudged_bytes += part.size();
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
