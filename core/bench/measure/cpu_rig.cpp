#include "core/base/progress.h"
#include "core/bench/ciphers/cpu_variants.h"
#include "core/bench/measure/rig.h"

namespace warpseal::bench {
namespace {

class CpuRig final : public Rig {
 public:
  CpuRig(const Trial& trial, const Workload& workload)
      : workload_(workload),
        work_(cpu_variant(trial.variant), workload.task, workload.whole.plain_bytes,
              trial.blocks_per_thread),
        output_(workload.whole.output_bytes) {}

  double run() override {
    evict_from_cpu_caches(workload_.input.bytes());
    evict_from_cpu_caches(output_.bytes());
    const Stopwatch watch;
    is_authentic_ = work_.run(workload_.input.data(), output_.data());
    return watch.seconds();
  }

  bool is_correct() override {
    return is_authentic_ && text_of(output_.bytes()) == text_of(workload_.expected.bytes());
  }

 private:
  const Workload& workload_;
  CpuRun work_;
  LargeBuffer output_;
  bool is_authentic_ = false;
};

}  // namespace

std::unique_ptr<Rig> make_cpu_rig(const Trial& trial, const Workload& workload) {
  return std::make_unique<CpuRig>(trial, workload);
}

}  // namespace warpseal::bench
