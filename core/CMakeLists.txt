# A folder is a target. It sees its own headers and those of the targets that it names, and no
# others, so an include against the arrows fails to build.
function(add_room name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(${absent_sources})\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "/platform/${WARPSEAL_OTHER_SYSTEM}/[^/]*$")
  add_library(warpseal_${name} STATIC ${sources})
  expose_folder(warpseal_${name} core/${name})
  target_link_libraries(warpseal_${name} PUBLIC ${ARGN})
  target_include_directories(warpseal_${name} SYSTEM PRIVATE ${CoreLibraries_INCLUDE_DIRS})
endfunction()

if(WARPSEAL_HAS_CUDA)
  set(absent_sources "trash|cuda_absent")
else()
  set(absent_sources "trash|cuda_(context|device|driver)")
endif()

# A program adds `warpseal_libraries` itself, so that it can choose static copies instead.
add_room(base Threads::Threads fmt::fmt-header-only)
add_room(platform warpseal_base ${CMAKE_DL_LIBS})
add_room(engine warpseal_platform warpseal_kernels)
add_room(container warpseal_engine)
add_room(archive warpseal_container)
add_room(files warpseal_archive)
add_room(jobs warpseal_files)
add_room(bench warpseal_jobs nlohmann_json::nlohmann_json)
build_quickly(warpseal_jobs)
build_quickly(warpseal_bench)

expose_folder(warpseal_engine kernels)
if(WARPSEAL_HAS_CUDA)
  target_include_directories(warpseal_engine SYSTEM PRIVATE "${WARPSEAL_CUDA_HEADERS}")
endif()
target_compile_definitions(warpseal_platform PRIVATE WARPSEAL_VERSION="${PROJECT_VERSION}")
if(WIN32) # For platform/windows/path_text.cpp.
  target_link_options(warpseal_platform INTERFACE LINKER:--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
endif()

# Only the window uses these two, so the command line need not link GIO and zxcvbn.
if(WARPSEAL_GUI)
  add_library(warpseal_trash STATIC platform/${WARPSEAL_SYSTEM}/trash.cpp)
  target_link_libraries(warpseal_trash PRIVATE warpseal_platform)
  if(NOT WIN32)
    pkg_check_modules(Gio REQUIRED IMPORTED_TARGET gio-2.0)
    target_link_libraries(warpseal_trash PRIVATE PkgConfig::Gio)
  endif()
endif()
# Each of these needs a library that some programs do not link.
set_source_files_properties(jobs/strength.cpp platform/linux/mount.cpp platform/linux/fuse_replies.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
file(READ "${WARPSEAL_WORD_LIST}" word_list)
string(REGEX REPLACE "[1-6]+\t([a-z-]+)" "\"\\1\"," word_list "${word_list}")
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/eff_words.inc" CONTENT "${word_list}")

# Its byte loops are a fair contestant only when they are unrolled.
set_source_files_properties(bench/portable_cipher.cpp
                            PROPERTIES COMPILE_DEFINITIONS WARPSEAL_UNROLL_ON_HOST
                                       COMPILE_OPTIONS $<IF:$<CONFIG:Release>,-O2,-O1>
                                       SKIP_UNITY_BUILD_INCLUSION ON)

# Under the sanitizers, GCC 12 warns wrongly about its own <regex>.
if(WARPSEAL_SANITIZE)
  target_compile_options(warpseal_files PRIVATE -Wno-maybe-uninitialized)
endif()
