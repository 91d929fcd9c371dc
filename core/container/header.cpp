#include "core/container/header.h"

#include <algorithm>
#include <utility>

#include "core/base/crypto.h"
#include "core/container/magic.h"
#include "core/container/messages.h"
#include "core/engine/chunk_cipher.h"

namespace warpseal {
namespace {

constexpr size_t kWrappedBytes = sizeof(StreamStart) + sealed_size(kKeyBytes);

struct SlotLayout {
  SlotType type;
  std::string_view kind;
  std::optional<size_t> field_bytes;  // If empty, any size but zero is valid.
};

constexpr std::array kSlotLayouts{
    SlotLayout{SlotType::passphrase, "passphrase", KdfInput::kEncodedBytes},
    SlotLayout{SlotType::recovery_key, "recovery key", 0},
    SlotLayout{SlotType::recipient, "recipient", {}},
};

const SlotLayout* layout_of(SlotType type) {
  const auto* found = std::ranges::find(kSlotLayouts, type, &SlotLayout::type);
  return found != kSlotLayouts.end() ? found : nullptr;
}

Bytes wrapping_context(const Slot& slot, ByteView preamble) {
  const Bytes encoded = slot.encoded();
  Bytes context;
  append(context, preamble);
  append(context, bytes_of("slot"));
  append(context, ByteView(encoded).first(encoded.size() - kWrappedBytes));
  return context;
}

constexpr size_t kVersionOffset = 8;
constexpr size_t kContentOffset = 10;
constexpr size_t kSizeOffset = 12;
constexpr size_t kSlotsOffset = Header::kFixedBytes;
constexpr size_t kSectorBytes = 512;
constexpr size_t kSmallestHeaderBytes = 456;

/// Fields are checked in order, so a file that is cut short gets the same verdict as a whole one.
size_t check_fixed_fields(ByteView start) {
  if (start.empty()) {
    throw Error(msg::empty_file);
  }
  if (start.size() < kContentOffset) throw Error(msg::truncated_header);
  const auto version = read_big_endian<uint16_t>(start, kVersionOffset);
  if (version != kFormatVersion)
    throw Error(msg::newer_format, Message(msg::format_version, version));
  if (start.size() < kSizeOffset) throw Error(msg::truncated_header);
  const auto content = read_big_endian<uint16_t>(start, kContentOffset);
  if (content > static_cast<uint16_t>(Content::compressed_archive)) {
    throw Error(msg::newer_format, Message(msg::content_type, content));
  }
  if (start.size() < kSlotsOffset) throw Error(msg::truncated_header);
  const auto size = read_big_endian<uint32_t>(start, kSizeOffset);
  if (!Header::is_valid_size(size)) {
    throw Error(msg::damaged_header_size);
  }
  return size;
}

std::vector<Slot> parse_slots(ByteView area) {
  std::vector<Slot> slots;
  while (area.size() >= Slot::kPrefixBytes) {
    const auto type = static_cast<SlotType>(read_big_endian<uint16_t>(area, 0));
    if (type == SlotType::end) break;
    const size_t length = read_big_endian<uint16_t>(area, 2);
    const size_t number = slots.size() + 1;
    area = area.subspan(Slot::kPrefixBytes);
    if (length > area.size()) throw Error(msg::slot_past_header, number);
    slots.push_back({type, Bytes(area.data(), area.data() + length)});
    const SlotLayout* layout = layout_of(type);
    if (layout != nullptr && (layout->field_bytes ? length != *layout->field_bytes + kWrappedBytes
                                                  : length <= kWrappedBytes))
      throw Error(msg::slot_of_wrong_length, number);
    area = area.subspan(length);
  }
  return slots;
}

std::vector<KdfCost> costs_of(const std::vector<Slot>& slots) {
  std::vector<KdfCost> costs;
  for (const Slot& slot : slots) {
    if (slot.type == SlotType::passphrase) costs.push_back(KdfInput::decode(slot.body).cost);
  }
  return costs;
}

bool has_too_many_recipients(const std::vector<Slot>& slots) {
  return std::cmp_greater(std::ranges::count(slots, SlotType::recipient, &Slot::type),
                          kMaxRecipients);
}

bool within_reader_limits(const std::vector<Slot>& slots) {
  uint64_t work_kib = 0;
  for (const KdfCost& cost : costs_of(slots)) {
    if (cost.lanes < 1 || cost.lanes > 16 || cost.passes < 1 || cost.passes > 32 ||
        cost.memory_kib < 8U * cost.lanes || cost.memory_kib * kKiB > 4 * kGiB) {
      return false;
    }
    work_kib += uint64_t{cost.memory_kib} * cost.passes;
  }
  return work_kib * kKiB <= 32 * kGiB;
}

Bytes header_mac(Content content, ByteView file_key, ByteView covered) {
  Bytes info = preamble_for(content);
  append(info, bytes_of("header"));
  const auto mac = hmac_sha512(hkdf_expand_sha512(file_key, info, kKeyBytes), covered);
  return {mac.begin(), mac.begin() + Header::kMacBytes};
}

}  // namespace

Slot Slot::wrap(SlotType type, ByteView fields, ByteView file_key, ByteView wrapping_key,
                ByteView preamble) {
  Slot slot{type, Bytes(fields.begin(), fields.end())};
  const size_t wrapped_offset = slot.body.size();
  slot.body.resize(wrapped_offset + kWrappedBytes);
  std::ranges::copy(seal_short_stream(wrapping_key, wrapping_context(slot, preamble), file_key),
                    &slot.body[wrapped_offset]);
  return slot;
}

size_t Slot::size_with(size_t field_bytes) {
  return kPrefixBytes + field_bytes + kWrappedBytes;
}

ByteView Slot::fields() const {
  return ByteView(body).first(body.size() - kWrappedBytes);
}

bool Slot::is_known() const {
  return layout_of(type) != nullptr;
}

std::string_view Slot::kind() const {
  return is_known() ? layout_of(type)->kind : "unknown";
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

Bytes preamble_for(Content content) {
  Bytes preamble(kMagic.begin(), kMagic.end());
  append_big_endian(preamble, kFormatVersion);
  append_big_endian(preamble, static_cast<uint16_t>(content));
  return preamble;
}

Bytes payload_context(Content content) {
  Bytes context = preamble_for(content);
  append(context, bytes_of("payload"));
  return context;
}

Header::Header(Content content, std::vector<Slot> slots, KeyRemovedMark mark, Bytes bytes)
    : content_(content), slots_(std::move(slots)), mark_(mark), bytes_(std::move(bytes)) {}

bool Header::is_valid_size(uint64_t bytes) {
  return bytes % kSectorBytes == kSmallestHeaderBytes && bytes <= kLargestHeaderBytes;
}

Header Header::read(Source& source, const std::stop_token& stop) {
  Bytes bytes(kSlotsOffset);
  bytes.resize(source.read_at(0, bytes, stop));
  if (!has_sound_magic(bytes)) {
    const size_t known = bytes.size();
    bytes.resize(kSniffBytes);
    bytes.resize(known + source.read_at(known, MutableByteView(bytes).subspan(known), stop));
    throw why_not_sealed(bytes);
  }
  bytes.resize(check_fixed_fields(bytes));
  const MutableByteView rest = MutableByteView(bytes).subspan(kSlotsOffset);
  if (source.read_at(kSlotsOffset, rest, stop) < rest.size()) throw Error(msg::truncated_header);

  std::vector<Slot> slots = parse_slots(rest.first(rest.size() - kMacBytes));
  if (!within_reader_limits(slots)) {
    throw Error(msg::key_cost_past_limit);
  }
  if (has_too_many_recipients(slots)) throw Error(msg::recipients_past_limit);
  if (std::ranges::none_of(slots, &Slot::is_known)) throw Error(msg::newer_format, msg::slot_type);
  const auto content = static_cast<Content>(read_big_endian<uint16_t>(bytes, kContentOffset));
  const KeyRemovedMark mark = std::erase(slots, Slot{SlotType::mark, {}}) > 0
                                  ? KeyRemovedMark::present
                                  : KeyRemovedMark::absent;
  return {content, std::move(slots), mark, std::move(bytes)};
}

Header Header::create(Content content, std::vector<Slot> slots, ByteView file_key,
                      size_t least_bytes, KeyRemovedMark mark) {
  Bytes area;
  for (const Slot& slot : slots) append(area, slot.encoded());
  if (mark == KeyRemovedMark::present) append(area, Slot{SlotType::mark, {}}.encoded());
  const size_t size = size_for(area.size(), least_bytes);
  if (has_too_many_recipients(slots)) throw Error(msg::too_many_recipients);
  if (size > kLargestHeaderBytes || !within_reader_limits(slots)) {
    throw Error(msg::no_room_for_slot);
  }
  Bytes bytes = preamble_for(content);
  append_big_endian(bytes, static_cast<uint32_t>(size));
  append(bytes, area);
  bytes.resize(size - kMacBytes);
  append(bytes, header_mac(content, file_key, bytes));
  return {content, std::move(slots), mark, std::move(bytes)};
}

bool Header::is_authentic(ByteView file_key) const {
  const ByteView covered = bytes().first(bytes_.size() - kMacBytes);
  return equal_in_constant_time(header_mac(content_, file_key, covered), bytes().last(kMacBytes));
}

size_t Header::size_for(size_t slot_bytes, size_t least_bytes) {
  size_t size = least_bytes;
  while (size < kSlotsOffset + slot_bytes + kMacBytes) size += kSectorBytes;
  return size;
}

size_t Header::count(SlotType type) const {
  return static_cast<size_t>(std::ranges::count(slots_, type, &Slot::type));
}

std::vector<KdfCost> Header::costs() const {
  return costs_of(slots_);
}

KdfCost cost_like(const Slot& passphrase_slot) {
  return std::max(KdfInput::decode(passphrase_slot.body).cost, kFastKdf.cost);
}

}  // namespace warpseal
