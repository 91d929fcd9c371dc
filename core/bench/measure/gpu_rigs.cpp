#include <algorithm>

#include "core/base/progress.h"
#include "core/bench/ciphers/gpu_cipher.h"
#include "core/bench/measure/rig.h"
#include "core/engine/trace_range.h"

namespace warpseal::bench {
namespace {

/// One stream, and card memory for a piece of the given size.
class CardLane {
 public:
  CardLane(Device& device, const GpuCipher& cipher, const Piece& largest) {
    const Bytes constants = cipher.constants();
    const auto take = [&](uint64_t bytes) {
      return memory_.emplace_back(device.allocate(round_up_to_blocks(bytes) + 16)).get();
    };
    uint8_t* constants_on_card = take(constants.size());
    input = take(largest.input_bytes);
    places = {constants_on_card, input, take(largest.output_bytes),
              take(cipher.check_bytes(largest.plain_bytes)), take(kernels::kScratchBytes)};
    stream = device.create_stream();
    stream->upload(constants_on_card, constants);
    // Memory that an earlier trial left must not pass for this one's output.
    stream->clear(places.output, largest.output_bytes);
    stream->clear(places.check, cipher.check_bytes(largest.plain_bytes));
    stream->wait();
  }

 private:
  std::vector<DeviceMemory> memory_;

 public:
  uint8_t* input;
  GpuCipher::Places places{};
  std::unique_ptr<DeviceStream> stream;
};

class GpuRig : public Rig {
 protected:
  GpuRig(const Trial& trial, const Workload& load, Device& device)
      : workload(load),
        cipher(path_for(device, trial.variant), load.task,
               {trial.threads_per_block, trial.blocks_per_thread}) {}

  bool matches_openssl(ByteView check, MutableByteView output) const {
    return cipher.finish(check, workload.input.bytes(), output) &&
           text_of(output) == text_of(workload.expected.bytes());
  }

  const Workload& workload;
  GpuCipher cipher;
};

class KernelRig final : public GpuRig {
 public:
  KernelRig(const Trial& trial, const Workload& load, Device& device)
      : GpuRig(trial, load, device),
        flush_bytes_(2 * device.info().cache_bytes),
        flush_(device.allocate(flush_bytes_)),
        lane_(device, cipher, load.whole) {
    lane_.stream->upload(lane_.input, load.input.bytes());
  }

  double run() override {
    lane_.stream->clear(flush_.get(), flush_bytes_);  // Pushes the data out of the card's cache.
    return lane_.stream->time(cipher.launch_of(workload.whole, lane_.places));
  }

  bool is_correct() override {
    const LargeBuffer output(workload.whole.output_bytes);
    Bytes check(cipher.check_bytes(workload.whole.plain_bytes));
    lane_.stream->download(output.bytes(), lane_.places.output);
    lane_.stream->download(check, lane_.places.check);
    lane_.stream->wait();
    return matches_openssl(check, output.bytes());
  }

 private:
  uint64_t flush_bytes_;
  DeviceMemory flush_;
  CardLane lane_;
};

/// Pieces go round several streams, so that one uploads while another works and a third downloads.
class TransferRig final : public GpuRig {
 public:
  TransferRig(const Trial& trial, const Workload& load, Device& device)
      : GpuRig(trial, load, device),
        pieces_(pieces_of(load.task, load.whole.plain_bytes,
                          std::clamp(load.whole.plain_bytes / 16 / kMiB * kMiB, kMiB, 8 * kMiB))),
        check_bytes_(cipher.check_bytes(load.whole.plain_bytes)),
        input_(device.allocate_pinned(load.whole.input_bytes)),
        output_(device.allocate_pinned(load.whole.output_bytes + check_bytes_)) {
    copy_bytes(load.input.bytes(), {input_.get(), load.input.bytes().size()});
    std::fill_n(output_.get(), load.whole.output_bytes + check_bytes_, 0);
    while (lanes_.size() < std::min<size_t>(pieces_.size(), 4))
      lanes_.emplace_back(device, cipher, pieces_.front());
  }

  double run() override {
    evict_from_cpu_caches({input_.get(), workload.whole.input_bytes});
    const Stopwatch watch;
    for (size_t i = 0; i < pieces_.size(); ++i) {
      const TraceRange range("queue upload, kernel, download");
      const Piece& piece = pieces_[i];
      CardLane& lane = lanes_[i % lanes_.size()];
      GpuCipher::Places places = lane.places;
      // Verdicts go straight to pinned memory, as in the product.
      if (workload.task.is_chunked)
        places.check = check().data() + (check_bytes_ > 0 ? piece.first_chunk : 0);
      lane.stream->upload(lane.input, {input_.get() + piece.input_offset, piece.input_bytes});
      lane.stream->launch(cipher.launch_of(piece, places));
      lane.stream->download({output_.get() + piece.output_offset, piece.output_bytes},
                            places.output);
      if (!workload.task.is_divisible()) lane.stream->download(check(), places.check);
    }
    for (CardLane& lane : lanes_) lane.stream->wait();
    return watch.seconds();
  }

  bool is_correct() override {
    return matches_openssl(check(), {output_.get(), workload.whole.output_bytes});
  }

 private:
  MutableByteView check() const {
    return {output_.get() + workload.whole.output_bytes, check_bytes_};
  }

  std::vector<Piece> pieces_;
  uint64_t check_bytes_;
  DeviceMemory input_;
  DeviceMemory output_;
  std::vector<CardLane> lanes_;
};

}  // namespace

std::unique_ptr<Rig> make_kernel_rig(const Trial& trial, const Workload& workload, Device& device) {
  return std::make_unique<KernelRig>(trial, workload, device);
}

std::unique_ptr<Rig> make_transfer_rig(const Trial& trial, const Workload& workload,
                                       Device& device) {
  return std::make_unique<TransferRig>(trial, workload, device);
}

}  // namespace warpseal::bench
