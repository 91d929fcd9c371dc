// This file moves content that is used on the card: only its ciphertext crosses the link.
#pragma once

#include <atomic>

#include "core/base/io.h"
#include "core/base/thread_pool.h"
#include "core/engine/chunk_cipher.h"
#include "core/engine/device.h"
#include "core/engine/scattered.h"

namespace warpseal {

/// `ChunksInFile` describes a stream's chunks, which begin at `offset` in their file.
struct ChunksInFile {
  const StreamKey& key;
  uint64_t offset;
  uint64_t content_bytes;
};

struct TransferShape {
  unsigned workers;
  size_t buffer_bytes;

  static TransferShape usual();
};

/// A `CardTransfer` opens chunks into their places on a card, and seals them from there. Each batch
/// is checked as in `GpuEngine`, and the CPU redoes one that fails. It keeps its buffers, wiped,
/// because pinning memory is slow. Calls from several threads take turns.
class CardTransfer {
 public:
  /// Throws if the card fails its known answer, or has no room for one worker.
  explicit CardTransfer(std::unique_ptr<Device> device,
                        TransferShape shape = TransferShape::usual());
  ~CardTransfer();

  /// Fills `places`, which are all on the card, and reads only the chunks that they touch. When it
  /// returns every tag has held and the card is done. If it throws they are zeroed, unless the card
  /// has failed.
  void open(Source& sealed, const ChunksInFile& chunks, const Scattered& places,
            const std::stop_token& stop);

  /// Writes every chunk of `content`, which may lie partly on the host. It must not change
  /// meanwhile. After a failure the key is spent.
  void seal(const Scattered& content, const StreamKey& key, Sink& sink, uint64_t chunks_offset,
            const std::stop_token& stop);

  /// Returns whether the CPU has had to redo a batch since the last call.
  bool take_has_erred() { return has_erred_.exchange(false); }

 private:
  class Lane;
  struct Job;

  void run(Job& job);
  void work(Job& job, size_t worker);

  std::unique_ptr<Device> device_;
  TransferShape shape_;
  kernels::KernelPath path_;
  std::vector<std::unique_ptr<Lane>> lanes_;
  std::mutex mutex_;
  std::condition_variable_any is_free_;
  bool is_busy_ = false;
  std::atomic<bool> has_erred_ = false;
  ThreadPool pool_;
};

}  // namespace warpseal
