#include "core/files/parity_code.h"

#include "core/files/parity_stripe.h"

namespace warpseal {
namespace {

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

}  // namespace warpseal
