// Files of private keys, and what people give in their place.
#include "core/container/magic.h"
#include "core/jobs/job.h"
#include "core/jobs/key_messages.h"
#include "core/jobs/line_reader.h"

namespace warpseal {
namespace {

constexpr std::string_view kPuttyHeading = "PuTTY-User-Key-File-";

bool has_any_case(std::string_view text, std::string_view capitals) {
  const auto is_same = [](char one, char capital) {
    return std::toupper(static_cast<uint8_t>(one)) == capital;
  };
  return std::search(text.begin(), text.end(), capitals.begin(), capitals.end(), is_same) !=
         text.end();
}

Error why_no_identity(std::string_view text) {
  if (text.starts_with(kPuttyHeading)) {
    return {msg::putty_key};
  }
  if (has_any_case(text, "WSEAL-KEY-")) return {msg::recovery_key_as_identity};
  return is_public_key(trimmed(text)) ? msg::public_key_as_identity : msg::no_private_key;
}

}  // namespace

bool is_private_key(std::string_view text) {
  return has_any_case(text, "AGE-SECRET-KEY-") || has_any_case(text, "AGE-PLUGIN-") ||
         text.find("PRIVATE KEY-----") != std::string_view::npos || text.starts_with(kPuttyHeading);
}

Identity read_identity_file(const std::filesystem::path& path, const std::stop_token& stop) {
  return with_name_in_errors(path, [&] {
    LineReader reader(open_secret_file(path, msg::the_private_key_file), stop);
    refuse_pdf(reader);
    if (reader.begins_with("age-encryption") || reader.begins_with(text_of(kMagic)))
      return Identity(reader.bytes(), path.string());
    const SecretBytes whole = reader.rest();
    SecretBytes text;
    for (const std::string_view line : lines_of(whole)) {
      // PEM's headers end at an empty line, but editors add others.
      if (trimmed(line).empty() && text_of(text).find("DEK-Info:") == std::string_view::npos)
        continue;
      append(text, bytes_of(trimmed(line)));
      text.push_back('\n');
    }
    Identity identity(text, path.string());
    const bool is_usable = identity.is_protected() || (is_private_key(text_of(text)) &&
                                                       !text_of(text).starts_with(kPuttyHeading));
    if (!is_usable) throw why_no_identity(text_of(text));
    return identity;
  });
}

}  // namespace warpseal
