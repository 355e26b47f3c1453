# The window. The root adds app/common and app/cli, which need no GUI library.

# The open document and its background workers. It needs no widgets, so ThreadSanitizer can run it.
add_library(unspool_document STATIC
    document/Document.cpp
    document/Inquiry.cpp
    document/SampleMaker.cpp
    document/SchemaSource.cpp
    document/SharedDecoder.cpp
    document/StreamSource.cpp
    document/Worker.cpp
    document/XmlSpelling.cpp
)
target_link_libraries(unspool_document PUBLIC unspool_decoder Qt6::Core)

add_library(unspool_window STATIC
    export/EqualCommand.cpp
    export/ExportController.cpp
    export/ExportJob.cpp
    export/NodeCounts.cpp
    manual/Manual.cpp
    filter/FilterCommands.cpp
    filter/FilterController.cpp
    search/SearchController.cpp
    plots/PlotController.cpp
    plots/PlotDocks.cpp
    plots/PlotJson.cpp
    plots/PlotQuestion.cpp
    statistics/StatisticsController.cpp
    timing/BenchCsv.cpp
    timing/TimingController.cpp
    timing/TimingDock.cpp
    window/Application.cpp
    window/DocumentNotices.cpp
    window/EditorRoom.cpp
    window/ElementCommands.cpp
    window/FileController.cpp
    window/LanguageMenu.cpp
    window/MainWindow.cpp
    window/Navigator.cpp
    window/Project.cpp
    window/SchemaController.cpp
    window/Settings.cpp
    window/StatusLine.cpp
    window/Surveyor.cpp
    window/WindowKeeper.cpp
)
set_target_properties(unspool_document unspool_window PROPERTIES AUTOMOC ON)
set_source_files_properties(window/Application.cpp PROPERTIES COMPILE_DEFINITIONS UNSPOOL_VERSION="${PROJECT_VERSION}")
# Plan.h has names that Qt defines as macros.
set_source_files_properties(export/NodeCounts.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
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
target_link_libraries(unspool PRIVATE unspool_window)
unspool_reuse_precompiled_header(unspool)
