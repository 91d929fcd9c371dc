#include "core/jobs/line_reader.h"

#include <utf8proc.h>

#include <codecvt>

#include "core/base/text.h"
#include "core/jobs/key_messages.h"

namespace warpseal {
SecretBytes LineReader::next(bool is_strict) {
  if (std::exchange(is_at_start_, false) && (begins_with("\xff\xfe") || begins_with("\xfe\xff"))) {
    utf16_mark_ = {next_byte().value(), next_byte().value()};
  }
  SecretBytes line;
  while (append_character(line) && line.back() != '\n') {
    // UTF-16 without its mark has zeros, and so has UTF-32.
    if (is_strict && line.back() == 0) throw Error(msg::wrong_encoding);
  }
  if (is_strict && !is_utf8(text_of(line))) throw Error(msg::wrong_encoding);
  if (text_of(line).starts_with("\xef\xbb\xbf")) line.erase(line.begin(), line.begin() + 3);
  while (!line.empty() && (line.back() == '\n' || line.back() == '\r')) line.pop_back();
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
  if (looked_at_.empty()) return next_from_source();
  const uint8_t byte = looked_at_.front();
  looked_at_.erase(looked_at_.begin());
  return byte;
}

std::optional<uint8_t> LineReader::next_from_source() {
  if (offset_ > most_bytes_) {
    throw most_bytes_ == kMaxSecretBytes
        ? Error(msg::secret_too_long)
        : Error(msg::text_too_long, format_binary_size(most_bytes_));
  }
  // A file is read in pieces for speed, since a removal may check every small file here.
  const size_t piece = source_.can_read_again() ? kPieceBytes : 1;
  if (offset_ % piece == 0 && !has_ended_)
    filled_ = source_.read_at(offset_, MutableByteView(piece_).first(piece), stop_);
  has_ended_ = has_ended_ || offset_ % piece >= filled_;
  return has_ended_ ? std::nullopt : std::optional(piece_[offset_++ % piece]);
}

// The decoder gets a byte at a time, so that no more of a pipe is taken than the line has.
bool LineReader::append_character(SecretBytes& line) {
  SecretBytes encoded = utf16_mark_;
  while (const std::optional<uint8_t> byte = next_byte()) {
    if (utf16_mark_.empty()) {
      line.push_back(*byte);
      return true;
    }
    encoded.push_back(*byte);
    const std::string_view input = text_of(encoded);
    std::mbstate_t state{};
    const char* taken = nullptr;
    char32_t character = 0;
    char32_t* made = nullptr;
    std::codecvt_utf16<char32_t, 0x10ffff, std::consume_header>().in(
        state, input.begin(), input.end(), taken, &character, &character + 1, made);
    if (made == &character && encoded.size() == utf16_mark_.size() + 4) break;
    if (made == &character) continue;
    SecretBytes utf8(4);
    utf8.resize(static_cast<size_t>(
        utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), utf8.data())));
    append(line, utf8);
    return true;
  }
  if (encoded != utf16_mark_) throw Error(msg::wrong_encoding);
  return false;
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

void refuse_pdf(LineReader& reader) {
  if (reader.begins_with("%PDF-")) throw Error(msg::is_pdf);
}

}  // namespace warpseal
