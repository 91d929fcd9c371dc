# Fails unless each folder includes only itself and those before it in FOLDERS.
cmake_minimum_required(VERSION 3.25)

file(GLOB sources RELATIVE "${CMAKE_CURRENT_LIST_DIR}" "${CMAKE_CURRENT_LIST_DIR}/*/*.h"
     "${CMAKE_CURRENT_LIST_DIR}/*/*.cu")
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  list(FIND FOLDERS ${folder} place)
  math(EXPR count "${place} + 1")
  list(SUBLIST FOLDERS 0 ${count} allowed)
  list(JOIN allowed "|" allowed)
  file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/${source}" includes REGEX "^#include \"")
  list(FILTER includes EXCLUDE REGEX "\"kernels/(${allowed})/")
  if(includes)
    message(FATAL_ERROR "kernels/${source} may not have ${includes}")
  endif()
endforeach()
