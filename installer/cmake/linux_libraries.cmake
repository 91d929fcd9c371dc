# The system's own libraries.

set(WARPSEAL_LIBCRYPTO "" CACHE FILEPATH "A static OpenSSL 3 to link in place of the system's")

find_package(PkgConfig REQUIRED)
# A conda environment on the PATH would bring its headers for all the libraries below, too.
find_package(nlohmann_json 3.10 REQUIRED NO_SYSTEM_ENVIRONMENT_PATH)
find_package(CLI11 2.1 REQUIRED NO_SYSTEM_ENVIRONMENT_PATH)
find_package(fmt 9 REQUIRED NO_SYSTEM_ENVIRONMENT_PATH)
pkg_check_modules(CoreLibraries REQUIRED libcrypto>=3.0 libargon2 libarchive libzstd>=1.4 libisal)
# Static if possible: Debian 12 and Ubuntu 24.04 have different versions, and one .deb serves both.
find_library(WARPSEAL_UTF8PROC NAMES libutf8proc.a utf8proc REQUIRED)
# Static if possible, so that the programs start where FUSE is not installed.
find_library(WARPSEAL_FUSE NAMES libfuse3.a fuse3 REQUIRED)
link_either(${WARPSEAL_FUSE} ${WARPSEAL_FUSE})
find_library(WARPSEAL_ZXCVBN zxcvbn REQUIRED)

target_link_directories(warpseal_libraries INTERFACE ${CoreLibraries_LIBRARY_DIRS})
target_link_libraries(warpseal_libraries INTERFACE archive zstd ${WARPSEAL_UTF8PROC} ${WARPSEAL_ZXCVBN})

target_link_libraries(warpseal_static_libraries INTERFACE -l:libarchive.a -l:libutf8proc.a -l:libzstd.a)
# Drops libarchive's other formats, and with them its need for compression and XML libraries.
target_link_options(warpseal_static_libraries INTERFACE LINKER:--gc-sections)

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
