# Language level, warnings, hardening and sanitizers.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "How many sources are compiled together")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
# GCC 12 warns falsely inside the standard library at -O3, which gains nothing here.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

include(CheckPIESupported)
check_pie_supported()
include(GNUInstallDirs)

set(cxx_flags -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wnon-virtual-dtor -Wformat=2
              -D_GLIBCXX_ASSERTIONS)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Both are false alarms: GCC bug 105329, and a unity build's view of .cpp files as headers.
  list(APPEND cxx_flags -Wno-restrict -Wno-subobject-linkage)
endif()
set(hardening_flags -fstack-protector-strong)
if(WIN32)
  add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX _POSIX_THREAD_SAFE_FUNCTIONS)
  # GCC counts on a stack that is aligned for AVX, and on Windows does not make it so (bug 54412).
  add_compile_options($<$<COMPILE_LANGUAGE:C,CXX>:-Wa,-muse-unaligned-vector-move>)
  # Here GCC 12.2's semaphore can miss its wake-up (bug 106183). A stop token that sees none spins.
  list(APPEND cxx_flags -D_GLIBCXX_SEMAPHORE --include=stop_token)
  add_link_options(-static -fstack-protector-strong LINKER:--no-insert-timestamp)
else()
  list(APPEND hardening_flags -fstack-clash-protection)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    list(APPEND hardening_flags -fcf-protection)
  endif()
  add_link_options(LINKER:-z,relro,-z,now,-z,noexecstack,--as-needed)
endif()

if(WARPSEAL_SANITIZE)
  list(APPEND cxx_flags -O1 -g1 -fsanitize=${WARPSEAL_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${WARPSEAL_SANITIZE})
else()
  list(APPEND cxx_flags ${hardening_flags})
  if(NOT WIN32)
    # The sections let a static link drop what it never calls, and the libraries that only that needs.
    list(APPEND cxx_flags -ffunction-sections -fdata-sections)
  endif()
  if(NOT CMAKE_BUILD_TYPE MATCHES "Debug|None" AND NOT CMAKE_CXX_FLAGS MATCHES "FORTIFY")
    list(APPEND cxx_flags -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=3)
  endif()
endif()
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${cxx_flags}>")

# For code that steers the work and does none of it. It takes longer to optimise than to run.
function(build_quickly target)
  if(WARPSEAL_SANITIZE)
    target_compile_options(${target} PRIVATE -O0)
  else()
    # At this level GCC 12 warns wrongly about std::stop_source.
    target_compile_options(${target} PRIVATE "$<$<CONFIG:Release>:-Os;-Wno-maybe-uninitialized>")
  endif()
endfunction()

# Lets `target`, and whatever links it, include this one folder by its path from the root.
function(expose_folder target folder)
  set(view "${PROJECT_BINARY_DIR}/views/${target}")
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY "${view}/${parent}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${view}/${folder}" SYMBOLIC)
  target_include_directories(${target} PUBLIC "${view}")
endfunction()
