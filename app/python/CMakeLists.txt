# The Python module's compiled part. One file serves Python 3.11 and later: what depends on the
# version is in nanobind's backends, which come along as warpseal/nanobind_backend.

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind 3.1 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(warpseal_python BACKEND_MODULE warpseal._backend STABLE_ABI_VERSION 3.11
                    NB_DOMAIN warpseal NB_SUPPRESS_WARNINGS PROTECT_STACK NOMINSIZE ${sources})
expose_folder(warpseal_python app/python)
set_target_properties(warpseal_python PROPERTIES OUTPUT_NAME _native EXCLUDE_FROM_ALL ON
                                                 LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
target_link_libraries(warpseal_python PRIVATE warpseal_jobs warpseal_static_libraries)
target_link_options(warpseal_python PRIVATE LINKER:--gc-sections)
# Python and PyTorch have an OpenSSL of their own, which must not meet ours.
target_link_options(warpseal_python PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/native/exports.map")

if(SKBUILD)
  execute_process(COMMAND "${Python_EXECUTABLE}" -c "import nanobind_backend as b; print(*b.__path__)"
                  OUTPUT_VARIABLE backend OUTPUT_STRIP_TRAILING_WHITESPACE)
  install(TARGETS warpseal_python DESTINATION warpseal COMPONENT python)
  install(DIRECTORY ${backend} DESTINATION warpseal COMPONENT python PATTERN __pycache__ EXCLUDE)
endif()
