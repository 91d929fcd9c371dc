#include "core/jobs/line_reader.h"

#include <locale>

#include "core/base/text.h"

namespace warpseal {
namespace {

Error wrong_encoding() {
  return {ErrorKind::usage, "its encoding is neither UTF-8 nor UTF-16 with a byte-order mark",
          "Save the file as UTF-8."};
}

SecretBytes from_utf16(const SecretVector<char16_t>& units) {
  SecretVector<char8_t> utf8(3 * units.size());
  std::mbstate_t state{};
  const char16_t* taken = nullptr;
  char8_t* end = nullptr;
  std::use_facet<std::codecvt<char16_t, char8_t, std::mbstate_t>>(std::locale::classic())
      .out(state, units.data(), units.data() + units.size(), taken, utf8.data(),
           utf8.data() + utf8.size(), end);
  if (taken != units.data() + units.size()) throw wrong_encoding();
  return {utf8.data(), end};
}

}  // namespace

Error too_long_for_a_secret() {
  return {ErrorKind::usage, "it is too long to be a passphrase or a key",
          "Check that this is the right text or file. The limit is 64 KiB."};
}

SecretBytes LineReader::next(bool is_strict) {
  SecretVector<char16_t> units;
  for (std::optional<char16_t> unit; (unit = next_unit()) && *unit != '\n';) {
    if (*unit == 0 && is_strict) throw wrong_encoding();  // UTF-16 without its mark, or UTF-32.
    units.push_back(*unit);
  }
  SecretBytes line = mark_ == 0 ? SecretBytes(units.begin(), units.end()) : from_utf16(units);
  if (is_strict && !is_utf8(text_of(line))) throw wrong_encoding();
  if (text_of(line).starts_with("\xef\xbb\xbf")) line.erase(line.begin(), line.begin() + 3);
  while (!line.empty() && line.back() == '\r') line.pop_back();
  return line;
}

SecretBytes LineReader::rest() {
  SecretBytes text;
  for (; !has_ended(); text.push_back('\n')) append(text, next());
  return text;
}

bool LineReader::begins_with(std::string_view start) {
  while (looked_at_.size() < start.size() && start.starts_with(text_of(looked_at_))) {
    const std::optional<uint8_t> byte = next_from_source();
    if (!byte) break;
    looked_at_.push_back(*byte);
  }
  return text_of(looked_at_).starts_with(start);
}

SecretBytes LineReader::bytes() {
  SecretBytes all;
  while (const std::optional<uint8_t> byte = next_byte()) all.push_back(*byte);
  return all;
}

std::optional<uint8_t> LineReader::next_byte() {
  ++taken_bytes_;
  if (looked_at_.empty()) return next_from_source();
  const uint8_t byte = looked_at_.front();
  looked_at_.erase(looked_at_.begin());
  return byte;
}

std::optional<uint8_t> LineReader::next_from_source() {
  if (offset_ > most_bytes_) {
    throw most_bytes_ == kMaxSecretBytes
        ? too_long_for_a_secret()
        : Error(ErrorKind::usage,
                "it is longer than the limit of " + format_binary_size(most_bytes_));
  }
  // A file is read in pieces, since every small file of a removal may come here.
  const size_t piece = source_.can_read_again() ? kPieceBytes : 1;
  if (offset_ % piece == 0 && !has_ended_)
    filled_ = source_.read_at(offset_, MutableByteView(piece_).first(piece), stop_);
  has_ended_ = has_ended_ || offset_ % piece >= filled_;
  return has_ended_ ? std::nullopt : std::optional(piece_[offset_++ % piece]);
}

std::optional<char16_t> LineReader::next_unit() {
  const std::optional<uint8_t> first = next_byte();
  if (taken_bytes_ == 1 && first >= 0xfe) mark_ = *first;
  if (!first || mark_ == 0) return first;
  const std::optional<uint8_t> second = next_byte();
  if (!second || (taken_bytes_ == 2 && (*first ^ *second) != 1)) throw wrong_encoding();
  return mark_ == 0xff ? *second << 8 | *first : *first << 8 | *second;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

std::vector<std::string_view> lines_of(const SecretBytes& bytes) {
  std::vector<std::string_view> lines;
  for (std::string_view text = text_of(bytes); !text.empty();) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    lines.push_back(line.substr(0, line.find_last_not_of(" \t") + 1));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return lines;
}

Error is_a_pdf(ErrorKind kind) {
  return {kind, "it is a PDF document, and no key file",
          "If it is a recovery sheet, open it, and type its key where the passphrase goes."};
}

void refuse_pdf(LineReader& reader) {
  if (reader.begins_with("%PDF-")) throw is_a_pdf(ErrorKind::usage);
}

}  // namespace warpseal
