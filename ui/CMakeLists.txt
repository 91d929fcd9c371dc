find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg DBus Network PrintSupport GLOBAL)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(warpseal_ui STATIC ${sources})
set_target_properties(warpseal_ui PROPERTIES AUTOMOC ON)
expose_folder(warpseal_ui ui)
target_compile_definitions(warpseal_ui PUBLIC QT_NO_KEYWORDS)
target_link_libraries(warpseal_ui PUBLIC warpseal_bench warpseal_trash Qt6::Widgets Qt6::Charts Qt6::Svg Qt6::DBus
                                         Qt6::Network Qt6::PrintSupport)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB embedded CONFIGURE_DEPENDS "${resources}/icons/*.svg" "${resources}/*.qss"
                                     "${resources}/*.json")
qt_add_resources(warpseal_ui resources PREFIX / BASE "${resources}" FILES ${embedded})

# Help shows the manual.
file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/pictures/*.png")
qt_add_resources(warpseal_ui manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})
