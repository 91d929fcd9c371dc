# Finds nvcc, preferring the one that installer/setup fetched. Sets WARPSEAL_HAS_CUDA.
# find_package(CUDAToolkit) is avoided because it fails on NVIDIA's wheels.

set(WARPSEAL_HAS_CUDA OFF)
if(NOT WARPSEAL_CUDA)
  return()
endif()

set(fetched_nvcc "${PROJECT_SOURCE_DIR}/build/tools/cuda/nvidia/cu13/bin/nvcc")
if(SKBUILD)
  # pip has fetched one for this build, as pyproject.toml asks.
  find_package(Python REQUIRED COMPONENTS Interpreter)
  execute_process(COMMAND "${Python_EXECUTABLE}" -c "import nvidia.cu13 as toolkit; print(toolkit.__path__[0])"
                  OUTPUT_VARIABLE toolkit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  set(fetched_nvcc "${toolkit}/bin/nvcc")
endif()
if(NOT DEFINED CMAKE_CUDA_COMPILER AND NOT DEFINED ENV{CUDACXX} AND EXISTS "${fetched_nvcc}")
  set(CMAKE_CUDA_COMPILER "${fetched_nvcc}" CACHE FILEPATH "The CUDA compiler")
endif()
include(CheckLanguage)
check_language(CUDA)
if(NOT CMAKE_CUDA_COMPILER)
  message(STATUS "No CUDA toolkit: Warpseal will use the CPU only")
  return()
endif()

if(NOT CMAKE_CUDA_ARCHITECTURES AND "$ENV{CUDAARCHS}" STREQUAL "")
  # Machine code for each supported card that this nvcc knows, and PTX of the newest for later ones.
  execute_process(COMMAND "${CMAKE_CUDA_COMPILER}" --list-gpu-code OUTPUT_VARIABLE known_cards)
  set(architectures "")
  foreach(card 75 80 86 89 90 100 120)
    if(known_cards MATCHES "sm_${card}\n")
      list(APPEND architectures ${card}-real)
      set(newest_card ${card})
    endif()
  endforeach()
  set(CMAKE_CUDA_ARCHITECTURES ${architectures} ${newest_card}-virtual)
endif()

set(CMAKE_CUDA_STANDARD 17)
set(CMAKE_CUDA_RUNTIME_LIBRARY Static)
enable_language(CUDA)
set(WARPSEAL_HAS_CUDA ON)
message(STATUS "CUDA ${CMAKE_CUDA_COMPILER_VERSION} for ${CMAKE_CUDA_ARCHITECTURES}")

list(JOIN hardening_flags "," host_flags)
add_compile_options("$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-Wall,-Wextra,${host_flags}>")
