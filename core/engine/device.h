// The few CUDA calls that the core needs. Every failure is an `Error` of kind `gpu`.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/base/bytes.h"
#include "core/engine/gpu_service.h"
#include "kernels/table/variant.h"

namespace warpseal {

/// Aligned to 16 bytes at least.
using DeviceMemory = std::unique_ptr<uint8_t, std::function<void(uint8_t*)>>;
using Launch = std::function<kernels::Status(const kernels::LaunchTarget&)>;

/// A queue of work, done in order. Nothing is sure to have happened until `wait` returns.
class DeviceStream {
 public:
  virtual ~DeviceStream() = default;

  virtual void upload(uint8_t* target, ByteView source) = 0;
  virtual void download(MutableByteView target, const uint8_t* source) = 0;
  virtual void copy_on_card(uint8_t* target, const uint8_t* source, size_t bytes) = 0;
  virtual void clear(uint8_t* target, size_t bytes) = 0;
  virtual void launch(const Launch& kernel) = 0;
  virtual void wait() = 0;

  /// Runs a kernel, waits, and returns the seconds between events on either side of it.
  virtual double time(const Launch& kernel) = 0;
};

class Device {
 public:
  virtual ~Device() = default;

  [[nodiscard]] virtual const DeviceInfo& info() const = 0;
  [[nodiscard]] virtual std::vector<kernels::Variant> variants() const = 0;
  [[nodiscard]] virtual kernels::LookupProbe lookup_probe() const = 0;
  [[nodiscard]] virtual uint64_t free_bytes() const = 0;

  virtual DeviceMemory allocate(size_t bytes) = 0;

  /// Host memory that the card can read and write by itself.
  virtual DeviceMemory allocate_pinned(size_t bytes) = 0;

  virtual std::unique_ptr<DeviceStream> create_stream() = 0;
};

/// `description` is null if the driver has none.
Error gpu_failure(int code, const char* description);

/// Throws, with the reason, if there is no card to list.
std::vector<DeviceInfo> list_cuda_devices();
std::unique_ptr<Device> open_cuda_device(int index);
/// For a process in which others use the card too: its flags stay as they are, and it is never
/// reset. Any call makes it the calling thread's current device, for the others as well.
std::unique_ptr<Device> share_cuda_device(int index);

}  // namespace warpseal
