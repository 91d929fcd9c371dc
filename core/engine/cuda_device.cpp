#include <array>
#include <string>

#include "core/base/error.h"
#include "core/engine/cuda_context.h"
#include "core/engine/device.h"
#include "core/engine/messages.h"
#include "core/platform/machine.h"

namespace warpseal {
namespace {

constexpr int kFirstArchitectureWithClmad = 80;

int cuda_device_count() {
  int count = 0;
  require_cuda(cuda().cuDeviceGetCount(&count));
  if (count == 0) require_cuda(CUDA_ERROR_NO_DEVICE);
  return count;
}

CUdevice card_at(int index) {
  if (const int count = cuda_device_count(); index < 0 || index >= count) {
    throw Error(msg::no_such_gpu, index);
  }
  CUdevice card = 0;
  require_cuda(cuda().cuDeviceGet(&card, index));
  return card;
}

unsigned attribute_of(CUdevice card, CUdevice_attribute attribute) {
  int value = 0;
  require_cuda(cuda().cuDeviceGetAttribute(&value, attribute, card));
  return static_cast<unsigned>(value);
}

DeviceInfo describe_cuda_device(int index) {
  const CUdevice card = card_at(index);
  std::array<char, 256> name{};
  require_cuda(cuda().cuDeviceGetName(name.data(), name.size(), card));
  std::array<char, 32> bus_id{};
  require_cuda(cuda().cuDeviceGetPCIBusId(bus_id.data(), bus_id.size(), card));
  size_t memory_bytes = 0;
  require_cuda(cuda().cuDeviceTotalMem(&memory_bytes, card));
  const auto architecture =
      static_cast<int>(attribute_of(card, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) * 10 +
                       attribute_of(card, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR));
  return {.index = index,
          .name = name.data(),
          .architecture = architecture,
          .multiprocessors = attribute_of(card, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT),
          .shared_bytes = attribute_of(card, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN),
          .memory_bytes = memory_bytes,
          .cache_bytes = attribute_of(card, CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE),
          .clock_hertz = attribute_of(card, CU_DEVICE_ATTRIBUTE_CLOCK_RATE) * 1e3,
          .driver = cuda_driver_version(),
          .has_clmad = architecture >= kFirstArchitectureWithClmad && kernels::built_with_clmad() &&
                       !needs_cuda12_code(),
          .bus_id = bus_id.data()};
}

CUdeviceptr card_address(const uint8_t* memory) {
  return reinterpret_cast<CUdeviceptr>(memory);
}

class CudaEvent {
 public:
  explicit CudaEvent(unsigned flags) { require_cuda(cuda().cuEventCreate(&event_, flags)); }
  CudaEvent(const CudaEvent&) = delete;
  CudaEvent& operator=(const CudaEvent&) = delete;
  ~CudaEvent() { cuda().cuEventDestroy(event_); }

  [[nodiscard]] CUevent get() const { return event_; }

 private:
  CUevent event_ = nullptr;
};

class CudaStream final : public DeviceStream, kernels::CudaQueue {
 public:
  CudaStream(std::shared_ptr<CudaContext> context, unsigned multiprocessors, bool sleeps)
      : context_(std::move(context)), multiprocessors_(multiprocessors), sleeps_(sleeps) {
    require_cuda(cuda().cuStreamCreate(&stream_, CU_STREAM_NON_BLOCKING));
  }
  CudaStream(const CudaStream&) = delete;
  CudaStream& operator=(const CudaStream&) = delete;
  ~CudaStream() override {
    context_->select();
    cuda().cuStreamSynchronize(stream_);
    cuda().cuStreamDestroy(stream_);
  }

  void upload(uint8_t* target, ByteView source) override {
    require_cuda(
        cuda().cuMemcpyHtoDAsync(card_address(target), source.data(), source.size(), select()));
  }

  void download(MutableByteView target, const uint8_t* source) override {
    require_cuda(
        cuda().cuMemcpyDtoHAsync(target.data(), card_address(source), target.size(), select()));
  }

  void copy_on_card(uint8_t* target, const uint8_t* source, size_t bytes) override {
    require_cuda(
        cuda().cuMemcpyDtoDAsync(card_address(target), card_address(source), bytes, select()));
  }

  void clear(uint8_t* target, size_t bytes) override {
    require_cuda(cuda().cuMemsetD8Async(card_address(target), 0, bytes, select()));
  }

  void launch(const Launch& kernel) override {
    select();
    require_cuda(static_cast<CUresult>(kernel({this, multiprocessors_})));
  }

  void wait() override {
    if (!sleeps_) return require_cuda(cuda().cuStreamSynchronize(select()));
    require_cuda(cuda().cuEventRecord(done_.get(), select()));
    require_cuda(cuda().cuEventSynchronize(done_.get()));
  }

