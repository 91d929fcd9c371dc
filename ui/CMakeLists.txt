file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/platform/${WARPSEAL_OTHER_SYSTEM}/[^/]*$")
if(WIN32)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Network PrintSupport GLOBAL)
  set(system_modules Qt6::GuiPrivate wtsapi32)
else()
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Network PrintSupport Svg DBus GLOBAL)
  set(system_modules Qt6::Svg Qt6::DBus)
endif()
add_library(warpseal_ui STATIC ${sources})
set_target_properties(warpseal_ui PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
expose_folder(warpseal_ui ui)
target_compile_definitions(warpseal_ui PUBLIC QT_NO_KEYWORDS)
target_link_libraries(warpseal_ui PUBLIC warpseal_bench warpseal_trash Qt6::Widgets Qt6::Network Qt6::PrintSupport
                                         ${system_modules})

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB embedded CONFIGURE_DEPENDS "${resources}/icons/*.svg" "${resources}/*.qss"
                                     "${resources}/*.json")
qt_add_resources(warpseal_ui resources PREFIX / BASE "${resources}" FILES ${embedded})
embed_translations(warpseal_ui window)

if(WIN32)
  # Its Qt reads no SVG.
  file(GLOB drawings "${resources}/icons/*.svg")
  file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/icons")
  foreach(drawing IN LISTS drawings)
    cmake_path(GET drawing STEM name)
    set(picture "${CMAKE_CURRENT_BINARY_DIR}/icons/${name}.png")
    add_custom_command(OUTPUT "${picture}" DEPENDS "${drawing}" VERBATIM
                       COMMAND rsvg-convert --width 256 --output "${picture}" "${drawing}")
    list(APPEND pictures "${picture}")
  endforeach()
  qt_add_resources(warpseal_ui pictures PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${pictures})
endif()

# Help shows the manual.
file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/pictures/*.png")
qt_add_resources(warpseal_ui manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})
