#pragma once

#include "core/files/file_source.h"
#include "core/jobs/secrets.h"

namespace warpseal {

/// A `LineReader` reads text as editors save it, into memory that is wiped. It never takes more of
/// a pipe than it needs.
class LineReader {
 public:
  LineReader(File file, std::stop_token stop, uint64_t most_bytes = kMaxSecretBytes)
      : source_(std::move(file)), stop_(std::move(stop)), most_bytes_(most_bytes) {}

  /// Returns the next line as UTF-8, without its ending. If `is_strict`, it throws on a line that
  /// is not text.
  SecretBytes next(bool is_strict = true);
  /// Returns whether the input begins with `start`. Call it only before any line has been read.
  bool begins_with(std::string_view start);
  /// Returns the whole input as it is, without decoding it.
  SecretBytes bytes();
  /// Returns all remaining lines, each with a line feed.
  SecretBytes rest();

  [[nodiscard]] bool is_file() const { return source_.can_read_again(); }
  [[nodiscard]] bool has_ended() const { return has_ended_ && looked_at_.empty(); }
  [[nodiscard]] bool has_more_within(int milliseconds) const {
    return !has_ended() &&
           (is_file() || !looked_at_.empty() || source_.file().has_input_within(milliseconds));
  }

 private:
  static constexpr size_t kPieceBytes = 256;

  std::optional<uint8_t> next_byte();
  std::optional<uint8_t> next_from_source();
  /// Adds a byte of UTF-8, or a character of UTF-16 as UTF-8. Returns false at the end.
  bool append_character(SecretBytes& line);

  FileSource source_;
  std::stop_token stop_;
  uint64_t most_bytes_;
  SecretBytes piece_ = SecretBytes(kPieceBytes);
  SecretBytes looked_at_;  // Read by `begins_with`, and not yet consumed.
  bool is_at_start_ = true;
  size_t filled_ = 0;
  uint64_t offset_ = 0;
  SecretBytes utf16_mark_;  // Empty for UTF-8.
  bool has_ended_ = false;
};

std::string_view trimmed(std::string_view text);
/// Splits text into lines, and drops trailing white space, which editors leave and tar drops too.
std::vector<std::string_view> lines_of(const SecretBytes& bytes);

/// Throws if the input is a PDF. Call it before any line has been read.
void refuse_pdf(LineReader& reader);

}  // namespace warpseal
