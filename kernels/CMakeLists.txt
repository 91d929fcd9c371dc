# A folder may include only itself and those before it.
set(folders base aes ghash launch table modes variants probes)

# The one list of modes. NAME is modes/NAME.h, which defines NAME_mode<Launcher, Cipher, Kind>().
set(modes
    ecb
    ctr
    gcm
    cbc
    cfb
    ofb
    ccm
    xts
)

# The one list of GPU variants. NAME is variants/NAME.h, which defines NAME_variant<Launcher>().
set(variants
    textbook
    baseline
    cooperative
    ptx
    coarsened
    shared_keys
    coalesced
    state_array
    dynamic
    ttable_constant
    ttable_shared
    bitsliced
    tuned
)
set(variants_with_child_kernels dynamic)
if(SKBUILD)
  set(variants tuned) # The Python module uses no other.
endif()

set(generated "${PROJECT_BINARY_DIR}/generated/kernels")
function(generate name headers code)
  list(TRANSFORM headers REPLACE "(.+)" "#include \"kernels/\\1.h\"\n")
  string(JOIN "" includes ${headers})
  if(name MATCHES "\\.h$")
    string(PREPEND includes "#pragma once\n")
  endif()
  file(CONFIGURE OUTPUT "${generated}/${name}" @ONLY
       CONTENT "@includes@namespace warpseal::kernels {\n@code@\n}\n")
endfunction()

foreach(mode IN LISTS modes)
  list(APPEND mode_headers modes/${mode})
  string(APPEND mode_rows "${mode}_mode<Launcher, Cipher, Kind>(), ")
endforeach()
generate(modes/all_modes.h "${mode_headers}"
         "template <class Launcher, class Cipher, Multiplier Kind>
          std::vector<ModeKernels> all_modes() { return {${mode_rows}}; }")

foreach(variant IN LISTS variants)
  list(APPEND variant_headers variants/${variant})
  string(APPEND variant_rows "${variant}_variant<Launcher>(), ")
  string(APPEND declarations "Variant cuda_${variant}();\n")
  string(APPEND calls "cuda_${variant}(), ")
  generate(variant_${variant}.cu "launch/cuda_launcher;variants/${variant}"
           "Variant cuda_${variant}() { return ${variant}_variant<CudaLauncher>(); }")
endforeach()
generate(variants/all_variants.h "${variant_headers}"
         "template <class Launcher> std::vector<Variant> variants_on() { return {${variant_rows}}; }")
generate(cuda_variants.cpp table/variant
         "${declarations}std::vector<Variant> cuda_variants() { return {${calls}}; }")
generate(instruction_counts.in table/variant
         "std::string_view instruction_counts_json() { return R\"json(@counts@)json\"; }")
set(template "${generated}/instruction_counts.in")

set(CMAKE_UNITY_BUILD OFF)
include_directories("${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}/generated")
file(GLOB sources CONFIGURE_DEPENDS */*.h */*.cu)
add_custom_command(
  OUTPUT includes_checked
  COMMAND "${CMAKE_COMMAND}" "-DFOLDERS=${folders}" -P "${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake"
  COMMAND "${CMAKE_COMMAND}" -E touch includes_checked
  DEPENDS check_includes.cmake ${sources}
  COMMENT "Checking what the folders of kernels/ include"
  VERBATIM)
add_library(warpseal_kernels STATIC "${generated}/instruction_counts.cpp" includes_checked)
target_include_directories(warpseal_kernels INTERFACE "${PROJECT_BINARY_DIR}/generated")

if(WARPSEAL_HAS_CUDA)
  add_library(warpseal_variants OBJECT probes/card_probes.cu)
  # Relocatable device code is slower, so only those that need it get it.
  if(NOT SKBUILD)
    add_library(warpseal_parent_variants STATIC)
    set_target_properties(warpseal_parent_variants PROPERTIES CUDA_SEPARABLE_COMPILATION ON
                                                              CUDA_RESOLVE_DEVICE_SYMBOLS ON)
  endif()
  foreach(variant IN LISTS variants)
    if(variant IN_LIST variants_with_child_kernels)
      target_sources(warpseal_parent_variants PRIVATE "${generated}/variant_${variant}.cu")
    else()
      target_sources(warpseal_variants PRIVATE "${generated}/variant_${variant}.cu")
    endif()
  endforeach()
  target_sources(warpseal_kernels PRIVATE "${generated}/cuda_variants.cpp"
                                          $<TARGET_OBJECTS:warpseal_variants>)
  target_link_libraries(warpseal_kernels PUBLIC $<TARGET_NAME_IF_EXISTS:warpseal_parent_variants>)

  get_filename_component(toolkit_programs "${CMAKE_CUDA_COMPILER}" DIRECTORY)
  find_program(WARPSEAL_CUOBJDUMP cuobjdump HINTS "${toolkit_programs}")
  find_package(Python3 3.10 COMPONENTS Interpreter)
endif()

if(WARPSEAL_HAS_CUDA AND WARPSEAL_CUOBJDUMP AND Python3_FOUND AND NOT SKBUILD)
  add_library(warpseal_step_probes OBJECT probes/step_probes.cu)
  set_property(TARGET warpseal_step_probes APPEND PROPERTY CUDA_ARCHITECTURES 75-virtual)
  set(objects $<TARGET_OBJECTS:warpseal_variants> $<TARGET_OBJECTS:warpseal_parent_variants>)
  add_custom_command(
    OUTPUT "${generated}/instruction_counts.cpp"
    COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/probes/count_instructions.py"
            --cuobjdump "${WARPSEAL_CUOBJDUMP}" --probes $<TARGET_OBJECTS:warpseal_step_probes>
            --template "${template}" --output "${generated}/instruction_counts.cpp" ${objects}
    DEPENDS probes/count_instructions.py "${template}" warpseal_step_probes warpseal_variants
            warpseal_parent_variants $<TARGET_OBJECTS:warpseal_step_probes> ${objects}
    COMMENT "Counting the kernels' instructions"
    COMMAND_EXPAND_LISTS VERBATIM)
else()
  configure_file("${template}" "${generated}/instruction_counts.cpp")
endif()
