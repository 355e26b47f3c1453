# Each unspool_LANGUAGE.ts in this folder is built into both programs, which pick one by the locale.
#
# The target update-translations brings those files up to date with the sources. It also writes template.ts into this
# folder of the build; a new language starts as a copy of that.

file(GLOB languages CONFIGURE_DEPENDS unspool_*.ts)
if(languages)
    find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
    qt_add_lrelease(unspool_common TS_FILES ${languages} QM_FILES_OUTPUT_VARIABLE compiled)
    qt_add_resources(unspool_common translations
        PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
endif()

find_program(UNSPOOL_LUPDATE lupdate HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}")
if(UNSPOOL_LUPDATE)
    add_custom_target(update-translations
        COMMAND "${UNSPOOL_LUPDATE}" app widgets decoder -I . -extensions h,cpp,cu,cuh -locations none -no-obsolete
            -tr-function-alias QT_TRANSLATE_NOOP+=UNSPOOL_TEXT -ts "${CMAKE_CURRENT_BINARY_DIR}/template.ts" ${languages}
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        VERBATIM)
endif()
