#include "core/container/passphrase.h"

#include <argon2.h>
#include <utf8proc.h>

#include <algorithm>
#include <thread>

#include "core/base/crypto.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/container/messages.h"
#include "core/platform/machine.h"

namespace warpseal {
namespace {

utf8proc_int32_t to_plain_space(utf8proc_int32_t code, void* /*data*/) {
  return utf8proc_category(code) == UTF8PROC_CATEGORY_ZS ? ' ' : code;
}

PageBuffer take_memory_for(const KdfCost& cost) {
  const uint64_t bytes = cost.memory_kib * kKiB;
  try {
    if (bytes <= available_memory_bytes().value_or(UINT64_MAX)) return PageBuffer(bytes);
  } catch (const std::bad_alloc&) {
    // A resource limit of this process refused it.
  }
  throw Error(msg::no_memory_for_key, format_binary_size(bytes));
}

// Argon2 wipes the memory itself.
SecretBytes run_argon2(SecretBytes text, KdfInput input, const PageBuffer& memory) {
  static thread_local uint8_t* lent_memory;  // Argon2's allocator callback takes no context.
  lent_memory = memory.bytes().data();
  SecretBytes key(kKeyBytes);
  argon2_context context{};
  context.out = key.data();
  context.outlen = kKeyBytes;
  context.pwd = text.data();
  context.pwdlen = static_cast<uint32_t>(text.size());
  context.salt = input.salt.data();
  context.saltlen = input.salt.size();
  context.t_cost = input.cost.passes;
  context.m_cost = input.cost.memory_kib;
  context.lanes = input.cost.lanes;
  context.threads = std::min<uint32_t>(input.cost.lanes, usable_cores());
  context.version = ARGON2_VERSION_13;
  context.allocate_cbk = [](uint8_t** taken, size_t) {
    *taken = lent_memory;
    return 0;
  };
  context.free_cbk = [](uint8_t*, size_t) {};
  int status = argon2id_ctx(&context);
  if (status == ARGON2_THREAD_FAIL) {
    context.threads = 1;
    status = argon2id_ctx(&context);
  }
  if (status == ARGON2_OK) return key;
  throw Error(msg::key_derivation_failed, argon2_error_message(status));
}

}  // namespace

Passphrase::Passphrase(ByteView utf8) {
  if (utf8.empty()) throw Error(msg::empty_passphrase);

  // utf8proc's one-call form would leave copies in memory that nothing wipes.
  constexpr auto kNfc = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE);
  SecretVector<utf8proc_int32_t> codes;
  const auto decompose = [&] {
    return utf8proc_decompose_custom(utf8.data(), std::ssize(utf8), codes.data(), std::ssize(codes),
                                     kNfc, to_plain_space, nullptr);
  };
  const utf8proc_ssize_t count = decompose();
  if (count < 0) {
    throw Error(msg::passphrase_not_utf8);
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
  return fmt::format("Argon2id, {}, {} {}, {} {}", format_binary_size(cost.memory_kib * kKiB),
                     cost.passes, cost.passes == 1 ? "pass" : "passes", cost.lanes,
                     cost.lanes == 1 ? "lane" : "lanes");
}

KdfInput KdfInput::decode(ByteView body) {
  KdfInput input{{read_big_endian<uint32_t>(body, 0), read_big_endian<uint16_t>(body, 4),
                  read_big_endian<uint16_t>(body, 6)},
                 {}};
  copy_bytes(body.subspan(8), input.salt);
  return input;
}

Bytes KdfInput::encoded() const {
  Bytes bytes;
  append_big_endian(bytes, cost.memory_kib);
  append_big_endian(bytes, cost.passes);
  append_big_endian(bytes, cost.lanes);
  append(bytes, salt);
  return bytes;
}

void check_memory_for(const KdfCost& cost) {
  take_memory_for(cost);
}

std::shared_future<SecretBytes> derive_key(const Passphrase& passphrase, const KdfInput& input) {
  std::packaged_task<SecretBytes()> task([text = secret_copy(passphrase.bytes()), input,
                                          memory = take_memory_for(input.cost)]() mutable {
    return run_argon2(std::move(text), input, PageBuffer(std::move(memory)));
  });
  std::shared_future<SecretBytes> key = task.get_future();
  // MinGW's thread library can hang if a thread is detached while it ends.
  std::promise<void> detachment;
  std::thread([task = std::move(task), detached = detachment.get_future()]() mutable {
    task();
    detached.wait();
  }).detach();
  detachment.set_value();
  return key;
}

}  // namespace warpseal
