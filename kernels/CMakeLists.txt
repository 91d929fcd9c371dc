# A folder may include only itself and those before it.
set(folders base aes ghash launch table modes variants files probes)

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

set(generated "${PROJECT_BINARY_DIR}/generated/kernels")
function(generate name headers code)
  list(TRANSFORM headers REPLACE "(.+)" "#include \"kernels/\\1.h\"\n")
  string(JOIN "" includes ${headers})
  if(name MATCHES "\\.h$")
    string(PREPEND includes "#pragma once\n")
  endif()
  file(CONFIGURE OUTPUT "${name}" @ONLY CONTENT "@includes@namespace warpseal::kernels {\n@code@\n}\n")
endfunction()

foreach(mode IN LISTS modes)
  list(APPEND mode_headers modes/${mode})
  string(APPEND mode_rows "${mode}_mode<Launcher, Cipher, Kind>(), ")
endforeach()
generate("${generated}/modes/all_modes.h" "${mode_headers}"
         "template <class Launcher, class Cipher, Multiplier Kind>
          std::vector<ModeKernels> all_modes() { return {${mode_rows}}; }")

foreach(variant IN LISTS variants)
  list(APPEND variant_headers variants/${variant})
  string(APPEND variant_rows "${variant}_variant<Launcher>(), ")
endforeach()
generate("${generated}/variants/all_variants.h" "${variant_headers}"
         "template <class Launcher> std::vector<Variant> variants_on() { return {${variant_rows}}; }")
generate(instruction_counts.in table/variant
         "std::string_view instruction_counts_json() { return R\"json(@counts@)json\"; }")

set(CMAKE_UNITY_BUILD OFF)
include_directories("${PROJECT_SOURCE_DIR}")
file(GLOB sources CONFIGURE_DEPENDS */*.h */*.cu)
add_custom_command(
  OUTPUT includes_checked
  COMMAND "${CMAKE_COMMAND}" "-DFOLDERS=${folders}" -P "${CMAKE_CURRENT_SOURCE_DIR}/check_includes.cmake"
  COMMAND "${CMAKE_COMMAND}" -E touch includes_checked
  DEPENDS check_includes.cmake ${sources}
  COMMENT "Checking what the folders of kernels/ include"
  VERBATIM)
add_library(warpseal_kernels STATIC "${CMAKE_CURRENT_BINARY_DIR}/instruction_counts.cpp" includes_checked)
target_include_directories(warpseal_kernels PUBLIC "${PROJECT_BINARY_DIR}/generated")

# A fatbin for each variant, so that a job loads only the one that it runs.
if(WARPSEAL_HAS_CUDA)
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}/kernels" SYMBOLIC)
  foreach(variant IN LISTS variants)
    generate(variant_${variant}.cu "launch/kernel_entry;variants/${variant}"
             "Variant instantiate() { return ${variant}_variant<FatbinLauncher>(); }")
    list(APPEND fatbins variant_${variant})
    string(APPEND cuda_rows "${variant}_variant<CudaLauncher<fatbin_variant_${variant}>>(), ")
  endforeach()
  generate(lookup_probe.cu "launch/kernel_entry;probes/lookup_probe"
           "LookupProbe instantiate() { return launch_lookup_probe<FatbinLauncher>; }")
  generate(file_kernels.cu "launch/kernel_entry;files/file_kernels"
           "FileKernels instantiate() { return file_kernels<FatbinLauncher>(); }")
  list(APPEND fatbins lookup_probe file_kernels)

  # Where NVIDIA's tools look for a program's kernels.
  set(section [[.nv_fatbin,\"a\"]])
  set(plain_section .rodata)
  if(WIN32)
    set(plain_section [[.rdata,\"dr\"]])
    set(section [[.nv_fatb,\"dr\"]])
  endif()
  set(assembly ".section ${section}")
  foreach(name IN LISTS fatbins)
    string(REGEX REPLACE "^variant_" "" variant ${name})
    if(variant IN_LIST variants_with_child_kernels)
      make_fatbin(${name} ON)
    else()
      make_fatbin(${name} OFF)
    endif()
    string(APPEND declarations "extern \"C\" const uint8_t fatbin_${name}[];\n")
    string(APPEND assembly "; .balign 8; .globl fatbin_${name}; fatbin_${name}: "
                           ".incbin \\\"${CMAKE_CURRENT_BINARY_DIR}/${name}.fatbin\\\"")
    list(APPEND fatbin_files "${CMAKE_CURRENT_BINARY_DIR}/${name}.fatbin")
  endforeach()

  # Older drivers get all that touches files. Their assembler does not know clmad.
  set(cuda12_variant_tuned "tuned_paths_without_clmad<FatbinLauncher>()")
  set(cuda12_variant_bitsliced "bitsliced_path<FatbinLauncher, Multiplier::integer>({})")
  set(cuda12_file_kernels "file_kernels<FatbinLauncher>()")
  string(APPEND assembly "; .section ${plain_section}")
  foreach(name IN LISTS fatbins)
    if(NOT WARPSEAL_CUDA12_PTXAS OR NOT DEFINED cuda12_${name})
      continue()
    endif()
    generate(cuda12_${name}.cu "launch/kernel_entry;files/file_kernels;variants/tuned"
             "void instantiate() { ${cuda12_${name}}; }")
    make_cuda12_cubins(cuda12_${name})
    foreach(card IN LISTS cuda12_cards)
      set(cubin "${CMAKE_CURRENT_BINARY_DIR}/cuda12_${name}.${card}.cubin")
      string(APPEND declarations "extern \"C\" const uint8_t cubin_${name}_${card}[];\n")
      string(APPEND assembly "; .balign 8; .globl cubin_${name}_${card}; cubin_${name}_${card}: .incbin \\\"${cubin}\\\"")
      string(APPEND cuda12_rows "{fatbin_${name}, ${card}, cubin_${name}_${card}}, ")
      list(APPEND cubin_files "${cubin}")
    endforeach()
  endforeach()

  generate(fatbins.cpp "" "asm(\"${assembly}; .text\");")
  set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/fatbins.cpp" PROPERTIES OBJECT_DEPENDS "${fatbin_files};${cubin_files}")
  generate(cuda_variants.cpp "launch/cuda_launcher;files/file_kernels;probes/lookup_probe;variants/all_variants"
           "${declarations}
            std::vector<Variant> cuda_variants() { return {${cuda_rows}}; }
            std::vector<Cuda12Code> cuda12_codes() { return {${cuda12_rows}}; }
            FileKernels cuda_file_kernels() { return file_kernels<CudaLauncher<fatbin_file_kernels>>(); }
            LookupProbe cuda_lookup_probe() { return launch_lookup_probe<CudaLauncher<fatbin_lookup_probe>>; }
            bool built_with_clmad() { return ${WARPSEAL_NVCC_HAS_CLMAD}; }")
  target_sources(warpseal_kernels PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/fatbins.cpp"
                                          "${CMAKE_CURRENT_BINARY_DIR}/cuda_variants.cpp")
  find_package(Python3 3.10 COMPONENTS Interpreter)
endif()

if(WARPSEAL_HAS_CUDA AND WARPSEAL_CUOBJDUMP AND Python3_FOUND AND NOT SKBUILD)
  configure_file(probes/step_probes.cu . COPYONLY)
  compile_for_cards(step_probes -gencode=arch=compute_75,code=compute_75)
  list(TRANSFORM variants REPLACE "(.+)" "variant_\\1.cu.o" OUTPUT_VARIABLE objects)
  add_custom_command(
    OUTPUT instruction_counts.cpp
    COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/probes/count_instructions.py"
            --cuobjdump "${WARPSEAL_CUOBJDUMP}" --probes step_probes.cu.o
            --template instruction_counts.in --output instruction_counts.cpp ${objects}
    DEPENDS probes/count_instructions.py "${CMAKE_CURRENT_BINARY_DIR}/instruction_counts.in" step_probes.cu.o ${objects}
    COMMENT "Counting the kernels' instructions"
    VERBATIM)
else()
  configure_file("${CMAKE_CURRENT_BINARY_DIR}/instruction_counts.in" instruction_counts.cpp)
endif()
