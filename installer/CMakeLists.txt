# What `cmake --install` puts where, and the .deb made of it.

set(desktop "${PROJECT_SOURCE_DIR}/resources/desktop")
set(data "${CMAKE_INSTALL_DATADIR}")
set(documents "${CMAKE_INSTALL_DATADIR}/doc/warpseal")

set(manual "${CMAKE_CURRENT_BINARY_DIR}/warpseal.1.gz")
add_custom_command(OUTPUT "${manual}" DEPENDS warpseal make-manual
                   COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/make-manual" $<TARGET_FILE:warpseal> "${manual}")
add_custom_target(manual ALL DEPENDS "${manual}")

install(TARGETS warpseal)
install(FILES "${manual}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${desktop}/warpseal.bash" DESTINATION "${data}/bash-completion/completions" RENAME warpseal)
install(FILES "${desktop}/warpseal.zsh" DESTINATION "${data}/zsh/vendor-completions" RENAME _warpseal)
install(FILES debian/copyright "${PROJECT_SOURCE_DIR}/README.md" DESTINATION "${documents}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${documents}")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${documents}/licences" RENAME warpseal)
foreach(package libcli11-dev libfmt-dev nlohmann-json3-dev libutf8proc-dev libargon2-dev libfuse3-dev diceware)
  install(FILES "/usr/share/doc/${package}/copyright" DESTINATION "${documents}/licences"
          RENAME ${package} OPTIONAL)
endforeach()
if(WARPSEAL_HAS_CUDA)
  get_filename_component(toolkit "${CMAKE_CUDA_COMPILER}/../.." ABSOLUTE)
  file(GLOB_RECURSE cuda_licences "${toolkit}/../../nvidia_cuda_runtime-*/License.txt")
  list(APPEND cuda_licences "${toolkit}/EULA.txt")
  list(GET cuda_licences 0 cuda_licence)
  install(FILES "${cuda_licence}" DESTINATION "${documents}/licences" RENAME cuda-runtime OPTIONAL)
  file(GLOB_RECURSE nvtx_licence "${toolkit}/../../nvidia_nvtx-*/LICENSE")
  install(FILES ${nvtx_licence} DESTINATION "${documents}/licences" RENAME nvtx)
endif()

if(NOT WARPSEAL_GUI)
  return()
endif()

install(TARGETS warpseal-gui)
# Not in the data directory, which can be moved: the programs look for it at ../share/warpseal.
install(FILES "${PROJECT_BINARY_DIR}/share/warpseal/open-wseal.html" DESTINATION share/warpseal)
install(FILES "${PROJECT_BINARY_DIR}/app/web/notices.txt" DESTINATION "${documents}/licences" RENAME web-page)
install(FILES "${manual}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" RENAME warpseal-gui.1.gz)
install(FILES "${desktop}/warpseal.desktop" DESTINATION "${data}/applications")
install(FILES "${desktop}/warpseal-mime.xml" DESTINATION "${data}/mime/packages" RENAME warpseal.xml)
install(FILES "${desktop}/app.warpseal.Warpseal.metainfo.xml" DESTINATION "${data}/metainfo")
install(FILES "${desktop}/warpseal-dolphin.desktop" DESTINATION "${data}/kio/servicemenus")
install(FILES "${desktop}/warpseal.nemo_action" DESTINATION "${data}/nemo/actions")
install(FILES "${desktop}/warpseal_nautilus.py" DESTINATION "${data}/nautilus-python/extensions")
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/warpseal.svg"
        DESTINATION "${data}/icons/hicolor/scalable/apps")

add_executable(warpseal-setup EXCLUDE_FROM_ALL portable/setup_window.cpp
                                               "${PROJECT_SOURCE_DIR}/ui/common/style.cpp")
target_link_libraries(warpseal-setup PRIVATE Qt6::Widgets)
target_compile_definitions(warpseal-setup PRIVATE WARPSEAL_VERSION="${PROJECT_VERSION}")
expose_folder(warpseal-setup ui)
qt_add_resources(warpseal-setup icon PREFIX / BASE portable FILES portable/setup.svg)
set(icons "${PROJECT_SOURCE_DIR}/resources/icons")
qt_add_resources(warpseal-setup signs PREFIX /icons BASE "${icons}"
                 FILES "${icons}/info.svg" "${icons}/done.svg" "${icons}/failed.svg")
embed_translations(warpseal-setup installer)

set(WARPSEAL_MAINTAINER "Warpseal maintainers <maintainers@warpseal.example>"
    CACHE STRING "The .deb's Maintainer field")
set(ENV{LC_ALL} C)
string(TIMESTAMP release_date "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(debian/changelog.in changelog)
execute_process(COMMAND gzip -9nkf changelog WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/changelog.gz" DESTINATION "${documents}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME warpseal)
set(CPACK_PACKAGE_CONTACT "${WARPSEAL_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "encrypts files and folders on the GPU")
set(CPACK_PACKAGE_DESCRIPTION
    "A window and a command line that encrypt with AES-256-GCM on an NVIDIA GPU,\nor with OpenSSL where there is none, and prove that each result matches.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3-nautilus, fcitx5-frontend-qt6")
# Qt's own packages have the compose and IBus input methods. Fcitx recommends its plugin itself.
set(recommendations qt6-image-formats-plugins qt6-wayland qt6-gtk-platformtheme
                    qt6-xdgdesktopportal-platformtheme xdg-utils
                    "fonts-wqy-microhei | fonts-noto-cjk | fonts-droid-fallback")
list(JOIN recommendations ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
# The programs need the C and C++ libraries that they were built on, or later ones.
execute_process(COMMAND getconf GNU_LIBC_VERSION OUTPUT_VARIABLE libc)
string(REGEX MATCH "[0-9.]+" libc "${libc}")
string(REGEX MATCH "^[0-9]+" gcc "${CMAKE_CXX_COMPILER_VERSION}")
set(dependencies "libc6 (>= ${libc})" "libstdc++6 (>= ${gcc})" qt6-qpa-plugins fonts-dejavu-core
                 "qt6-svg-plugins | libqt6svg6 (<< 6.7)" age fuse3 libzstd1 libisal2)
if(NOT TARGET warpseal_argon2)
  list(APPEND dependencies libargon2-1)
endif()
# Ubuntu 24.04 renamed most of these with "t64".
foreach(library libssl3 libarchive13 libzxcvbn0 libglib2.0-0 libqt6core6 libqt6dbus6 libqt6gui6
                libqt6network6 libqt6printsupport6 libqt6svg6 libqt6widgets6)
  list(APPEND dependencies "${library} | ${library}t64")
endforeach()
list(JOIN dependencies ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
include(CPack)
