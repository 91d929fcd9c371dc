#include <zxcvbn.h>

#include <algorithm>
#include <iterator>

#include "core/base/crypto.h"
#include "core/jobs/secrets.h"

namespace warpseal {
namespace {

// The Electronic Frontier Foundation's list, under CC BY 3.0 US.
constexpr const char* kEffWords[] = {
#include "eff_words.inc"
};
static_assert(std::size(kEffWords) == 7776);

}  // namespace

double estimate_bits(ByteView utf8) {
  // zxcvbn slows down sharply with length, and 100 bytes are enough to judge by.
  SecretBytes text = secret_copy(utf8.first(std::min<size_t>(utf8.size(), 100)));
  text.push_back(0);
  return ZxcvbnMatch(text_of(text).data(), nullptr, nullptr);
}

SecretBytes generate_passphrase() {
  SecretBytes text;
  for (int word = 0; word < 7; ++word) {
    if (word > 0) text.push_back('-');
    append(text, bytes_of(kEffWords[random_below(std::size(kEffWords))]));
  }
  return text;
}

}  // namespace warpseal
