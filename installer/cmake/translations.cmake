# Qt's translation tools run on the machine that builds, whatever system the build is for.
find_program(WARPSEAL_LRELEASE NAMES lrelease-qt6 lrelease HINTS /usr/lib/qt6/bin REQUIRED)
find_path(WARPSEAL_QT_TRANSLATIONS qtbase_de.qm PATHS /usr/share/qt6/translations /usr/share/qt/translations
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)

# Builds resources/translations/CATALOGUE_*.ts into a program, with Qt's own words for its dialogs.
# ui/common/language.h loads them.
function(embed_translations target catalogue)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/translations")
  foreach(language de es zh_CN)
    set(source "${PROJECT_SOURCE_DIR}/resources/translations/${catalogue}_${language}.ts")
    add_custom_command(OUTPUT "${folder}/warpseal_${language}.qm" DEPENDS "${source}" VERBATIM
                       COMMAND "${WARPSEAL_LRELEASE}" -silent "${source}" -qm "${folder}/warpseal_${language}.qm")
    configure_file("${WARPSEAL_QT_TRANSLATIONS}/qtbase_${language}.qm" "${folder}/qtbase_${language}.qm" COPYONLY)
    list(APPEND files "${folder}/warpseal_${language}.qm" "${folder}/qtbase_${language}.qm")
  endforeach()
  qt_add_resources(${target} translations PREFIX /translations BASE "${folder}" FILES ${files})
endfunction()
