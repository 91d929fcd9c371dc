#include "core/jobs/secrets.h"

#include <utf8proc.h>

#include <array>

#include "core/base/error.h"
#include "core/files/file_source.h"
#include "core/io/open_output.h"

namespace warpseal {
namespace {

constexpr size_t kMaxSecretFileBytes = 64 * kKiB;

Error wrong_encoding() {
  return {ErrorKind::usage, "its encoding is neither UTF-8 nor UTF-16 with a byte-order mark",
          "Save the file as UTF-8."};
}

/// Decodes a byte at a time, so that it never takes more of a pipe than it needs.
class CharacterReader {
 public:
  CharacterReader(const std::filesystem::path& path, std::stop_token stop)
      : source_(path), stop_(std::move(stop)) {}

  /// The next character, past any byte-order mark, or nothing at the end.
  std::optional<utf8proc_int32_t> next() {
    const std::optional<uint8_t> first = next_byte();
    if (!first) return {};
    if (offset_ == 1 && *first >= 0xfe) {
      encoding_ = *first == 0xff ? Encoding::utf16_little : Encoding::utf16_big;
      if (utf16_unit(*first) != kByteOrderMark) throw wrong_encoding();
      return next();
    }
    const bool is_first = offset_ == 1;
    const utf8proc_int32_t code = encoding_ == Encoding::utf8 ? utf8(*first) : utf16(*first);
    if (code == 0) throw wrong_encoding();  // UTF-16 without its mark, or UTF-32.
    return is_first && code == kByteOrderMark ? next() : code;
  }

 private:
  enum class Encoding { utf8, utf16_little, utf16_big };
  static constexpr utf8proc_int32_t kByteOrderMark = 0xfeff;

  std::optional<uint8_t> next_byte() {
    if (offset_ > kMaxSecretFileBytes) {
      throw Error(ErrorKind::usage, "it is too long to hold a passphrase or a key",
                  "Check that this is the right file.");
    }
    uint8_t byte = 0;
    if (source_.read_at(offset_, {&byte, 1}, stop_) == 0) return {};
    ++offset_;
    return byte;
  }

  uint8_t continuation_byte() {
    const std::optional<uint8_t> byte = next_byte();
    if (!byte) throw wrong_encoding();
    return *byte;
  }

  utf8proc_int32_t utf8(uint8_t first) {
    std::array<uint8_t, 4> bytes{first};
    const int8_t length = utf8proc_utf8class[first];
    for (int i = 1; i < length; ++i) bytes.at(static_cast<size_t>(i)) = continuation_byte();
    utf8proc_int32_t code = 0;
    if (utf8proc_iterate(bytes.data(), length, &code) <= 0) throw wrong_encoding();
    return code;
  }

  utf8proc_int32_t utf16_unit(uint8_t first) {
    const uint8_t second = continuation_byte();
    return encoding_ == Encoding::utf16_little ? second << 8 | first : first << 8 | second;
  }

  utf8proc_int32_t utf16(uint8_t first) {
    const utf8proc_int32_t unit = utf16_unit(first);
    if ((unit & 0xf800) != 0xd800) return unit;
    const utf8proc_int32_t trail = unit < 0xdc00 ? utf16_unit(continuation_byte()) : 0;
    if ((trail & 0xfc00) != 0xdc00) throw wrong_encoding();
    return 0x10000 + ((unit & 0x3ff) << 10 | (trail & 0x3ff));
  }

  FileSource source_;
  std::stop_token stop_;
  uint64_t offset_ = 0;
  Encoding encoding_ = Encoding::utf8;
};

enum class Extent { first_line, whole_file };

SecretBytes read_as_utf8(const std::filesystem::path& path, Extent extent,
                         const std::stop_token& stop) {
  CharacterReader reader(path, stop);
  SecretBytes text;
  while (const std::optional<utf8proc_int32_t> code = reader.next()) {
    if (extent == Extent::first_line && *code == '\n') break;
    std::array<uint8_t, 4> bytes{};
    const auto length = static_cast<size_t>(utf8proc_encode_char(*code, bytes.data()));
    append(text, ByteView(bytes).first(length));
  }
  while (!text.empty() && text.back() == '\r') text.pop_back();
  return text;
}

}  // namespace

Passphrase read_passphrase_file(const std::filesystem::path& path, const std::stop_token& stop) {
  try {
    const SecretBytes line = read_as_utf8(path, Extent::first_line, stop);
    if (line.empty()) {
      throw Error(ErrorKind::usage, "the passphrase is empty", "Put it on the file's first line.");
    }
    return Passphrase(line);
  } catch (const Error& error) {
    throw error.about(path);
  }
}

RecoveryKey read_key_file(const std::filesystem::path& path, const std::stop_token& stop) {
  try {
    return RecoveryKey::parse(read_as_utf8(path, Extent::whole_file, stop));
  } catch (const Error& error) {
    throw error.about(path);
  }
}

void write_key_file(const RecoveryKey& key, const std::filesystem::path& path, bool replace,
                    const std::stop_token& stop) {
  SecretBytes text =
      secret_copy(bytes_of("# Warpseal recovery key. It opens files without their passphrase: keep "
                           "it apart from them.\n"));
  append(text, key.text());
  text.push_back('\n');
  const std::unique_ptr<Sink> sink = open_output(path, {.replace = replace}, stop);
  sink->write_at(0, text, {});
  sink->commit(text.size(), {});
}

}  // namespace warpseal
