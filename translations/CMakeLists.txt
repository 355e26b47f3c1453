# Each unspool_LANGUAGE.ts in this folder is built into both programs. See docs/translating.md.

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB languages CONFIGURE_DEPENDS unspool_*.ts)
qt_add_lrelease(unspool_common TS_FILES ${languages} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent -nounfinished)
qt_add_resources(unspool_common translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})

# The editor's help is the documentation in the XSD. lupdate gets that file as C++, with all else in comments.
set(xsd "${PROJECT_SOURCE_DIR}/resources/schemas/unspool.xsd")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${xsd}")
file(READ "${xsd}" help)
string(REGEX REPLACE "<xs:documentation>([^<]*)</xs:documentation>"
    "*/ QT_TRANSLATE_NOOP(\"SchemaHelp\", R\"help(\\1)help\"); /*" help "${help}")
string(REPLACE "&lt;" "<" help "${help}")
string(REPLACE "&amp;" "&" help "${help}")
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/help.txt" "/*${help}*/\n")

# To be run in the root of the sources. Without line numbers, the files change only when the texts do.
get_target_property(lupdate Qt6::lupdate LOCATION)
set(UNSPOOL_LUPDATE "${lupdate}" app widgets decoder translations/examples.txt "${CMAKE_CURRENT_BINARY_DIR}/help.txt"
    -I . -extensions h,cpp,cu,cuh -silent
    -locations none -no-obsolete -disable-heuristic similartext -tr-function-alias QT_TRANSLATE_NOOP+=UNSPOOL_TEXT)
set(UNSPOOL_LUPDATE ${UNSPOOL_LUPDATE} PARENT_SCOPE)

list(FILTER languages EXCLUDE REGEX "_en\\.ts$")
add_custom_target(update-translations
    COMMAND ${UNSPOOL_LUPDATE} -ts "${CMAKE_CURRENT_BINARY_DIR}/template.ts" ${languages}
    COMMAND ${UNSPOOL_LUPDATE} -pluralonly -ts translations/unspool_en.ts
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)
