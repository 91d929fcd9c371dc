#include "core/archive/tar_layout.h"

#include <charconv>
#include <numeric>

#include "core/base/text.h"

namespace warpseal {
namespace {

constexpr size_t kMaxHeadersBytes = 4 * kMiB;
constexpr uint64_t kMaxDataBytes = uint64_t{1} << 60;

/// One header block, as POSIX lays it out for ustar.
class HeaderBlock {
 public:
  explicit HeaderBlock(ByteView bytes) : bytes_(bytes.first(kTarBlockBytes)) {}

  [[nodiscard]] bool is_sound() const { return text(257, 5) == "ustar" && number(148, 8) == sum(); }
  [[nodiscard]] unsigned sum() const {
    // Compilers vectorise a loop of fixed length. Speed matters, since one thread sums every
    // header.
    const uint8_t* block = bytes_.data();
    unsigned total = 8 * ' ';
    for (size_t i = 0; i < kTarBlockBytes; ++i) total += block[i];
    return total - std::accumulate(block + 148, block + 156, 0U);
  }
  [[nodiscard]] char type() const { return static_cast<char>(bytes_[156]); }
  [[nodiscard]] uint32_t mode() const { return static_cast<uint32_t>(number(100, 8) & 07777); }
  [[nodiscard]] uint64_t size() const { return number(124, 12); }
  [[nodiscard]] int64_t modified() const { return static_cast<int64_t>(number(136, 12)); }
  [[nodiscard]] std::string_view link_target() const { return text(157, 100); }
  [[nodiscard]] std::string path() const {
    const bool has_prefix = bytes_[345] != 0 && text(257, 6) == "ustar";  // Not in GNU tar.
    return has_prefix ? fmt::format("{}/{}", text(345, 155), text(0, 100))
                      : std::string(text(0, 100));
  }

 private:
  [[nodiscard]] std::string_view text(size_t offset, size_t bytes) const {
    const std::string_view field = text_of(bytes_.subspan(offset, bytes));
    return field.substr(0, field.find('\0'));
  }

  [[nodiscard]] uint64_t number(size_t offset, size_t bytes) const {
    if (bytes_[offset] >= 0x80) return read_big_endian<uint64_t>(bytes_, offset + bytes - 8);
    uint64_t value = 0;
    for (const uint8_t digit : bytes_.subspan(offset, bytes)) {
      if (digit == ' ' && value == 0) continue;
      if (digit < '0' || digit > '7') break;
      value = value * 8 + digit - '0';
    }
    return value;
  }

  ByteView bytes_;
};

/// The values from pax records and GNU long names, which override the header's own fields.
struct Overrides {
  bool take_records(std::string_view records) {
    while (!records.empty()) {
      const auto length = decimal<size_t>(records);
      const std::string_view record = records.substr(0, length);
      const size_t space = record.find(' ');
      const size_t equals = record.find('=', space);
      if (length > records.size() || equals == std::string_view::npos || !record.ends_with('\n'))
        return false;
      take(record.substr(space + 1, equals - space - 1),
           record.substr(equals + 1, length - equals - 2));
      records.remove_prefix(length);
    }
    return true;
  }

  void take(std::string_view key, std::string_view value) {
    if (key == "path") path = value;
    if (key == "linkpath") link_target = value;
    if (key == "size") size = decimal<uint64_t>(value);
    if (key == "mtime") modified = decimal<int64_t>(value);
    if (key == "GNU.sparse.name") sparse_path = value;
    if (key == "GNU.sparse.realsize") sparse_size = decimal<uint64_t>(value);
    if (key.starts_with("GNU.sparse.")) is_sparse = true;
    if (key == "hdrcharset") states_binary_names = true;
    if (key != "SCHILY.acl.access") return;
    constexpr std::string_view kMask = "mask::";
    if (const size_t start = value.find(kMask); start != std::string_view::npos)
      acl_mask = value.substr(start + kMask.size(), 3);
  }

  template <class Number>
  static Number decimal(std::string_view text) {
    Number value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
  }

