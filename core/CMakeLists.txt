file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(WARPSEAL_HAS_CUDA)
  list(FILTER sources EXCLUDE REGEX "/cuda_absent\\.cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "/cuda_(device|error)\\.cpp$")
endif()

# A program adds `warpseal_libraries` itself, so that it can choose static copies instead.
add_library(warpseal_core STATIC ${sources})
# Its byte loops are a fair contestant only when they are unrolled.
set_source_files_properties(bench/portable_cipher.cpp
                            PROPERTIES COMPILE_DEFINITIONS WARPSEAL_UNROLL_ON_HOST
                                       SKIP_UNITY_BUILD_INCLUSION ON)
# Only the window uses this, so it stays an object of its own that the command line need not link.
set_source_files_properties(keys/strength.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
file(READ "${WARPSEAL_WORD_LIST}" word_list)
string(REGEX REPLACE "[1-6]+\t([a-z-]+)" "\"\\1\"," word_list "${word_list}")
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/eff_words.inc" CONTENT "${word_list}")
target_compile_definitions(warpseal_core PRIVATE WARPSEAL_VERSION="${PROJECT_VERSION}")
target_include_directories(warpseal_core SYSTEM PRIVATE ${CoreLibraries_INCLUDE_DIRS})
target_link_libraries(warpseal_core PUBLIC warpseal_kernels Threads::Threads ${CMAKE_DL_LIBS}
                                           nlohmann_json::nlohmann_json fmt::fmt-header-only)
if(WARPSEAL_HAS_CUDA)
  target_include_directories(warpseal_core SYSTEM PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
endif()
