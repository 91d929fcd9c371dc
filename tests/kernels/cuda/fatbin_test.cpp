// The host's compiler and nvcc must agree on every kernel's name and parameters.

#include <gtest/gtest.h>

#include <cstring>
#include <map>
#include <sstream>

#include "core/base/crypto.h"
#include "core/base/text.h"
#include "kernels/launch/cuda_launcher.h"
#include "kernels/table/variant.h"

/// From list_fatbins.py, a line for each kernel: its fatbin's SHA-256, the card, its name, and the
/// size of its parameters.
extern const char* const kFatbinListing;

namespace warpseal::test {
namespace {

/// A fatbin begins with 16 bytes, of which the last 8 give the size of the rest.
std::string digest_of(const uint8_t* fatbin) {
  uint64_t rest = 0;
  std::memcpy(&rest, fatbin + 8, sizeof rest);
  return to_hex(Sha256::of({fatbin, 16 + rest}));
}

TEST(CudaFatbins, HoldExactlyTheKernelsThatTheHostLaunchesForEveryCard) {
  using Sizes = std::map<std::pair<std::string, std::string>, size_t>;  // By fatbin and name.
  std::map<std::string, Sizes> on_cards;
  std::istringstream listing(kFatbinListing);
  size_t bytes = 0;
  for (std::string fatbin, card, name; listing >> fatbin >> card >> name >> bytes;) {
    // The others are launched by kernels: dynamic's steps, and NVIDIA's helpers for that.
    if (name.find("kernel_entry") != std::string::npos &&
        name.find("RoundStep") == std::string::npos)
      on_cards[card][{fatbin, name}] = bytes;
  }

  Sizes on_host;
  std::map<const uint8_t*, std::string> digests;
  for (const kernels::CudaKernel& kernel : kernels::cuda_kernels()) {
    EXPECT_EQ(reinterpret_cast<uintptr_t>(kernel.fatbin) % 8, 0U);
    if (!digests.contains(kernel.fatbin)) digests[kernel.fatbin] = digest_of(kernel.fatbin);
    on_host[{digests[kernel.fatbin], kernel.name()}] = kernel.params_bytes;
  }
  EXPECT_EQ(digests.size(),
            kernels::cuda_variants().size() + 2);  // The file kernels and the probe.

  ASSERT_FALSE(on_cards.empty());
  for (auto& [card, sizes] : on_cards) {
    EXPECT_EQ(sizes.size(), on_host.size()) << card;
    for (const auto& [kernel, size] : on_host)
      EXPECT_EQ(sizes[kernel], size) << kernel.second << " for " << card;
  }
}

TEST(CudaFatbins, ForOlderDriversHoldEveryKernelOfFilesThatNeedsNoClmad) {
  if (kernels::cuda12_codes().empty()) GTEST_SKIP() << "needs a build with CUDA 12's assembler";
  constexpr size_t kElfSectionTableField = 0x28;
  for (const kernels::Cuda12Code& code : kernels::cuda12_codes()) {
    EXPECT_EQ(kernels::cuda12_cubin(code.fatbin, code.architecture), code.cubin);
    EXPECT_EQ(kernels::cuda12_cubin(code.fatbin, 61), nullptr);
    uint64_t bytes = 0;  // The names lie before the table of sections.
    std::memcpy(&bytes, code.cubin + kElfSectionTableField, sizeof bytes);
    const std::string_view cubin = text_of({code.cubin, bytes});
    for (const kernels::CudaKernel& kernel : kernels::cuda_kernels()) {
      const std::string name = kernel.name();
      const std::string clmad =
          "MultiplierE" + std::to_string(static_cast<int>(kernels::Multiplier::clmad));
      if (kernel.fatbin != code.fatbin || name.find(clmad) != std::string::npos) continue;
      EXPECT_NE(cubin.find(name), std::string::npos) << name;
    }
  }
}

}  // namespace
}  // namespace warpseal::test
