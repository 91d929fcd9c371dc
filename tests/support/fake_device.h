#pragma once

#include <atomic>

#include "core/engine/device.h"
#include "core/engine/gpu_service.h"

namespace warpseal::test {

/// A kernel that OpenSSL computes, so that tests of scheduling can afford large inputs.
kernels::KernelPath openssl_path(std::string_view name = "tuned-fake");

/// The shipped kernels, run lane by lane on the CPU.
std::vector<kernels::Variant> variants_on_host();

/// How a fake card behaves, and what it has seen. It must outlive the devices made from it.
struct FakeCard {
  DeviceInfo info{.name = "Fake GPU",
                  .architecture = 90,
                  .multiprocessors = 2,
                  .shared_bytes = 227 * kKiB,
                  .memory_bytes = kGiB,
                  .cache_bytes = kMiB,
                  .clock_hertz = 1e9,
                  .driver = "13.0",
                  .has_clmad = true};
  std::vector<kernels::KernelPath> paths{openssl_path()};
  std::vector<kernels::Variant> variants{};  // If any, they take the place of `paths`.
  bool runs_shipped_check = false;  // Otherwise OpenSSL stands in for it, which is much quicker.

  /// The number, from 0, of the one device call that fails.
  std::atomic<int64_t> failing_call = -1;
  std::atomic<int64_t> calls = 0;
  std::atomic<uint64_t> card_bytes_in_use = 0;
  std::atomic<uint64_t> pinned_bytes_in_use = 0;

  /// Blocks freed with anything but zeros in them.
  std::atomic<int> dirty_frees = 0;

  /// May change a download on its way to the host.
  std::function<void(MutableByteView)> tamper{};

  /// Runs before the card comes up.
  std::function<void()> on_open{};

  GpuService::DeviceOpener opener();
};

/// Its streams hold every operation back until `wait`, which is the latest that a real one may.
std::unique_ptr<Device> make_fake_device(FakeCard& card);

}  // namespace warpseal::test
