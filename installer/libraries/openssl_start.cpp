// An OpenSSL that we bring must not read its configuration from the folder that it was built in.
#include <openssl/crypto.h>

[[maybe_unused]] static const int kOpenSslStatus =
    OPENSSL_init_crypto(OPENSSL_INIT_NO_LOAD_CONFIG, nullptr);
