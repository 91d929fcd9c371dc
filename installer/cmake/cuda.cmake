# Finds nvcc, preferring the one that installer/setup fetched. Sets WARPSEAL_HAS_CUDA.
# nvcc makes only the card's code, which is the same for every system. So it is no language of the
# project's, and always runs with this machine's own g++.

set(WARPSEAL_HAS_CUDA OFF)
if(NOT WARPSEAL_CUDA)
  return()
endif()

set(fetched_toolkit "${PROJECT_SOURCE_DIR}/build/tools/cuda/nvidia/cu13")
if(SKBUILD)
  # pip has fetched one for this build, as pyproject.toml asks.
  find_package(Python REQUIRED COMPONENTS Interpreter)
  execute_process(COMMAND "${Python_EXECUTABLE}" -c "import nvidia.cu13 as toolkit; print(toolkit.__path__[0])"
                  OUTPUT_VARIABLE fetched_toolkit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  find_program(WARPSEAL_CUDA12_PTXAS ptxas PATHS "${fetched_toolkit}/../cuda_nvcc/bin" NO_DEFAULT_PATH)
endif()
if(NOT DEFINED CMAKE_CUDA_COMPILER AND DEFINED ENV{CUDACXX})
  set(CMAKE_CUDA_COMPILER "$ENV{CUDACXX}" CACHE FILEPATH "The CUDA compiler")
endif()
find_program(CMAKE_CUDA_COMPILER nvcc HINTS "${fetched_toolkit}/bin" PATHS /usr/local/cuda/bin DOC "The CUDA compiler")
if(NOT CMAKE_CUDA_COMPILER)
  message(STATUS "No CUDA toolkit: Warpseal will use the CPU only")
  return()
endif()
set(WARPSEAL_HAS_CUDA ON)
set(WARPSEAL_CUDA12_PTXAS "" CACHE FILEPATH "The ptxas of CUDA 12.9, which makes the code for drivers 525 to 575")

file(REAL_PATH "${CMAKE_CUDA_COMPILER}" nvcc)
cmake_path(GET nvcc PARENT_PATH nvcc_folder)
find_path(WARPSEAL_CUDA_HEADERS cuda.h HINTS "${nvcc_folder}/../include" NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
find_program(WARPSEAL_CUOBJDUMP cuobjdump HINTS "${nvcc_folder}")
find_program(WARPSEAL_OBJCOPY objcopy REQUIRED)

execute_process(COMMAND "${nvcc}" --version OUTPUT_VARIABLE nvcc_version COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE ".*release ([0-9.]+),.*" "\\1" nvcc_version "${nvcc_version}")
set(WARPSEAL_NVCC_HAS_CLMAD false)
if(nvcc_version VERSION_GREATER_EQUAL 13.3)
  set(WARPSEAL_NVCC_HAS_CLMAD true)
endif()

if(NOT CMAKE_CUDA_ARCHITECTURES)
  set(CMAKE_CUDA_ARCHITECTURES "$ENV{CUDAARCHS}" CACHE STRING "The cards to build for; empty for all" FORCE)
endif()
set(architectures ${CMAKE_CUDA_ARCHITECTURES})
if(NOT architectures)
  # Machine code for each supported card that this nvcc knows, and PTX of the newest for later ones.
  execute_process(COMMAND "${nvcc}" --list-gpu-code OUTPUT_VARIABLE known_cards)
  foreach(card 75 80 86 89 90 100 120)
    if(known_cards MATCHES "sm_${card}\n")
      list(APPEND architectures ${card}-real)
      set(newest_card ${card})
    endif()
  endforeach()
  list(APPEND architectures ${newest_card}-virtual)
endif()
message(STATUS "CUDA ${nvcc_version} for ${architectures}")

set(card_flags ${architectures})
list(TRANSFORM card_flags REPLACE "^(.+)-real$" "-gencode=arch=compute_\\1,code=sm_\\1")
list(TRANSFORM card_flags REPLACE "^(.+)-virtual$" "-gencode=arch=compute_\\1,code=compute_\\1")
list(TRANSFORM card_flags REPLACE "^([0-9].*)$" "-gencode=arch=compute_\\1,code=[sm_\\1,compute_\\1]")
list(TRANSFORM card_flags REPLACE "^(native|all|all-major)$" "-arch=\\1")

# To keep the program small, all cards from sm_80 to sm_89 share their CUDA 12 code.
set(cuda12_cards ${architectures})
list(FILTER cuda12_cards INCLUDE REGEX "^[0-9]+(-real)?$")
list(TRANSFORM cuda12_cards REPLACE "-real" "")
list(TRANSFORM cuda12_cards REPLACE "^(8|10|12)[0-9]$" "\\10")
list(REMOVE_DUPLICATES cuda12_cards)

# Makes NAME.cu.o of NAME.cu in the current binary folder; further arguments are nvcc's.
# It is an object, not a fatbin, and all its paths are relative, so that ccache can give it to every
# other build folder and checkout, the Windows build among them.
function(compile_for_cards name)
  set(flags -std=c++17 -I. -I../generated -DWARPSEAL_NVCC_HAS_CLMAD=${WARPSEAL_NVCC_HAS_CLMAD} ${card_flags} ${ARGN})
  if(CMAKE_COMPILE_WARNING_AS_ERROR)
    list(APPEND flags -Werror all-warnings)
  endif()
  add_custom_command(
    OUTPUT ${name}.cu.o
    COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} "${nvcc}" ${flags} -MD -MT ${name}.cu.o -MF ${name}.d
            -x cu -c ${name}.cu -o ${name}.cu.o
    DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${name}.cu" "${nvcc}"
    DEPFILE ${name}.d
    COMMENT "Compiling ${name} for the GPU"
    VERBATIM)
endfunction()

# Makes NAME.fatbin of NAME.cu in the current binary folder.
function(make_fatbin name has_child_kernels)
  set(object ${name}.cu.o)
  if(has_child_kernels)
    # Relocatable device code is slower, so only those that need it get it.
    compile_for_cards(${name} -rdc=true)
    set(object ${name}.linked.o)
    add_custom_command(OUTPUT ${object} DEPENDS ${name}.cu.o
                       COMMAND "${nvcc}" ${card_flags} -dlink ${name}.cu.o -lcudadevrt -o ${object} VERBATIM)
  else()
    compile_for_cards(${name})
  endif()
  add_custom_command(OUTPUT ${name}.fatbin DEPENDS ${object}
                     COMMAND "${WARPSEAL_OBJCOPY}" -O binary -j .nv_fatbin ${object} ${name}.fatbin VERBATIM)
endfunction()

# Makes NAME.CARD.cubin of NAME.cu for each of `cuda12_cards`.
# pip has only the assembler of CUDA 12, so nvcc makes the PTX. That uses nothing newer than what the
# assembler knows, which would refuse it otherwise.
function(make_cuda12_cubins name)
  add_custom_command(
    OUTPUT ${name}.ptx
    COMMAND "${nvcc}" -std=c++17 -I. -I../generated -DWARPSEAL_NVCC_HAS_CLMAD=false -arch=compute_75
            -MD -MT ${name}.ptx -MF ${name}.d -ptx ${name}.cu -o ${name}.ptx
    COMMAND sed -i "s/^\\.version .*/.version 8.8/" ${name}.ptx
    DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${name}.cu" "${nvcc}"
    DEPFILE ${name}.d
    COMMENT "Compiling ${name} for older drivers"
    VERBATIM)
  foreach(card IN LISTS cuda12_cards)
    add_custom_command(OUTPUT ${name}.${card}.cubin DEPENDS ${name}.ptx
                       COMMAND "${WARPSEAL_CUDA12_PTXAS}" -arch=sm_${card} ${name}.ptx -o ${name}.${card}.cubin VERBATIM)
  endforeach()
endfunction()