  std::optional<std::string_view> path, sparse_path, link_target, acl_mask;
  std::optional<uint64_t> size, sparse_size;
  std::optional<int64_t> modified;
  bool states_binary_names = false;
  bool is_sparse = false;
};

MemberKind kind_of(char type) {
  switch (type) {
    case '\0':
    case '0':
    case '7':
      return MemberKind::file;
    case '1':
      return MemberKind::hard_link;
    case '2':
      return MemberKind::symlink;
    case '5':
      return MemberKind::folder;
    case '6':
      return MemberKind::pipe;
    default:
      return MemberKind::unsupported;
  }
}

std::string tidy_path(std::string path) {
  const bool is_tidy = !path.starts_with('/') && !path.starts_with('.') && !path.ends_with('/') &&
                       path.find("//") == std::string::npos && path.find("/.") == std::string::npos;
  return is_tidy ? std::move(path) : joined_path(path_parts(path));
}

Member member_of(const HeaderBlock& block, const Overrides& overrides) {
  const std::optional<std::string_view> path =
      overrides.sparse_path ? overrides.sparse_path : overrides.path;
  Member member{tidy_path(path ? std::string(*path) : block.path()), kind_of(block.type())};
  if (member.kind == MemberKind::file)
    member.size = overrides.sparse_size.value_or(overrides.size.value_or(block.size()));
  member.mode = block.mode();
  // Linux shows an ACL's mask in the place of the group's rights.
  for (size_t bit = 0; bit < overrides.acl_mask.value_or("").size(); ++bit)
    member.mode =
        (member.mode & ~(040U >> bit)) | ((*overrides.acl_mask)[bit] != '-' ? 040U >> bit : 0);
  member.modified.seconds = overrides.modified.value_or(block.modified());
  const std::string_view target = overrides.link_target.value_or(block.link_target());
  if (member.kind == MemberKind::symlink) member.link_target = target;
  if (member.kind == MemberKind::hard_link) member.link_target = tidy_path(std::string(target));
  return member;
}

}  // namespace

TarHeaders TarHeaders::parse(ByteView bytes, uint64_t offset) {
  Overrides overrides;
  for (size_t used = 0;;) {
    if (bytes.size() < used + kTarBlockBytes) return {State::incomplete, used + kTarBlockBytes};
    const HeaderBlock block(bytes.subspan(used));
    if (!block.is_sound()) {
      const std::string_view start = text_of(bytes).substr(0, kTarEndBytes);
      if (start.find_first_not_of('\0') != std::string_view::npos) return {State::invalid};
      return {start.size() < kTarEndBytes ? State::incomplete : State::closing_blocks,
              kTarEndBytes};
    }
    used += kTarBlockBytes;
    if (std::string_view("xgLK").find(block.type()) == std::string_view::npos) {
      Member member = member_of(block, overrides);
      const uint64_t data_bytes =
          member.kind == MemberKind::file ? overrides.size.value_or(block.size()) : 0;
      if (data_bytes > kMaxDataBytes ||
          std::max(member.path.size(), member.link_target.size()) > kMaxMemberPathBytes)
        return {State::invalid};
      return {State::whole,
              used,
              {std::move(member), offset, used + in_whole_blocks(data_bytes)},
              overrides.states_binary_names,
              overrides.is_sparse};
    }
    if (block.size() > kMaxHeadersBytes || used > kMaxHeadersBytes) return {State::invalid};
    const size_t next = used + in_whole_blocks(block.size());
    if (bytes.size() < next) return {State::incomplete, next + kTarBlockBytes};
    const std::string_view body = text_of(bytes.subspan(used, block.size()));
    if (block.type() == 'x' && !overrides.take_records(body)) return {State::invalid};
    if (block.type() == 'L' || block.type() == 'K')
      overrides.take(block.type() == 'L' ? "path" : "linkpath", body.substr(0, body.find('\0')));
    used = next;
  }
}

TarHeaders TarHeaders::read(Source& archive, uint64_t offset, uint64_t most_bytes,
                            const std::stop_token& stop) {
  for (size_t wanted = 3 * kTarBlockBytes;;) {
    const Bytes bytes = read_range(archive, offset, std::min<uint64_t>(wanted, most_bytes), stop);
    TarHeaders headers = parse(bytes, offset);
    if (headers.state != State::incomplete || bytes.size() < wanted) return headers;
    wanted = std::max(headers.bytes, 2 * wanted);
  }
}

Bytes with_whole_sparse_name(ByteView headers, const std::string& path) {
  const size_t body_bytes = HeaderBlock(headers).size();
  std::string mended(text_of(headers.first(kTarBlockBytes + body_bytes)));
  const std::string record = " GNU.sparse.name=" + path + "\n";
  // A record's length counts its own digits.
  const size_t digits = std::to_string(record.size() + std::to_string(record.size()).size()).size();
  mended += std::to_string(digits + record.size()) + record;
  mended.replace(124, 11, fmt::format("{:011o}", mended.size() - kTarBlockBytes));
  mended.replace(148, 6, fmt::format("{:06o}", HeaderBlock(bytes_of(mended)).sum()));
  mended.resize(in_whole_blocks(mended.size()));
  mended += text_of(headers.subspan(kTarBlockBytes + in_whole_blocks(body_bytes)));
  return {mended.begin(), mended.end()};
}

ByteView TarFollower::take(ByteView bytes) {
  while (!end_ && !bytes.empty()) {
    const size_t skipped = std::min<uint64_t>(bytes_to_skip_, bytes.size());
    bytes_to_skip_ -= skipped;
    bytes = bytes.subspan(skipped);
    if (bytes.empty()) break;
    const size_t had = gathered_.size();
    if (had > 0) {
      const ByteView more = bytes.first(std::min(bytes.size(), std::max(needed_, 2 * had) - had));
      gathered_.insert(gathered_.end(), more.begin(), more.end());
    }
    const TarHeaders headers = TarHeaders::parse(had > 0 ? gathered_ : bytes, next_offset_);
    if (headers.state == TarHeaders::State::incomplete) {
      if (had == 0) gathered_.assign(bytes.begin(), bytes.end());
      bytes = bytes.subspan(gathered_.size() - had);
      needed_ = headers.bytes;
      continue;
    }
    gathered_.clear();
    if (headers.state == TarHeaders::State::closing_blocks) {
      end_ = next_offset_ + kTarEndBytes;
      return bytes.subspan(kTarEndBytes - had);
    }
    const bool is_whole = headers.state == TarHeaders::State::whole;
    bytes_to_skip_ = is_whole ? headers.entry.bytes - had : UINT64_MAX;
    next_offset_ = headers.entry.end();
    if (is_whole) found_(headers.entry);
  }
  return bytes;
}

}  // namespace warpseal
