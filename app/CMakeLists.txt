file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_library(warpseal_cli OBJECT cli_main.cpp ${cli_sources})
target_link_libraries(warpseal_cli PUBLIC warpseal_bench PRIVATE CLI11::CLI11)
expose_folder(warpseal_cli app/cli)
build_quickly(warpseal_cli)

add_executable(warpseal)
target_link_libraries(warpseal PRIVATE warpseal_cli warpseal_libraries)

add_executable(warpseal-portable EXCLUDE_FROM_ALL)
target_link_libraries(warpseal-portable PRIVATE warpseal_cli warpseal_static_libraries)

if(WARPSEAL_GUI)
  add_executable(warpseal-gui gui_main.cpp)
  target_link_libraries(warpseal-gui PRIVATE warpseal_ui warpseal_libraries)
  add_subdirectory(web)
  add_dependencies(warpseal-gui warpseal_page)
endif()
