if(WIN32)
  # Debian's package of it brings the sources along.
  set(BUILD_GMOCK OFF CACHE BOOL "")
  add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL SYSTEM)
  set_target_properties(gtest gtest_main PROPERTIES COMPILE_WARNING_AS_ERROR OFF)
else()
  find_package(GTest REQUIRED)
endif()
include_directories("${PROJECT_SOURCE_DIR}")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(warpseal_test_support STATIC ${support_sources})
target_compile_definitions(warpseal_test_support PRIVATE WARPSEAL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(warpseal_test_support PUBLIC warpseal_bench warpseal_libraries GTest::gtest)

# tests/run builds these two, mostly under the sanitizers.
file(GLOB kernel_tests CONFIGURE_DEPENDS kernels/*.cpp)
add_executable(kernel_tests EXCLUDE_FROM_ALL ${kernel_tests})
target_link_libraries(kernel_tests PRIVATE warpseal_test_support GTest::gtest_main)
add_subdirectory(kernels/cuda)

file(GLOB_RECURSE core_tests CONFIGURE_DEPENDS core/*.cpp)
list(FILTER core_tests EXCLUDE REGEX "/core/${WARPSEAL_OTHER_SYSTEM}/[^/]*$")
add_executable(core_tests EXCLUDE_FROM_ALL ${core_tests})
target_link_libraries(core_tests PRIVATE warpseal_test_support GTest::gtest_main)
build_quickly(core_tests)
# Each system's system_faults.cpp stands between the product and these calls.
set(linux_calls open openat __openat_2 read write pread pwrite preadv pwritev fallocate ftruncate fsetxattr fstatfs
                close fsync syncfs sync_file_range mkdir mkdirat symlinkat link linkat rename renameat2 unlink unlinkat)
set(windows_calls NtCreateFile NtReadFile NtWriteFile NtSetInformationFile __imp_FlushFileBuffers
                  __imp_GetVolumeInformationByHandleW)
foreach(call IN LISTS ${WARPSEAL_SYSTEM}_calls)
  target_link_options(core_tests PRIVATE LINKER:--wrap=${call})
endforeach()

if(WARPSEAL_GUI AND NOT WIN32)
  find_package(Qt6 REQUIRED COMPONENTS DBus Test)
  add_executable(drag_source ui/programs/drag_source.cpp)
  target_link_libraries(drag_source PRIVATE Qt6::Widgets)

  file(GLOB ui_tests CONFIGURE_DEPENDS ui/*.cpp)
  add_executable(ui_tests ${ui_tests})
  target_link_libraries(ui_tests PRIVATE warpseal_ui warpseal_test_support Qt6::DBus Qt6::Test)
  target_link_options(ui_tests PRIVATE LINKER:--wrap=getrlimit) # For archive_test.cpp.
  build_quickly(ui_tests)
  add_dependencies(ui_tests drag_source warpseal-gui)
endif()
