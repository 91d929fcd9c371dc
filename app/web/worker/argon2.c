// The reference Argon2, with all the memory that WebAssembly can address. By itself it takes less
// than 2 GiB on a 32-bit machine, as does malloc, and Warpseal opens files that ask for more.
#include <argon2.h>

#undef ARGON2_MAX_MEMORY
#define ARGON2_MAX_MEMORY (UINT32_MAX / 1024)

#include "core.c"

enum { kPageBytes = 65536, kKeyBytes = 32, kSaltBytes = 16 };

static int take_memory(uint8_t** memory, size_t bytes) {
  const size_t first_page = __builtin_wasm_memory_grow(0, bytes / kPageBytes + 1);
  *memory = first_page == SIZE_MAX ? NULL : (uint8_t*)(first_page * kPageBytes);
  return 0;
}

// WebAssembly cannot give memory back. The page ends the worker instead.
static void keep_memory(uint8_t* memory, size_t bytes) {}

int derive_key(uint8_t* key, uint8_t* text, uint32_t text_bytes, uint8_t* salt, uint32_t memory_kib,
               uint32_t passes, uint32_t lanes) {
  argon2_context context = {.out = key,
                            .outlen = kKeyBytes,
                            .pwd = text,
                            .pwdlen = text_bytes,
                            .salt = salt,
                            .saltlen = kSaltBytes,
                            .t_cost = passes,
                            .m_cost = memory_kib,
                            .lanes = lanes,
                            .threads = 1,
                            .version = ARGON2_VERSION_13,
                            .allocate_cbk = take_memory,
                            .free_cbk = keep_memory};
  return argon2id_ctx(&context);
}
