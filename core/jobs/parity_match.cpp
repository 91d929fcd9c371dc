#include "core/jobs/parity_match.h"

#include "core/container/magic.h"
#include "core/files/names.h"
#include "core/files/parity_code.h"
#include "core/jobs/parity_jobs.h"
#include "core/jobs/parity_messages.h"

namespace warpseal {
namespace {

bool is_blank(ByteView bytes) {
  return text_of(bytes).find_first_not_of('\0') == std::string_view::npos;
}

/// Whether two strings of random bytes agree at more places than chance would have it.
bool have_common_origin(ByteView one, ByteView other) {
  size_t equal = 0;
  for (size_t i = 0; i < std::min(one.size(), other.size()); ++i)
    equal += one[i] == other[i] ? 1U : 0U;
  return equal >= 8;
}

std::optional<Header> header_in(ByteView bytes) {
  try {
    ByteSource source(bytes);
    return Header::read(source, {});
  } catch (const Error&) {
    return {};
  }
}

/// Returns a header's slot area, with each spoiled copy of a `known` slot mended in place. It never
/// adds a slot that the header did not have.
Bytes healed_slots(ByteView area, const std::vector<Slot>& known) {
  Bytes healed;
  while (area.size() - healed.size() >= Slot::kPrefixBytes) {
    const ByteView rest = area.subspan(healed.size());
    const auto original = std::ranges::find_if(known, [&](const Slot& slot) {
      if (!slot.is_known() || Slot::kPrefixBytes + slot.body.size() > rest.size()) return false;
      const size_t fields = slot.fields().size();
      return have_common_origin(rest.subspan(Slot::kPrefixBytes + fields),
                                ByteView(slot.body).subspan(fields));
    });
    const size_t stated_bytes = Slot::kPrefixBytes + read_big_endian<uint16_t>(rest, 2);
    if (original != known.end()) {
      append(healed, original->encoded());
    } else if (read_big_endian<uint16_t>(rest, 0) != 0 && stated_bytes <= rest.size()) {
      append(healed, rest.first(stated_bytes));
    } else {
      break;
    }
  }
  healed.resize(area.size());
  return healed;
}

ByteView mac_of(ByteView header) {
  return header.last(std::min(header.size(), Header::kMacBytes));
}

ParityLabel read_label(const std::filesystem::path& path) {
  if (!status_of(path)) {
    throw Error(msg::no_parity, path);
  }
  JoinedSource parity = JoinedSource::tolerating_bad_sectors(path);
  return with_name_in_errors(path, [&] { return ParityLabel::read(parity, {}); });
}

Error parity_of_another(const VolumeSet& volumes) {
  return {msg::parity_of_another_file, parity_path(volumes.name)};
}

Bytes front_of(const VolumeSet& volumes) {
  std::vector<Volume> parts = volumes.expected_volumes(volumes.likely_sizes());
  parts.front().bytes = std::max(parts.front().bytes, size_or_zero(parts.front().path));
  JoinedSource source(std::move(parts), JoinedSource::Faults::zeroed);
  return read_range(source, 0, 2 * kLargestHeaderBytes, {});
}

}  // namespace

ParityMatch::ParityMatch(VolumeSet volumes, const std::stop_token& stop)
    : volumes_(std::move(volumes)),
      label_(read_label(parity_path(volumes_.name))),
      front_(front_of(volumes_)) {
  if (size_or_zero(parity_path(volumes_.name)) + volumes_.present_bytes() <
      label_.payload_bytes / 2)
    throw Error(msg::beyond_repair, msg::most_is_missing);
  offset_ = find_payload(stop);
  state_ = judge_header();
}

std::vector<Volume> ParityMatch::parts_for(int64_t offset) const {
  const auto with_front = [&](uint64_t bytes) {
    return static_cast<uint64_t>(std::max<int64_t>(offset + static_cast<int64_t>(bytes), 0));
  };
  const uint64_t total_bytes = with_front(label_.payload_bytes);
  if (std::ranges::all_of(volumes_.paths(), name_is_taken) &&
      volumes_.present_bytes() == total_bytes)
    return volumes_.whole();
  if (label_.volume_bytes > 0) {
    // Use the label's volume sizes, unless the file has been split differently since.
    std::vector<Volume> parts = volumes_.expected_volumes(
        {with_front(label_.first_volume_payload_bytes), label_.volume_bytes}, total_bytes);
    const auto has_its_size = [](const Volume& part) {
      return size_or_zero(part.path) == part.bytes;
    };
    const auto fits = [](const Volume& part) { return size_or_zero(part.path) <= part.bytes; };
    if (std::ranges::any_of(parts, has_its_size) ||
        (volumes_.count == parts.size() && std::ranges::all_of(parts, fits)))
      return parts;
  }
  return volumes_.expected_volumes(volumes_.likely_sizes(), total_bytes);
}

int64_t ParityMatch::find_payload(const std::stop_token& stop) const {
  const int64_t usual = std::ssize(label_.header);
  const size_t found = text_of(front_).find(text_of(label_.start));
  if (found != std::string_view::npos) return static_cast<int64_t>(found);
  if (text_of(front_).starts_with(text_of(label_.header))) return usual;

  const uint64_t first_bytes = size_or_zero(volumes_.volume(1));
  const std::optional<Header> own = header_in(front_);
  std::vector<int64_t> offsets{usual};
  if (own) offsets.push_back(std::ssize(own->bytes()));
  if (volumes_.count == 0 || label_.volume_bytes > 0) {
    const uint64_t payload_bytes =
        volumes_.count == 0 ? label_.payload_bytes : label_.first_volume_payload_bytes;
    offsets.push_back(std::min(static_cast<int64_t>(first_bytes - payload_bytes), usual));
  }
  JoinedSource parity = JoinedSource::tolerating_bad_sectors(parity_path(volumes_.name));
  for (const int64_t offset : offsets) {
    JoinedSource file(parts_for(offset), JoinedSource::Faults::zeroed);
    // The first volume of another file must not be taken for a damaged one of this.
    if (resembles(label_, {file, offset}, parity, stop, own ? first_bytes : UINT64_MAX))
      return offset;
  }
  if (own) throw parity_of_another(volumes_);
  if (may_be_wholly_lost(stop)) return usual;
  throw Error(msg::beyond_repair, msg::nothing_matches_parity);
}

/// A file that matches nothing in the parity is rebuilt only if it shows no sign of being a later
/// file: it is all zeros, or so small that one bad page took it, header and all.
bool ParityMatch::may_be_wholly_lost(const std::stop_token& stop) const {
  const uint64_t bytes = volumes_.present_bytes();
  JoinedSource file(volumes_.expected_volumes(volumes_.likely_sizes()),
                    JoinedSource::Faults::zeroed);
  if (bytes <= front_.size() && is_blank(read_range(file, 0, 2 * front_.size(), stop))) return true;
  const bool has_trace_of_header =
      text_of(front_).find(std::string(16, '\0')) != std::string_view::npos ||
      text_of(front_).find("SEAL") != std::string_view::npos;
  return bytes == label_.header.size() + label_.payload_bytes && bytes <= 4 * kKiB &&
         !has_trace_of_header;
}

bool ParityMatch::has_sound_start() const {
  return offset_ >= 0 &&
         text_of(front_).find(text_of(label_.start)) == static_cast<size_t>(offset_);
}

ByteView ParityMatch::own_header() const {
  const bool has_room = offset_ >= 0 && offset_ <= std::ssize(front_) &&
                        Header::is_valid_size(static_cast<uint64_t>(offset_));
  return has_room ? ByteView(front_).first(static_cast<size_t>(offset_)) : ByteView();
}

std::optional<Header> ParityMatch::with_own_slots() const {
  const ByteView own = own_header();
  const std::optional<Header> spare = header_in(label_.header);
  if (own.empty() || !spare) return {};
  std::vector<Slot> known = spare->slots();
  if (const std::optional<Header> saved = backup())
    known.insert(known.end(), saved->slots().begin(), saved->slots().end());
  Bytes bytes = preamble_for(spare->content());
  append_big_endian(bytes, static_cast<uint32_t>(own.size()));
  append(bytes, healed_slots(own.first(own.size() - Header::kMacBytes).subspan(Header::kFixedBytes),
                             known));
  append(bytes, own.last(Header::kMacBytes));
  return header_in(bytes);
}

/// Damage only spoils slots. It takes an edit to add a slot, or to remove one cleanly.
bool ParityMatch::has_other_keys() const {
  const std::optional<Header> own = with_own_slots();
  if (!own) return false;
  const std::vector<Slot> spare = header_in(label_.header).value().slots();
  const auto wrapped_key = [](const Slot& slot) {
    return ByteView(slot.body).subspan(slot.fields().size());
  };
  size_t intact = 0;
  for (const Slot& slot : own->slots()) {
    intact += std::ranges::count(spare, slot) > 0 ? 1U : 0U;
    if (!slot.is_known() || is_blank(wrapped_key(slot).last(kTagBytes))) continue;
    const bool is_new = std::ranges::none_of(spare, [&](const Slot& other) {
      return other.is_known() && have_common_origin(wrapped_key(slot), wrapped_key(other));
    });
    if (is_new) return true;
  }
  const bool lacks_a_slot = intact == own->slots().size() && intact < spare.size();
  return lacks_a_slot && (own->mark() == Header::KeyRemovedMark::present ||
                          !is_blank(own->bytes().last(Header::kMacBytes)));
}

std::optional<Header> ParityMatch::backup() const {
  const std::filesystem::path path = header_backup_path(volumes_.volume(1));
  if (!is_header_backup(path)) return {};
  FileSource source(path);
  return Header::read(source, {});
}

ParityMatch::HeaderState ParityMatch::judge_header() const {
  const ByteView spare = label_.header;
  const ByteView own = own_header();
  if (text_of(own) == text_of(spare)) return HeaderState::same;
  // Every edit changes both the slots and the MAC.
  if (have_common_origin(mac_of(own), mac_of(spare))) return HeaderState::damaged;
  if (const std::optional<Header> saved = backup();
      saved && text_of(saved->bytes()) != text_of(spare))
    return HeaderState::edited;
  if (own.empty() || !header_in(spare)) return HeaderState::damaged;

  const auto body = [](ByteView header) { return header.first(header.size() - Header::kMacBytes); };
  const ByteView mac = own.last(Header::kMacBytes);
  if (text_of(body(own)) == text_of(body(spare))) return HeaderState::damaged;
  // If the bytes around it are intact, a different MAC comes from an edit and not from damage.
  const bool has_other_mac = !is_blank(mac) && has_sound_start() && is_blank(body(own).last(8));
  return has_other_mac || has_other_keys() ? HeaderState::edited : HeaderState::damaged;
}

/// The header that the file had before any damage, if what is left of it shows which that was.
std::optional<Header> ParityMatch::proven_header(ByteView file_key) const {
  std::vector<std::optional<Header>> candidates{header_in(own_header())};
  const std::optional<Header> own = with_own_slots();
  for (const Header::KeyRemovedMark mark :
       {Header::KeyRemovedMark::absent, Header::KeyRemovedMark::present}) {
    if (own)
      candidates.emplace_back(
          Header::create(own->content(), own->slots(), file_key, own->bytes().size(), mark));
  }
  candidates.insert(candidates.end(), {header_in(label_.header), backup()});
  for (const std::optional<Header>& each : candidates) {
    if (each && each->is_authentic(file_key) &&
        have_common_origin(mac_of(each->bytes()), mac_of(own_header())))
      return each;
  }
  // If the MAC is destroyed, a saved header with the same slots is the right one.
  for (const std::optional<Header>& each : {header_in(label_.header), backup()}) {
    if (each && own && each->is_authentic(file_key) && each->slots() == own->slots()) return each;
  }
  return {};
}

Header ParityMatch::right_header(Keyring& keys, const std::stop_token& stop) const {
  const std::optional<Header> saved = backup();
  const std::optional<Header> own = with_own_slots();
  const std::optional<Header> spare = header_in(label_.header);
  std::optional<Error> refusal;
  for (const std::optional<Header>* candidate : {&saved, &own, &spare}) {
    if (!*candidate) continue;
    const Header& header = **candidate;
    std::optional<UnwrappedKey> key;
    try {
      key = keys.unwrap(header, stop);
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::wrong_secret) throw;
      refusal = error;
      continue;
    }
    if (!StreamKey(key->file_key, payload_context(header.content()), label_.start)
             .matches(label_.start)) {
      refusal = parity_of_another(volumes_);
      continue;
    }
    if (std::optional<Header> proven = proven_header(key->file_key)) return *proven;
    // An edit was cut short, so either the header before it or the one after it will do.
    if (saved && header.is_authentic(key->file_key)) return header;
    // A list that ends in the mark is whole, so a key that it lacks has been removed.
    const auto is_intact = [&](const Slot& slot) {
      return std::ranges::count(header.slots(), slot) > 0;
    };
    if (candidate != &own && own && own->mark() == Header::KeyRemovedMark::present &&
        std::ranges::any_of(own->slots(), is_intact))
      throw Error(msg::key_was_removed);

    std::vector<Slot> slots = own ? own->slots() : std::vector<Slot>();
    std::erase_if(slots, [](const Slot& slot) { return !slot.is_known(); });
    if (candidate != &own) slots.push_back(header.slots()[key->slot_index]);
    return Header::create(header.content(), std::move(slots), key->file_key,
                          std::max(own_header().size(), label_.header.size()),
                          Header::KeyRemovedMark::present);
  }
  throw refusal.value_or(Error(msg::beyond_repair, msg::no_header_readable));
}

}  // namespace warpseal
