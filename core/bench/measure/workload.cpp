#include "core/bench/measure/workload.h"

#include <sys/mman.h>

#ifdef __x86_64__
#include <cpuid.h>
#endif

#include "core/base/crypto.h"
#include "core/bench/ciphers/cpu_variants.h"
#include "core/engine/trace_range.h"

namespace warpseal::bench {
namespace {

Task random_task(Mode mode, unsigned key_bits, Direction direction, bool is_one_message) {
  Task task{mode, direction, Bytes(key_bits / 8), Bytes(mode == Mode::gcm ? kNonceBytes : 16)};
  task.is_chunked = mode == Mode::gcm && !is_one_message;
  fill_random(task.key);
  // A random nonce, and for CTR a count that starts at zero, as protocols have it.
  fill_random(MutableByteView(task.iv).first(kNonceBytes));
  return task;
}

}  // namespace

LargeBuffer::LargeBuffer(size_t bytes) : bytes_(bytes) {
  const size_t mapped_bytes = bytes + 1;
  void* mapped =
      mmap(nullptr, mapped_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) throw std::bad_alloc();
  madvise(mapped, mapped_bytes, MADV_HUGEPAGE);
  memory_ = {static_cast<uint8_t*>(mapped),
             [mapped_bytes](uint8_t* memory) { munmap(memory, mapped_bytes); }};
}

Workload::Workload(const Trial& trial, uint64_t plain_bytes)
    : task(random_task(trial.mode, trial.key_bits, trial.direction, trial.is_one_message)),
      whole(piece_of(task, 0, plain_bytes)),
      input(whole.input_bytes),
      expected(whole.output_bytes) {
  const TraceRange range("make input");
  const bool seals = task.direction == Direction::encrypt;
  uint8_t* plain = seals ? input.data() : expected.data();
  const CpuVariant& openssl = cpu_variant("openssl-all");
  const Task noise = random_task(Mode::ctr, 128, Direction::encrypt, false);
  CpuRun(openssl, noise, plain_bytes).run(plain, plain);
  Task sealing = task;
  sealing.direction = Direction::encrypt;
  CpuRun(openssl, sealing, plain_bytes).run(plain, seals ? expected.data() : input.data());
}

bool Workload::suits(const Trial& trial, uint64_t plain_bytes) const {
  return task.mode == trial.mode && task.direction == trial.direction &&
         task.key.size() * 8 == trial.key_bits && task.is_divisible() != trial.is_one_message &&
         whole.plain_bytes == plain_bytes;
}

void evict_from_cpu_caches([[maybe_unused]] ByteView bytes) {
#ifdef __x86_64__
  static const bool can_flush_quickly = [] {
    std::array<unsigned, 4> words{};
    return __get_cpuid_count(7, 0, words.data(), &words[1], &words[2], &words[3]) != 0 &&
           (words[1] & bit_CLFLUSHOPT) != 0;
  }();
  // Larger than any cache, a buffer evicts itself.
  if (bytes.size() > 512 * kMiB) return;
  for (size_t offset = 0; offset < bytes.size(); offset += 64) {
    if (can_flush_quickly) {
      asm volatile("clflushopt %0" : : "m"(bytes[offset]));
    } else {
      asm volatile("clflush %0" : : "m"(bytes[offset]));
    }
  }
  asm volatile("mfence" : : : "memory");
#endif
}

}  // namespace warpseal::bench
