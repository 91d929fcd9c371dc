#include "core/bench/ciphers/cpu_variants.h"

#include <algorithm>
#include <atomic>

#include "core/platform/machine.h"

namespace warpseal::bench {

const CpuVariant& cpu_variant(std::string_view id) {
  return kCpuVariants.at(static_cast<size_t>(std::ranges::find(kCpuVariants, id, &CpuVariant::id) -
                                             kCpuVariants.begin()));
}

CpuRun::CpuRun(const CpuVariant& variant, const Task& task, uint64_t plain_bytes,
               unsigned blocks_per_task) {
  const uint64_t task_bytes = uint64_t{blocks_per_task != 0 ? blocks_per_task : 16384} * 16;
  pieces_ = pieces_of(task, plain_bytes, variant.uses_all_cores ? task_bytes : UINT64_MAX);
  const auto threads = static_cast<unsigned>(
      pieces_.size() == 1 ? 1 : std::min<size_t>(usable_cores(), pieces_.size()));
  for (unsigned i = 0; i < threads; ++i) {
    ciphers_.push_back(variant.uses_openssl ? make_openssl_cipher(task)
                                            : make_portable_cipher(task));
  }
  if (threads > 1) team_ = std::make_unique<ThreadTeam>(threads);
}

bool CpuRun::run(const uint8_t* input, uint8_t* output) {
  std::atomic<bool> is_authentic = true;
  const auto do_piece = [&](size_t piece, unsigned thread) {
    if (!ciphers_[thread]->crypt(pieces_[piece], input, output)) is_authentic = false;
  };
  if (team_) {
    team_->run(pieces_.size(), do_piece);
  } else {
    for (size_t piece = 0; piece < pieces_.size(); ++piece) do_piece(piece, 0);
  }
  return is_authentic;
}

}  // namespace warpseal::bench
