# The one list of GPU variants. NAME is variants/NAME.h, which defines NAME_variant<Launcher>().
set(variants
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

set(generated "${PROJECT_BINARY_DIR}/generated/kernels/table")
foreach(variant IN LISTS variants)
  string(APPEND includes "#include \"kernels/variants/${variant}.h\"\n")
  string(APPEND templates "${variant}_variant<Launcher>(), ")
  string(APPEND declarations "Variant cuda_${variant}();\n")
  string(APPEND calls "cuda_${variant}(), ")
  configure_file(table/variant.cu.in "${generated}/variant_${variant}.cu")
endforeach()
configure_file(table/all_variants.h.in "${generated}/all_variants.h")
configure_file(table/cuda_variants.cpp.in "${generated}/cuda_variants.cpp")

set(CMAKE_UNITY_BUILD OFF)
include_directories("${PROJECT_SOURCE_DIR}")
add_library(warpseal_kernels STATIC "${generated}/instruction_counts.cpp")
target_include_directories(warpseal_kernels PUBLIC "${PROJECT_BINARY_DIR}/generated")

if(WARPSEAL_HAS_CUDA)
  add_library(warpseal_variants OBJECT table/compiler_facts.cu table/lookup_probe.cu)
  # Relocatable device code is slower, so only those that need it get it.
  add_library(warpseal_parent_variants STATIC)
  set_target_properties(warpseal_parent_variants PROPERTIES CUDA_SEPARABLE_COMPILATION ON
                                                            CUDA_RESOLVE_DEVICE_SYMBOLS ON)
  foreach(variant IN LISTS variants)
    if(variant IN_LIST variants_with_child_kernels)
      target_sources(warpseal_parent_variants PRIVATE "${generated}/variant_${variant}.cu")
    else()
      target_sources(warpseal_variants PRIVATE "${generated}/variant_${variant}.cu")
    endif()
  endforeach()
  target_sources(warpseal_kernels PRIVATE "${generated}/cuda_variants.cpp"
                                          $<TARGET_OBJECTS:warpseal_variants>)
  target_link_libraries(warpseal_kernels PUBLIC warpseal_parent_variants)

  get_filename_component(toolkit_programs "${CMAKE_CUDA_COMPILER}" DIRECTORY)
  find_program(WARPSEAL_CUOBJDUMP cuobjdump HINTS "${toolkit_programs}")
  find_package(Python3 3.10 COMPONENTS Interpreter)
endif()

if(WARPSEAL_HAS_CUDA AND WARPSEAL_CUOBJDUMP AND Python3_FOUND)
  add_library(warpseal_step_probes OBJECT table/step_probes.cu)
  set_property(TARGET warpseal_step_probes APPEND PROPERTY CUDA_ARCHITECTURES 75-virtual)
  set(objects $<TARGET_OBJECTS:warpseal_variants> $<TARGET_OBJECTS:warpseal_parent_variants>)
  set(template "${CMAKE_CURRENT_SOURCE_DIR}/table/instruction_counts.cpp.in")
  add_custom_command(
    OUTPUT "${generated}/instruction_counts.cpp"
    COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/table/count_instructions.py"
            --cuobjdump "${WARPSEAL_CUOBJDUMP}" --probes $<TARGET_OBJECTS:warpseal_step_probes>
            --template "${template}" --output "${generated}/instruction_counts.cpp" ${objects}
    DEPENDS table/count_instructions.py "${template}" warpseal_step_probes warpseal_variants
            warpseal_parent_variants $<TARGET_OBJECTS:warpseal_step_probes> ${objects}
    COMMENT "Counting the kernels' instructions"
    COMMAND_EXPAND_LISTS VERBATIM)
else()
  configure_file(table/instruction_counts.cpp.in "${generated}/instruction_counts.cpp")
endif()
