// This file applies a Reed-Solomon code to a payload. Shard i is in group i mod G, so a run of
// damage is spread over all groups.
#pragma once

#include <functional>

#include "core/files/parity_file.h"

namespace warpseal {

/// A `Payload` is the encrypted bytes of a .wseal file. What lies outside the file reads as zeros.
struct Payload {
  void read(int64_t position, MutableByteView target, const std::stop_token& stop) const;

  Source& file;
  int64_t offset;  // Where it starts in the file. Negative if the file has lost its front.
};

class GpuService;

/// Writes all of a parity file but its labels. It uses the card if `gpu` is given and ready, and
/// gives the same bytes either way.
void write_parity(const ParityLabel& label, const Payload& payload, Sink& parity, GpuService* gpu,
                  ProgressSink& progress, const std::stop_token& stop);

/// Returns whether any sampled shard in the payload's first `bytes` has its checksum in `parity`.
bool resembles(const ParityLabel& label, const Payload& payload, Source& parity,
               const std::stop_token& stop, uint64_t bytes = UINT64_MAX);

struct ParityFindings {
  uint64_t mendable_bytes = 0;  // Counted in whole shards.
  uint64_t lost_bytes = 0;
  /// Those of the lost bytes that may be sound, since their checksums are damaged themselves.
  uint64_t unjudged_bytes = 0;
  bool is_parity_damaged = false;
};

/// A `WriteRepair` receives the correct bytes for an offset in a file.
using WriteRepair = std::function<void(uint64_t offset, ByteView bytes)>;

/// Checks every shard, and passes on a rebuilt one only if its checksum confirms it.
ParityFindings find_and_mend(const ParityLabel& label, const Payload& payload, Source& parity,
                             const WriteRepair& mend_file, const WriteRepair& mend_parity,
                             ProgressSink& progress, const std::stop_token& stop);

}  // namespace warpseal
