// This file wraps the few CUDA calls that the core needs. Every failure is an `Error` of kind
// `gpu`.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/base/bytes.h"
#include "core/engine/gpu_service.h"
#include "kernels/table/variant.h"

namespace warpseal {

/// `DeviceMemory` owns card memory or pinned memory, aligned to at least 16 bytes.
using DeviceMemory = std::unique_ptr<uint8_t, std::function<void(uint8_t*)>>;
using Launch = std::function<kernels::Status(const kernels::LaunchTarget&)>;

/// A `DeviceStream` is a queue of work, done in order. Nothing is sure to have happened until
/// `wait` returns.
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

/// A `Device` is one open card, on which memory and streams are created.
class Device {
 public:
  virtual ~Device() = default;

  [[nodiscard]] virtual const DeviceInfo& info() const = 0;
  [[nodiscard]] virtual std::vector<kernels::Variant> variants() const = 0;
  [[nodiscard]] virtual kernels::FileKernels file_kernels() const = 0;
  [[nodiscard]] virtual kernels::LookupProbe lookup_probe() const = 0;
  [[nodiscard]] virtual uint64_t free_bytes() const = 0;

  virtual DeviceMemory allocate(size_t bytes) = 0;

  /// Returns host memory that the card can read and write by itself.
  virtual DeviceMemory allocate_pinned(size_t bytes) = 0;

  virtual std::unique_ptr<DeviceStream> create_stream() = 0;
};

/// Returns the error for a CUDA status. `description` is null if the driver has none.
Error gpu_failure(int code, const char* description);

/// Lists the cards. Throws, with the reason, if there is none.
std::vector<DeviceInfo> list_cuda_devices();
std::unique_ptr<Device> open_cuda_device(int index);
/// Opens a card that other code in this process uses too. Its flags stay as they are, and it is
/// never reset. Any call on it makes it the calling thread's current device, for that code as well.
std::unique_ptr<Device> share_cuda_device(int index);

}  // namespace warpseal
