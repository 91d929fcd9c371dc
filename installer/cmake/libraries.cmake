# The libraries that the core uses, as the target `warpseal_libraries`.

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
pkg_check_modules(CoreLibraries REQUIRED IMPORTED_TARGET libcrypto>=3.0 libargon2 libutf8proc)

add_library(warpseal_libraries INTERFACE)
target_link_libraries(warpseal_libraries INTERFACE PkgConfig::CoreLibraries)
