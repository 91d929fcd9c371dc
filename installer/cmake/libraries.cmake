# The libraries that the core uses, as the target `warpseal_libraries`.

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(fmt 9 REQUIRED)
pkg_check_modules(CoreLibraries REQUIRED IMPORTED_TARGET libcrypto>=3.0 libargon2 libarchive)
# Static if possible: Debian 12 and Ubuntu 24.04 have different versions, and one .deb serves both.
find_library(WARPSEAL_UTF8PROC NAMES libutf8proc.a utf8proc REQUIRED)
find_library(WARPSEAL_ZXCVBN zxcvbn REQUIRED)
find_file(WARPSEAL_WORD_LIST wordlist_en_eff.txt REQUIRED
          PATHS /usr/lib/python3/dist-packages/diceware/wordlists DOC "The EFF's long word list")

add_library(warpseal_libraries INTERFACE)
target_link_libraries(warpseal_libraries INTERFACE PkgConfig::CoreLibraries ${WARPSEAL_UTF8PROC}
                                                   ${WARPSEAL_ZXCVBN})

# The same as static archives, for a command line that needs only glibc and the C++ runtime.
add_library(warpseal_static_libraries INTERFACE)
target_link_libraries(warpseal_static_libraries INTERFACE -l:libarchive.a -l:libargon2.a -l:libutf8proc.a
                                                          -l:libcrypto.a)
# Drops libarchive's other formats, and with them its need for compression and XML libraries.
target_link_options(warpseal_static_libraries INTERFACE LINKER:--gc-sections)
