#include "core/archive/restorer.h"

#include <algorithm>

#include "core/archive/acl.h"
#include "core/archive/messages.h"
#include "core/base/text.h"
#include "core/platform/process.h"

namespace warpseal {
namespace {

/// The forms of a name to try, each plainer than the one before.
enum class Spelling { own, portable, short_ascii };

/// Bytes that the drive may refuse become %XX, so that the name can still be recognised.
std::string spelled(std::string_view name, Spelling spelling, unsigned number) {
  constexpr size_t kShortNameBytes = 100;
  const bool keeps_unicode = spelling != Spelling::short_ascii && is_utf8(name);
  std::string plain = spelling != Spelling::own && is_device_name(name) ? "_" : "";
  for (size_t i = 0; i < name.size(); ++i) {
    const char character = name[i];
    const auto byte = static_cast<uint8_t>(character);
    const bool is_last = i + 1 == name.size();
    const bool is_odd = byte < ' ' || (byte >= 0x7f && !keeps_unicode) ||
                        std::string_view("\"*:<>?\\|").find(character) != std::string_view::npos ||
                        (is_last && (byte == '.' || byte == ' '));
    plain += is_odd && spelling != Spelling::own ? fmt::format("%{:02X}", byte)
                                                 : std::string(1, character);
  }
  const size_t dot = plain.rfind('.');
  const size_t stem_bytes =
      dot > 0 && dot < plain.size() && plain.size() - dot <= 16 ? dot : plain.size();
  const size_t kept = spelling == Spelling::short_ascii ? kShortNameBytes : stem_bytes;
  return plain.substr(0, std::min(stem_bytes, kept)) +
         (number > 1 ? fmt::format(" ({})", number) : "") + plain.substr(stem_bytes);
}

}  // namespace

std::string portable_name(std::string_view name) {
  return spelled(name, Spelling::portable, 1);
}

// exfat-fuse reports a name that it refuses as ENOENT.
bool is_refusal_of_name(const Error& error) {
  return error.is(std::errc::invalid_argument) || error.is(std::errc::illegal_byte_sequence) ||
         error.is(std::errc::filename_too_long) || error.is(std::errc::no_such_file_or_directory);
}

Restorer::Restorer(const File& top, Bytes download_mark)
    : download_mark_(std::move(download_mark)) {
  // A new file gets the group of its maker or of its folder, so it is known only if those agree.
  if (top.status().owner == present_owner()) owner_of_new_files_ = present_owner();
}

std::string Restorer::create(const File& folder, std::string_view path,
                             const std::function<void(const Location&)>& make) {
  const std::string_view own_name = last_part(path);
  std::string name(own_name);
  Spelling spelling = Spelling::own;
  for (unsigned number = 1;;) {
    try {
      make(Location(folder, name));
      break;
    } catch (const Error& error) {
      if (error.is(std::errc::file_exists) && (name != own_name || !is_duplicate(folder, name))) {
        ++number;
      } else if (is_refusal_of_name(error) && spelling != Spelling::short_ascii) {
        spelling = spelling == Spelling::own ? Spelling::portable : Spelling::short_ascii;
      } else {
        throw;
      }
    }
    name = spelled(own_name, spelling, number);
    const std::scoped_lock lock(mutex_);
    substitutes_.insert(name);
  }
  if (name == own_name) return name;
  const std::scoped_lock lock(mutex_);
  return renamed_[std::string(path)] = name;
}

// Another member that has this very name is a fault of the archive, not a limit of the drive.
bool Restorer::is_duplicate(const File& folder, const std::string& name) const {
  const bool is_listed = std::ranges::count(names_in(folder), name) > 0;
  const std::scoped_lock lock(mutex_);
  return is_listed && !substitutes_.contains(name);
}

std::string Restorer::name_of(std::string_view path) const {
  const std::scoped_lock lock(mutex_);
  const auto found = renamed_.find(path);
  return found != renamed_.end() ? found->second : std::string(last_part(path));
}

void Restorer::apply_metadata(const File& file, const Member& member) {
  bool is_whole =
      member.owner == owner_of_new_files_ || !is_administrator() || file.set_owner(member.owner);
  file.set_download_mark(download_mark_);
  uint32_t mode = member.mode;
  // An ACL can take away the write permission that setting the other attributes needs, so it goes
  // last.
  for (auto entry = member.attributes.rbegin(); entry != member.attributes.rend(); ++entry) {
    if (file.set_attribute(entry->first, entry->second)) continue;
    if (entry->first == kAccessAclAttribute) mode = mode_without_acl(mode, member.attributes);
    const std::scoped_lock lock(mutex_);
    Refusals& refusals = refused_attributes_[entry->first];
    if (refusals.count++ == 0) refusals.first_member = member.path;
  }
  is_whole = file.set_mode(mode & (kAccessBits | kStickyBit)) && is_whole;
  if (!file.set_modified(member.modified) || !is_whole) remark(msg::metadata_not_restored);
}

void Restorer::apply_link_metadata(const Location& link, const Member& member) {
  const auto owner = is_administrator() ? std::optional(member.owner) : std::nullopt;
  if (!link.set_link_metadata(owner, member.modified)) remark(msg::metadata_not_restored);
}

void Restorer::leave_out(const std::string& path, const Message& reason) {
  const std::scoped_lock lock(mutex_);
  left_out_.insert_or_assign(path, reason);
}

bool Restorer::was_left_out(const std::string& path) const {
  const std::scoped_lock lock(mutex_);
  return left_out_.contains(path);
}

void Restorer::remark(Message message) {
  const std::scoped_lock lock(mutex_);
  remarks_.insert(std::move(message));
}

Messages Restorer::remarks() const {
  Messages remarks;
  for (const auto& [path, name] : renamed_)
    remarks.push_back(Message(msg::member_renamed, path, name));
  for (const auto& [name, refusals] : refused_attributes_) {
    const Message members = refusals.count > 1
                                ? Message(msg::and_more, refusals.count - 1, refusals.first_member)
                                : Message(msg::verbatim, refusals.first_member);
    remarks.emplace_back(msg::attribute_not_restored, name, members);
  }
  remarks.insert(remarks.end(), remarks_.begin(), remarks_.end());
  return remarks;
}

Messages Restorer::losses() const {
  Messages lines;
  for (const auto& [path, reason] : left_out_)
    lines.push_back(Message(msg::member_left_out, path, reason));
  return lines;
}

}  // namespace warpseal
