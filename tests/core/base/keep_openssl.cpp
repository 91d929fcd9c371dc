#include <openssl/crypto.h>
#include <openssl/rand.h>

namespace warpseal::test {
namespace {

/// A derivation's thread may outlive its test. The programs end without exit handlers instead.
[[gnu::constructor(101)]] void keep_openssl_to_the_end() {
  OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
  // Made later, the generators would lie in the secure heap, where LeakSanitizer does not look.
  unsigned char byte = 0;
  RAND_bytes(&byte, 1);
  RAND_priv_bytes(&byte, 1);
}

}  // namespace
}  // namespace warpseal::test