  double time(const Launch& kernel) override {
    CUstream stream = select();
    const CudaEvent before(CU_EVENT_DEFAULT);
    const CudaEvent after(CU_EVENT_DEFAULT);
    require_cuda(cuda().cuEventRecord(before.get(), stream));
    launch(kernel);
    require_cuda(cuda().cuEventRecord(after.get(), stream));
    require_cuda(cuda().cuEventSynchronize(after.get()));
    float milliseconds = 0;
    require_cuda(cuda().cuEventElapsedTime(&milliseconds, before.get(), after.get()));
    return static_cast<double>(milliseconds) / 1e3;
  }

 private:
  kernels::Status enqueue(size_t kernel, const kernels::Grid& grid, const void* params) override {
    return context_->launch(kernel, grid, params, stream_);
  }

  /// A stream moves between threads, so each call first makes the context current.
  CUstream select() {
    require_cuda(context_->select());
    return stream_;
  }

  std::shared_ptr<CudaContext> context_;
  unsigned multiprocessors_;
  bool sleeps_;
  CudaEvent done_{CU_EVENT_BLOCKING_SYNC | CU_EVENT_DISABLE_TIMING};
  CUstream stream_ = nullptr;
};

class CudaDevice final : public Device {
 public:
  CudaDevice(int index, bool sleeps)
      : info_(describe_cuda_device(index)),
        sleeps_(sleeps),
        // This is false under Windows's display driver, where a kernel would need another address.
        can_register_(attribute_of(card_at(index),
                                   CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM) !=
                      0),
        context_(std::make_shared<CudaContext>(card_at(index), info_.architecture)) {}

  [[nodiscard]] const DeviceInfo& info() const override { return info_; }

  std::vector<kernels::Variant> variants() const override {
    std::vector<kernels::Variant> all = kernels::cuda_variants();
    if (needs_cuda12_code())
      std::erase_if(all,
                    [](const auto& variant) { return variant.paths.front().chunks == nullptr; });
    return all;
  }

  kernels::FileKernels file_kernels() const override { return kernels::cuda_file_kernels(); }
  kernels::LookupProbe lookup_probe() const override { return kernels::cuda_lookup_probe(); }

  [[nodiscard]] uint64_t free_bytes() const override {
    require_cuda(context_->select());
    size_t free = 0;
    size_t total = 0;
    require_cuda(cuda().cuMemGetInfo(&free, &total));
    return free;
  }

  DeviceMemory allocate(size_t bytes) override {
    if (bytes == 0) return {};
    require_cuda(context_->select());
    CUdeviceptr memory = 0;
    require_cuda(cuda().cuMemAlloc(&memory, bytes));
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return owning(reinterpret_cast<void*>(memory), [memory](void*) { cuda().cuMemFree(memory); });
  }

  DeviceMemory allocate_pinned(size_t bytes) override {
    if (bytes == 0) return {};
    require_cuda(context_->select());
    // Huge pages are much cheaper than CUDA's own to pin, and to hand to a drive.
    if (can_register_ && bytes >= kMiB) {
      const PageBuffer pages(bytes);
      uint8_t* start = pages.bytes().data();
      // Touch the pages now, or the driver would fault them in under a lock that blocks other
      // threads.
      for (size_t offset = 0; offset < bytes; offset += kPageBytes) start[offset] = 0;
      if (cuda().cuMemHostRegister(start, bytes, CU_MEMHOSTREGISTER_DEVICEMAP) == CUDA_SUCCESS)
        return owning(start, [pages](void* memory) { cuda().cuMemHostUnregister(memory); });
    }
    void* memory = nullptr;
    require_cuda(cuda().cuMemHostAlloc(&memory, bytes, CU_MEMHOSTALLOC_DEVICEMAP));
    return owning(memory, cuda().cuMemFreeHost);
  }

  std::unique_ptr<DeviceStream> create_stream() override {
    require_cuda(context_->select());
    return std::make_unique<CudaStream>(context_, info_.multiprocessors, sleeps_);
  }

 private:
  /// Any thread may free the memory, so the deleter keeps the context and selects it.
  template <class Free>
  DeviceMemory owning(void* memory, Free free) const {
    return {static_cast<uint8_t*>(memory), [context = context_, free](uint8_t* start) {
              context->select();
              free(start);
            }};
  }

  DeviceInfo info_;
  bool sleeps_;
  bool can_register_;
  std::shared_ptr<CudaContext> context_;
};

}  // namespace

std::vector<DeviceInfo> list_cuda_devices() {
  std::vector<DeviceInfo> devices(static_cast<size_t>(cuda_device_count()));
  int index = 0;
  for (DeviceInfo& device : devices) device = describe_cuda_device(index++);
  return devices;
}

std::unique_ptr<Device> open_cuda_device(int index) {
  // The process is Warpseal's own, so it may set flags. Waits sleep, since the drive sets the pace.
  require_cuda(cuda().cuDevicePrimaryCtxSetFlags(card_at(index), CU_CTX_SCHED_BLOCKING_SYNC));
  return std::make_unique<CudaDevice>(index, /*sleeps=*/true);
}

std::unique_ptr<Device> share_cuda_device(int index) {
  // Waits follow the host process, which usually spins. Sleeping can slow loading by a third.
  return std::make_unique<CudaDevice>(index, /*sleeps=*/false);
}

}  // namespace warpseal
