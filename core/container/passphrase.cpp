#include "core/container/passphrase.h"

#include <argon2.h>
#include <sys/mman.h>
#include <utf8proc.h>

#include <algorithm>

#include "core/base/crypto.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/platform/machine.h"

namespace warpseal {
namespace {

utf8proc_int32_t to_plain_space(utf8proc_int32_t code, void* /*data*/) {
  return utf8proc_category(code) == UTF8PROC_CATEGORY_ZS ? ' ' : code;
}

// Huge pages spare Argon2 most of its page faults and TLB misses. It wipes the memory itself.
int map_argon2_memory(uint8_t** memory, size_t bytes) {
  void* mapped = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  *memory = mapped == MAP_FAILED ? nullptr : static_cast<uint8_t*>(mapped);
  if (*memory == nullptr) return ARGON2_MEMORY_ALLOCATION_ERROR;
  madvise(mapped, bytes, MADV_HUGEPAGE);
  madvise(mapped, bytes, MADV_DONTDUMP);
  return ARGON2_OK;
}

void unmap_argon2_memory(uint8_t* memory, size_t bytes) {
  munmap(memory, bytes);
}

Error lacks_kdf_memory(const KdfCost& cost) {
  return {ErrorKind::failure,
          "deriving the key needs " + format_binary_size(cost.memory_kib * kKiB) +
              " of memory, which is more than is available",
          "Close other programs, or use a computer with more memory."};
}

}  // namespace

Passphrase::Passphrase(ByteView utf8) {
  if (utf8.empty()) throw Error(ErrorKind::usage, "the passphrase is empty", "Type a passphrase.");

  // utf8proc's one-call form would leave copies in memory that nothing wipes.
  constexpr auto kNfc = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE);
  SecretVector<utf8proc_int32_t> codes;
  const auto decompose = [&] {
    return utf8proc_decompose_custom(utf8.data(), std::ssize(utf8), codes.data(), std::ssize(codes),
                                     kNfc, to_plain_space, nullptr);
  };
  const utf8proc_ssize_t count = decompose();
  if (count < 0) {
    throw Error(ErrorKind::usage, "the passphrase is not in the UTF-8 encoding",
                "Type it in a UTF-8 terminal, or save it as UTF-8.");
  }
  codes.resize(static_cast<size_t>(count) + 1);  // The encoder adds a terminator.
  decompose();
  const auto length = static_cast<size_t>(utf8proc_reencode(codes.data(), count, kNfc));
  bytes_ = secret_copy({reinterpret_cast<const uint8_t*>(codes.data()), length});
}

bool Passphrase::has_outer_space() const {
  const auto is_space = [](uint8_t byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); };
  return is_space(bytes_.front()) || is_space(bytes_.back());
}

bool Passphrase::operator==(const Passphrase& other) const {
  return equal_in_constant_time(bytes_, other.bytes_);
}

KdfPreset kdf_preset_named(std::string_view name) {
  for (const KdfPreset& preset : kKdfPresets) {
    if (preset.name == name) return preset;
  }
  return kNormalKdf;
}

std::string describe(const KdfCost& cost) {
  return "Argon2id, " + format_binary_size(cost.memory_kib * kKiB) + ", " +
         std::to_string(cost.passes) + (cost.passes == 1 ? " pass, " : " passes, ") +
         std::to_string(cost.lanes) + (cost.lanes == 1 ? " lane" : " lanes");
}

SecretBytes derive_key(const Passphrase& passphrase, const KdfInput& input) {
  if (input.cost.memory_kib * kKiB > available_memory_bytes().value_or(UINT64_MAX)) {
    throw lacks_kdf_memory(input.cost);
  }
  SecretBytes key(kKeyBytes);
  SecretBytes text = secret_copy(passphrase.bytes());
  auto salt = input.salt;
  argon2_context context{};
  context.out = key.data();
  context.outlen = kKeyBytes;
  context.pwd = text.data();
  context.pwdlen = static_cast<uint32_t>(text.size());
  context.salt = salt.data();
  context.saltlen = salt.size();
  context.t_cost = input.cost.passes;
  context.m_cost = input.cost.memory_kib;
  context.lanes = input.cost.lanes;
  context.threads = std::min<uint32_t>(input.cost.lanes, usable_cores());
  context.version = ARGON2_VERSION_13;
  context.allocate_cbk = map_argon2_memory;
  context.free_cbk = unmap_argon2_memory;
  const int status = argon2id_ctx(&context);
  if (status == ARGON2_MEMORY_ALLOCATION_ERROR) throw lacks_kdf_memory(input.cost);
  if (status != ARGON2_OK) {
    throw Error(ErrorKind::failure,
                std::string("cannot derive the key: ") + argon2_error_message(status));
  }
  return key;
}

}  // namespace warpseal
