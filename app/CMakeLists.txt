# The window. The root adds app/common and app/cli, which need no GUI library.

# The open document and its background workers. It needs no widgets, so ThreadSanitizer can run it.
unspool_find_sources(sources document)
add_library(unspool_document STATIC ${sources})
target_link_libraries(unspool_document PUBLIC unspool_decoder Qt6::Core)

unspool_find_sources(sources .)
list(FILTER sources EXCLUDE REGEX "^(cli/|common/|document/|main\\.cpp)")
add_library(unspool_window STATIC ${sources})
set_target_properties(unspool_document unspool_window PROPERTIES AUTOMOC ON)
set_source_files_properties(document/IndexCache.cpp window/Application.cpp
    PROPERTIES COMPILE_DEFINITIONS UNSPOOL_VERSION="${PROJECT_VERSION}")
target_link_libraries(unspool_window PUBLIC unspool_document unspool_widgets unspool_timing unspool_common)
target_link_libraries(unspool_window PUBLIC unspool_plots)
unspool_reuse_precompiled_header(unspool_window)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB examples CONFIGURE_DEPENDS "${resources}/schemas/*.xml" "${resources}/schemas/*.xsd")
qt_add_resources(unspool_window unspool PREFIX / BASE "${resources}" FILES "${resources}/icons/unspool.png" ${examples})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*")
qt_add_resources(unspool_window manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}"
    FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/LICENSE" ${manual})

add_executable(unspool main.cpp)
unspool_share_decoder(unspool)
target_link_libraries(unspool PRIVATE unspool_window)
unspool_reuse_precompiled_header(unspool)
