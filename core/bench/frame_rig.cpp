#include "core/base/crypto.h"
#include "core/base/progress.h"
#include "core/base/thread_pool.h"
#include "core/bench/gpu_cipher.h"
#include "core/bench/rig.h"
#include "core/engine/gpu_engine.h"

namespace warpseal::bench {
namespace {

/// The frame lies in the engines' pinned memory, where a camera's driver would put it, and each
/// engine seals its part on a thread of its own.
class FrameRig final : public Rig {
 public:
  FrameRig(const Trial& trial, const Workload& workload, Device& device) {
    const ByteView frame = workload.input.bytes().first(workload.whole.plain_bytes);
    const size_t chunks = kernels::divide_up(frame.size(), kChunkBytes);
    const size_t share = kernels::divide_up(chunks, kEngines);
    for (size_t first = 0; first < chunks; first += share) {
      auto engine = std::make_unique<GpuEngine>(device, path_for(device, trial.variant), share);
      const MutableByteView room = engine->input_buffer().first(share * kChunkBytes);
      const ByteView input = room.first(copy_bytes(frame.subspan(first * kChunkBytes), room));
      parts_.push_back(
          {std::move(engine), {Direction::encrypt, first, std::min(share, chunks - first), input}});
    }
  }

  double run() override {
    for (const Part& part : parts_) evict_from_cpu_caches(part.batch.input);
    const Stopwatch watch;
    pool_.for_each(parts_.size(), [this](size_t number, unsigned) {
      Part& part = parts_[number];
      part.output = part.engine->process(key_, part.batch).bytes;
    });
    return watch.seconds();
  }

  bool is_correct() override {
    return std::ranges::all_of(parts_, [this](const Part& part) {
      return text_of(CpuEngine().process(key_, part.batch).bytes) == text_of(part.output);
    });
  }

 private:
  static constexpr size_t kEngines = 4;

  struct Part {
    std::unique_ptr<GpuEngine> engine;
    ChunkBatch batch;
    ByteView output{};
  };

  StreamKey key_ = StreamKey::create(random_key(), {});
  std::vector<Part> parts_;
  ThreadPool pool_{kEngines};
};

}  // namespace

std::unique_ptr<Rig> make_frame_rig(const Trial& trial, const Workload& workload, Device& device) {
  return std::make_unique<FrameRig>(trial, workload, device);
}

}  // namespace warpseal::bench
