#include <cuda_runtime_api.h>

#include <map>
#include <mutex>
#include <string>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/engine/device.h"
#include "core/platform/machine.h"

namespace warpseal {
namespace {

std::string version_text(int cuda_version) {
  return fmt::format("{}.{}", cuda_version / 1000, cuda_version % 1000 / 10);
}

Error driver_error(const std::string& needed) {
  int version = 0;
  cudaDriverGetVersion(&version);
  if (version == 0)
    return {ErrorKind::gpu, "no NVIDIA driver is installed",
            "Warpseal needs " + needed + " or later."};
  return driver_too_old(nvidia_driver_version().value_or("one for CUDA " + version_text(version)),
                        needed);
}

/// Throws an `Error` of kind `gpu`, in a user's words, unless `status` is success.
void require_cuda(cudaError_t status) {
  if (status == cudaSuccess) return;
  cudaGetLastError();  // Or a later launch would report this failure as its own.
  switch (status) {
    case cudaErrorInsufficientDriver:
      throw driver_error(
          CUDART_VERSION / 1000 == 13 ? "580" : "one for CUDA " + version_text(CUDART_VERSION));
    case cudaErrorUnsupportedPtxVersion:
      throw driver_error("one for CUDA " + version_text(CUDART_VERSION));
    case cudaErrorNoDevice:
    case cudaErrorStubLibrary:
      throw Error(ErrorKind::gpu, "no NVIDIA GPU was found",
                  "If there is one, check nvidia-smi and CUDA_VISIBLE_DEVICES.");
    case cudaErrorMemoryAllocation:
      throw Error(ErrorKind::gpu, "the GPU has no free memory",
                  "Close other programs that use the GPU.");
    case cudaErrorNoKernelImageForDevice:
      throw Error(ErrorKind::gpu, "this Warpseal has no code for this GPU",
                  "Releases support the GeForce 16 and 20 series and everything newer.");
    case cudaErrorSystemDriverMismatch:
      throw Error(ErrorKind::gpu, "the NVIDIA driver does not match its kernel module",
                  "Restart the computer to finish the driver's update.");
    default:
      throw gpu_failure(status, cudaGetErrorString(status));
  }
}

constexpr int kFirstArchitectureWithClmad = 80;

int cuda_device_count() {
  int count = 0;
  require_cuda(cudaGetDeviceCount(&count));
  if (count == 0) require_cuda(cudaErrorNoDevice);
  return count;
}

DeviceInfo describe_cuda_device(int index) {
  cudaDeviceProp properties{};
  require_cuda(cudaGetDeviceProperties(&properties, index));
  int kilohertz = 0;
  require_cuda(cudaDeviceGetAttribute(&kilohertz, cudaDevAttrClockRate, index));
  int driver = 0;
  require_cuda(cudaDriverGetVersion(&driver));
  std::array<char, 32> bus_id{};
  require_cuda(cudaDeviceGetPCIBusId(bus_id.data(), bus_id.size(), index));
  const int architecture = properties.major * 10 + properties.minor;
  return {.index = index,
          .name = properties.name,
          .architecture = architecture,
          .multiprocessors = static_cast<unsigned>(properties.multiProcessorCount),
          .shared_bytes = properties.sharedMemPerBlockOptin,
          .memory_bytes = properties.totalGlobalMem,
          .cache_bytes = static_cast<uint64_t>(properties.l2CacheSize),
          .clock_hertz = kilohertz * 1e3,
          .driver = version_text(driver),
          .has_clmad = architecture >= kFirstArchitectureWithClmad && kernels::built_with_clmad(),
          .bus_id = bus_id.data()};
}

class CudaEvent {
 public:
  explicit CudaEvent(unsigned flags) { require_cuda(cudaEventCreateWithFlags(&event_, flags)); }
  CudaEvent(const CudaEvent&) = delete;
  CudaEvent& operator=(const CudaEvent&) = delete;
  ~CudaEvent() { cudaEventDestroy(event_); }

  [[nodiscard]] cudaEvent_t get() const { return event_; }

 private:
  cudaEvent_t event_ = nullptr;
};

class CudaStream final : public DeviceStream {
 public:
  CudaStream(const DeviceInfo& device, bool sleeps)
      : device_(device.index), multiprocessors_(device.multiprocessors), sleeps_(sleeps) {
    require_cuda(cudaStreamCreateWithFlags(&stream_, cudaStreamNonBlocking));
  }
  CudaStream(const CudaStream&) = delete;
  CudaStream& operator=(const CudaStream&) = delete;
  ~CudaStream() override {
    cudaSetDevice(device_);
    cudaStreamSynchronize(stream_);
    cudaStreamDestroy(stream_);
  }

  void upload(uint8_t* target, ByteView source) override {
    require_cuda(
        cudaMemcpyAsync(target, source.data(), source.size(), cudaMemcpyHostToDevice, select()));
  }

  void download(MutableByteView target, const uint8_t* source) override {
    require_cuda(
        cudaMemcpyAsync(target.data(), source, target.size(), cudaMemcpyDeviceToHost, select()));
  }

  void copy_on_card(uint8_t* target, const uint8_t* source, size_t bytes) override {
    require_cuda(cudaMemcpyAsync(target, source, bytes, cudaMemcpyDeviceToDevice, select()));
  }

  void clear(uint8_t* target, size_t bytes) override {
    require_cuda(cudaMemsetAsync(target, 0, bytes, select()));
  }

