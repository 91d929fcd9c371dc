# The page that opens and makes .wseal files in a browser, as one HTML file.

set(tools "${PROJECT_SOURCE_DIR}/build/tools")
find_program(WARPSEAL_WASM_CLANG clang REQUIRED DOC "A clang with lld and wasi-libc")
find_program(WARPSEAL_ESBUILD esbuild REQUIRED)
find_program(WARPSEAL_PAGE_PYTHON python3 REQUIRED)
find_path(WARPSEAL_PAGE_ARGON2 src/ref.c HINTS "${WARPSEAL_ARGON2_SOURCES}" "${tools}/argon2"
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC "The reference Argon2's sources")
find_path(WARPSEAL_PAGE_ZSTD zstd.c HINTS "${tools}/zstd" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
          DOC "A folder with Zstandard's single-file zstd.c and its LICENSE")
if(NOT WARPSEAL_PAGE_ARGON2 OR NOT WARPSEAL_PAGE_ZSTD)
  message(FATAL_ERROR "The web page needs the sources of Argon2 and Zstandard. Run `installer/setup sources`, "
                      "or name their folders in WARPSEAL_PAGE_ARGON2 and WARPSEAL_PAGE_ZSTD.")
endif()

function(add_wasm name)
  cmake_parse_arguments(PARSE_ARGV 1 wasm "" "" "SOURCES;OPTIONS;EXPORTS")
  list(TRANSFORM wasm_EXPORTS PREPEND -Wl,--export=)
  # With the stack first, an overflow traps where it would otherwise overwrite data.
  add_custom_command(OUTPUT ${name}.wasm DEPENDS ${wasm_SOURCES} VERBATIM
                     COMMAND "${WARPSEAL_WASM_CLANG}" --target=wasm32-wasi -mexec-model=reactor -O2 -flto
                             -mbulk-memory -w -nodefaultlibs ${wasm_OPTIONS} ${wasm_SOURCES} -lc -o ${name}.wasm
                             -Wl,--stack-first,--strip-all,--export=malloc ${wasm_EXPORTS})
endfunction()

set(argon2 argon2.c encoding.c ref.c blake2/blake2b.c)
list(TRANSFORM argon2 PREPEND "${WARPSEAL_PAGE_ARGON2}/src/")
add_wasm(argon2 SOURCES ${argon2} "${CMAKE_CURRENT_SOURCE_DIR}/worker/argon2.c" EXPORTS derive_key
         OPTIONS -DARGON2_NO_THREADS "-I${WARPSEAL_PAGE_ARGON2}/include" "-I${WARPSEAL_PAGE_ARGON2}/src")
# Only the decompressor is linked. Leaving out the larger compressors just shortens the build, and
# __EMSCRIPTEN__ is the one switch that takes the threads out of the single file.
set(unused DFAST GREEDY LAZY LAZY2 BTLAZY2 BTOPT BTULTRA)
list(TRANSFORM unused REPLACE ".+" "-DZSTD_EXCLUDE_\\0_BLOCK_COMPRESSOR")
add_wasm(zstd SOURCES "${WARPSEAL_PAGE_ZSTD}/zstd.c" OPTIONS -D__EMSCRIPTEN__ ${unused}
         EXPORTS ZSTD_decompress ZSTD_findFrameCompressedSize ZSTD_getFrameHeader)

set(page "${PROJECT_BINARY_DIR}/share/warpseal/open-wseal.html")
set(icon "${PROJECT_SOURCE_DIR}/resources/icons/warpseal.svg")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.js *.html *.css)
file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/translations/page_*.ts")
add_custom_command(OUTPUT "${page}" notices.txt VERBATIM
                   DEPENDS assemble.py translations.py notices.txt.in ${sources} ${translations} "${icon}"
                           argon2.wasm zstd.wasm
                   COMMAND "${WARPSEAL_PAGE_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/assemble.py"
                           --esbuild "${WARPSEAL_ESBUILD}" --version ${PROJECT_VERSION} --icon "${icon}"
                           --zstd-licence "${WARPSEAL_PAGE_ZSTD}/LICENSE" --output "${page}")
add_custom_target(warpseal_page ALL DEPENDS "${page}")
