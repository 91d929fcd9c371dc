# The libraries that the core uses, as the target `warpseal_libraries`.

set(WARPSEAL_LIBCRYPTO "" CACHE FILEPATH "A static OpenSSL 3 to link in place of the system's")
set(WARPSEAL_ARGON2_SOURCES "" CACHE PATH "The reference Argon2, to build with SIMD in place of the system's")

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)
pkg_check_modules(CoreLibraries REQUIRED libcrypto>=3.0 libargon2 libarchive libzstd>=1.4 libisal)
# Static if possible: Debian 12 and Ubuntu 24.04 have different versions, and one .deb serves both.
find_library(WARPSEAL_UTF8PROC NAMES libutf8proc.a utf8proc REQUIRED)
find_library(WARPSEAL_ZXCVBN zxcvbn REQUIRED)
find_file(WARPSEAL_WORD_LIST wordlist_en_eff.txt REQUIRED
          PATHS /usr/lib/python3/dist-packages/diceware/wordlists DOC "The EFF's long word list")

add_library(warpseal_libraries INTERFACE)
target_link_directories(warpseal_libraries INTERFACE ${CoreLibraries_LIBRARY_DIRS})
target_link_libraries(warpseal_libraries INTERFACE archive zstd ${WARPSEAL_UTF8PROC} ${WARPSEAL_ZXCVBN})

# The same as static archives, for a command line that needs only glibc and the C++ runtime.
add_library(warpseal_static_libraries INTERFACE)
target_link_libraries(warpseal_static_libraries INTERFACE -l:libarchive.a -l:libutf8proc.a -l:libzstd.a)
# Drops libarchive's other formats, and with them its need for compression and XML libraries.
target_link_options(warpseal_static_libraries INTERFACE LINKER:--gc-sections)

function(link_either dynamic static)
  target_link_libraries(warpseal_libraries INTERFACE ${dynamic})
  target_link_libraries(warpseal_static_libraries INTERFACE ${static})
endfunction()

link_either(isal isal)

if(WARPSEAL_LIBCRYPTO)
  foreach(target warpseal_libraries warpseal_static_libraries)
    target_link_libraries(${target} INTERFACE "${WARPSEAL_LIBCRYPTO}" ${CMAKE_DL_LIBS})
    target_link_libraries(${target} INTERFACE $<TARGET_OBJECTS:warpseal_openssl_start>)
    # Qt's plugins may load the system's OpenSSL, which must not find ours in its place.
    target_link_options(${target} INTERFACE LINKER:--exclude-libs,libcrypto.a)
  endforeach()
else()
  link_either(crypto -l:libcrypto.a)
endif()
add_library(warpseal_openssl_start OBJECT installer/libraries/openssl_start.cpp)

if(WARPSEAL_ARGON2_SOURCES AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  enable_language(C)
  set(sources argon2.c core.c encoding.c thread.c blake2/blake2b.c)
  list(TRANSFORM sources PREPEND "${WARPSEAL_ARGON2_SOURCES}/src/")
  add_library(warpseal_argon2 STATIC ${sources} installer/libraries/argon2_dispatch.cpp)
  set(argon2_targets warpseal_argon2)
  foreach(set sse2 avx2 avx512f)
    add_library(warpseal_argon2_${set} OBJECT "${WARPSEAL_ARGON2_SOURCES}/src/opt.c")
    target_compile_options(warpseal_argon2_${set} PRIVATE -m${set} -Dfill_segment=fill_segment_${set})
    target_sources(warpseal_argon2 PRIVATE $<TARGET_OBJECTS:warpseal_argon2_${set}>)
    list(APPEND argon2_targets warpseal_argon2_${set})
  endforeach()
  foreach(target IN LISTS argon2_targets)
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF COMPILE_WARNING_AS_ERROR OFF)
    target_include_directories(${target} PRIVATE "${WARPSEAL_ARGON2_SOURCES}/include")
    target_compile_options(${target} PRIVATE -O3 ${hardening_flags})
  endforeach()
  link_either(warpseal_argon2 warpseal_argon2)
else()
  link_either(argon2 -l:libargon2.a)
endif()
