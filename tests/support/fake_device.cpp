#include "tests/support/fake_device.h"

#include <openssl/evp.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "core/base/progress.h"
#include "core/engine/messages.h"
#include "kernels/files/file_kernels.h"
#include "kernels/launch/host_launcher.h"
#include "kernels/probes/lookup_probe.h"
#include "kernels/variants/all_variants.h"

namespace warpseal::test {
namespace {

kernels::Status launch_with_openssl(kernels::Direction direction, const kernels::GcmKey& key,
                                    const kernels::ChunkBatch& batch,
                                    const kernels::LaunchTarget& /*target*/) {
  const bool seals = direction == kernels::Direction::encrypt;
  EVP_CIPHER_CTX* context = EVP_CIPHER_CTX_new();
  for (size_t chunk = 0; chunk < batch.chunks; ++chunk) {
    std::array<uint8_t, 16> nonce{};
    std::memcpy(nonce.data(), &batch.base_nonce, nonce.size());
    for (size_t i = 0; i < 8; ++i)
      nonce[11 - i] ^= static_cast<uint8_t>((batch.first_index + chunk) >> 8 * i);
    const auto bytes =
        static_cast<int>(chunk + 1 == batch.chunks ? batch.last_chunk_bytes : kernels::kChunkBytes);
    const uint8_t* input =
        batch.input + chunk * (seals ? kernels::kChunkBytes : kernels::kSealedChunkBytes);
    uint8_t* output =
        batch.output + chunk * (seals ? kernels::kSealedChunkBytes : kernels::kChunkBytes);
    int length = 0;
    // The first two round keys of AES-256 are the key itself.
    EVP_CipherInit(context, EVP_aes_256_gcm(), reinterpret_cast<const uint8_t*>(&key.round_keys),
                   nonce.data(), seals ? 1 : 0);
    EVP_CipherUpdate(context, output, &length, input, bytes);
    if (!seals)
      EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_TAG, 16, const_cast<uint8_t*>(input + bytes));
    const bool is_authentic = EVP_CipherFinal_ex(context, output, &length) > 0;
    if (seals) {
      EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, 16, output + bytes);
    } else {
      batch.verdicts[chunk] = is_authentic ? kernels::kAuthentic : 0;
    }
  }
  EVP_CIPHER_CTX_free(context);
  return 0;
}

kernels::Status check_with_openssl(const kernels::GcmKey& key, const kernels::ChunkBatch& batch,
                                   const kernels::LaunchTarget& target) {
  Bytes sealed(size_t{batch.chunks} * kernels::kSealedChunkBytes);
  kernels::ChunkBatch again = batch;
  again.output = sealed.data();
  launch_with_openssl(kernels::Direction::encrypt, key, again, target);
  for (size_t chunk = 0; chunk < batch.chunks; ++chunk) {
    const size_t offset = chunk * kernels::kSealedChunkBytes;
    const size_t bytes =
        (chunk + 1 == batch.chunks ? batch.last_chunk_bytes : kernels::kChunkBytes) + 16;
    batch.verdicts[chunk] =
        std::memcmp(&sealed[offset], batch.output + offset, bytes) == 0 ? kernels::kAuthentic : 0;
  }
  return 0;
}

void count_call(FakeCard& card) {
  if (card.calls++ == card.failing_call) throw Error(msg::gpu_failed, "injected fault");
}

class FakeStream final : public DeviceStream {
 public:
  explicit FakeStream(FakeCard& card) : card_(card) {}

  void upload(uint8_t* target, ByteView source) override {
    queue([=] { std::copy(source.begin(), source.end(), target); });
  }

  void download(MutableByteView target, const uint8_t* source) override {
    queue([this, target, source] {
      std::copy_n(source, target.size(), target.begin());
      if (card_.tamper) card_.tamper(target);
    });
  }

  void copy_on_card(uint8_t* target, const uint8_t* source, size_t bytes) override {
    queue([=] { std::memcpy(target, source, bytes); });
  }

  void clear(uint8_t* target, size_t bytes) override {
    queue([=] { std::memset(target, 0, bytes); });
  }

  void launch(const Launch& kernel) override {
    queue([this, kernel] {
      if (kernel({nullptr, card_.info.multiprocessors}) != 0)
        throw Error(msg::gpu_failed, "bad launch");
    });
  }

  void wait() override {
    for (const auto& operation : std::exchange(pending_, {})) operation();
    count_call(card_);
  }

  double time(const Launch& kernel) override {
    wait();
    const Stopwatch watch;
    launch(kernel);
    wait();
    return watch.seconds();
  }

 private:
  void queue(std::function<void()> operation) {
    count_call(card_);
    pending_.push_back(std::move(operation));
  }

  FakeCard& card_;
  std::vector<std::function<void()>> pending_;
};

class FakeDevice final : public Device {
 public:
  explicit FakeDevice(FakeCard& card) : card_(card) {}

  [[nodiscard]] const DeviceInfo& info() const override { return card_.info; }
  std::vector<kernels::Variant> variants() const override {
    return card_.variants.empty() ? std::vector<kernels::Variant>{{"tuned", "", card_.paths}}
                                  : card_.variants;
  }

  kernels::FileKernels file_kernels() const override {
    kernels::FileKernels shipped = kernels::file_kernels<kernels::HostLauncher>();
    if (!card_.runs_shipped_check) shipped.check = check_with_openssl;
    return shipped;
  }

  kernels::LookupProbe lookup_probe() const override {
    return kernels::launch_lookup_probe<kernels::HostLauncher>;
  }

  [[nodiscard]] uint64_t free_bytes() const override {
    return card_.info.memory_bytes - card_.card_bytes_in_use;
  }

  DeviceMemory allocate(size_t bytes) override {
    return take(bytes, card_.card_bytes_in_use, card_.info.memory_bytes);
  }

  DeviceMemory allocate_pinned(size_t bytes) override {
    return take(bytes, card_.pinned_bytes_in_use, UINT64_MAX);
  }

  std::unique_ptr<DeviceStream> create_stream() override {
    count_call(card_);
    return std::make_unique<FakeStream>(card_);
  }

 private:
  static constexpr std::align_val_t kPinnedAlignment{4096};

  DeviceMemory take(size_t bytes, std::atomic<uint64_t>& in_use, uint64_t limit) {
    count_call(card_);
    if ((in_use += bytes) > limit) {
      in_use -= bytes;
      throw Error(msg::gpu_out_of_memory);
    }
    return {new (kPinnedAlignment) uint8_t[bytes](),
            [&card = card_, &in_use, bytes](uint8_t* memory) {
              if (bytes > 0 && (memory[0] != 0 || std::memcmp(memory, memory + 1, bytes - 1) != 0))
                ++card.dirty_frees;
              in_use -= bytes;
              operator delete[](memory, kPinnedAlignment);
            }};
  }

  FakeCard& card_;
};

}  // namespace

kernels::KernelPath openssl_path(std::string_view name) {
  return {.name = name, .chunks = launch_with_openssl};
}

std::vector<kernels::Variant> variants_on_host() {
  return kernels::variants_on<kernels::HostLauncher>();
}

GpuService::DeviceOpener FakeCard::opener() {
  return [this](int /*index*/) {
    if (on_open) on_open();
    count_call(*this);
    return make_fake_device(*this);
  };
}

std::unique_ptr<Device> make_fake_device(FakeCard& card) {
  return std::make_unique<FakeDevice>(card);
}

}  // namespace warpseal::test
