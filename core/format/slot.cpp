#include "core/format/slot.h"

#include <algorithm>

#include "core/format/stream.h"
#include "core/keys/primitives.h"

namespace warpseal {
namespace {

constexpr size_t kWrappedBytes = sizeof(StreamStart) + sealed_size(kKeyBytes);
constexpr size_t kSlotSaltOffset = 8;
constexpr size_t kKdfFieldBytes = kSlotSaltOffset + sizeof(KdfInput::salt);

Bytes wrapping_context(const Slot& slot, ByteView preamble) {
  const Bytes encoded = slot.encoded();
  Bytes context;
  append(context, preamble);
  append(context, bytes_of("slot"));
  append(context, ByteView(encoded).first(encoded.size() - kWrappedBytes));
  return context;
}

}  // namespace

Slot Slot::wrap(ByteView file_key, ByteView wrapping_key, const std::optional<KdfInput>& kdf,
                ByteView preamble) {
  Slot slot{kdf ? SlotType::passphrase : SlotType::recovery_key, {}};
  if (kdf) {
    append_big_endian(slot.body, kdf->cost.memory_kib);
    append_big_endian(slot.body, kdf->cost.passes);
    append_big_endian(slot.body, kdf->cost.lanes);
    append(slot.body, kdf->salt);
  }
  const size_t wrapped_offset = slot.body.size();
  slot.body.resize(wrapped_offset + kWrappedBytes);
  std::ranges::copy(seal_short_stream(wrapping_key, wrapping_context(slot, preamble), file_key),
                    &slot.body[wrapped_offset]);
  return slot;
}

bool Slot::is_known() const {
  return type == SlotType::passphrase || type == SlotType::recovery_key;
}

bool Slot::is_well_formed() const {
  return !is_known() ||
         body.size() == kWrappedBytes + (type == SlotType::passphrase ? kKdfFieldBytes : 0);
}

KdfInput Slot::kdf_input() const {
  KdfInput input{{read_big_endian<uint32_t>(body, 0), read_big_endian<uint16_t>(body, 4),
                  read_big_endian<uint16_t>(body, 6)},
                 {}};
  std::copy_n(&body[kSlotSaltOffset], input.salt.size(), input.salt.begin());
  return input;
}

std::optional<SecretBytes> Slot::unwrap(ByteView wrapping_key, ByteView preamble) const {
  return open_short_stream(wrapping_key, wrapping_context(*this, preamble),
                           ByteView(body).last(kWrappedBytes));
}

Bytes Slot::encoded() const {
  Bytes bytes;
  append_big_endian(bytes, static_cast<uint16_t>(type));
  append_big_endian(bytes, static_cast<uint16_t>(body.size()));
  append(bytes, body);
  return bytes;
}

}  // namespace warpseal