  void launch(const Launch& kernel) override {
    require_cuda(static_cast<cudaError_t>(kernel({select(), multiprocessors_})));
  }

  void wait() override {
    if (!sleeps_) return require_cuda(cudaStreamSynchronize(select()));
    require_cuda(cudaEventRecord(done_.get(), select()));
    require_cuda(cudaEventSynchronize(done_.get()));
  }

  double time(const Launch& kernel) override {
    cudaStream_t stream = select();
    const CudaEvent before(cudaEventDefault);
    const CudaEvent after(cudaEventDefault);
    require_cuda(cudaEventRecord(before.get(), stream));
    launch(kernel);
    require_cuda(cudaEventRecord(after.get(), stream));
    require_cuda(cudaEventSynchronize(after.get()));
    float milliseconds = 0;
    require_cuda(cudaEventElapsedTime(&milliseconds, before.get(), after.get()));
    return static_cast<double>(milliseconds) / 1e3;
  }

 private:
  /// The current device belongs to a thread, and a stream moves between threads.
  cudaStream_t select() {
    require_cuda(cudaSetDevice(device_));
    return stream_;
  }

  int device_;
  unsigned multiprocessors_;
  bool sleeps_;
  CudaEvent done_{cudaEventBlockingSync | cudaEventDisableTiming};
  cudaStream_t stream_ = nullptr;
};

class CudaDevice : public Device {
 public:
  CudaDevice(int index, bool sleeps) : info_(describe_cuda_device(index)), sleeps_(sleeps) {}

  [[nodiscard]] const DeviceInfo& info() const override { return info_; }

  std::vector<kernels::Variant> variants() const override { return kernels::cuda_variants(); }
  kernels::LookupProbe lookup_probe() const override { return kernels::cuda_lookup_probe(); }

  [[nodiscard]] uint64_t free_bytes() const override {
    select();
    size_t free = 0;
    size_t total = 0;
    require_cuda(cudaMemGetInfo(&free, &total));
    return free;
  }

  DeviceMemory allocate(size_t bytes) override {
    select();
    void* memory = nullptr;
    require_cuda(cudaMalloc(&memory, bytes));
    return {static_cast<uint8_t*>(memory), cudaFree};
  }

  DeviceMemory allocate_pinned(size_t bytes) override {
    select();
    int shares_addresses = 0;
    cudaDeviceGetAttribute(&shares_addresses, cudaDevAttrCanUseHostPointerForRegisteredMem,
                           info_.index);
    // Huge pages are much cheaper than CUDA's own to pin, and to hand to a drive.
    if (shares_addresses != 0 && bytes >= kMiB) {
      const PageBuffer pages(bytes);
      // The driver would fault them in under a lock that every other thread's calls wait for.
      for (size_t offset = 0; offset < bytes; offset += kPageBytes) pages.bytes()[offset] = 0;
      if (cudaHostRegister(pages.bytes().data(), bytes, cudaHostRegisterMapped) == cudaSuccess)
        return {pages.bytes().data(), [pages](uint8_t* start) { cudaHostUnregister(start); }};
      cudaGetLastError();
    }
    void* memory = nullptr;
    require_cuda(cudaHostAlloc(&memory, bytes, cudaHostAllocMapped));
    return {static_cast<uint8_t*>(memory), cudaFreeHost};
  }

  std::unique_ptr<DeviceStream> create_stream() override {
    select();
    return std::make_unique<CudaStream>(info_, sleeps_);
  }

 private:
  void select() const { require_cuda(cudaSetDevice(info_.index)); }

  DeviceInfo info_;
  bool sleeps_;
};

/// In a process that is Warpseal's own. Its waits sleep, since the drive sets the pace.
class OwnedCudaDevice final : public CudaDevice {
 public:
  explicit OwnedCudaDevice(int index) : CudaDevice(index, true) {
    const std::scoped_lock lock(users_mutex);
    require_cuda(
        cudaInitDevice(index, cudaDeviceScheduleBlockingSync, cudaInitDeviceFlagsAreValid));
    ++users[index];
  }
  OwnedCudaDevice(const OwnedCudaDevice&) = delete;
  OwnedCudaDevice& operator=(const OwnedCudaDevice&) = delete;

  // A card cannot power down, or get over a fault, while it has our context.
  ~OwnedCudaDevice() override {
    const std::scoped_lock lock(users_mutex);
    if (--users[info().index] == 0 && cudaSetDevice(info().index) == cudaSuccess) cudaDeviceReset();
  }

 private:
  static inline std::mutex users_mutex;
  static inline std::map<int, int> users;
};

int existing_cuda_device(int index) {
  if (const int count = cuda_device_count(); index < 0 || index >= count) {
    throw Error(ErrorKind::gpu, "there is no GPU " + std::to_string(index),
                "'warpseal devices' lists them.");
  }
  return index;
}

}  // namespace

std::vector<DeviceInfo> list_cuda_devices() {
  std::vector<DeviceInfo> devices(static_cast<size_t>(cuda_device_count()));
  int index = 0;
  for (DeviceInfo& device : devices) device = describe_cuda_device(index++);
  return devices;
}

std::unique_ptr<Device> open_cuda_device(int index) {
  return std::make_unique<OwnedCudaDevice>(existing_cuda_device(index));
}

std::unique_ptr<Device> share_cuda_device(int index) {
  // It waits as the process does, usually by spinning. Waking up can cost a load a third of its
  // speed.
  return std::make_unique<CudaDevice>(existing_cuda_device(index), false);
}

}  // namespace warpseal
