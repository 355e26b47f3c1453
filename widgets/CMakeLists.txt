# Views and their models, a folder for each panel. They are handed data; they start no work and open no files.

add_library(unspool_widgets STATIC
    apids/ApidPanel.cpp
    bookmarks/BookmarkPanel.cpp
    bytes/BitDiagram.cpp
    bytes/BytePanel.cpp
    bytes/HexView.cpp
    common/ErrorLine.cpp
    common/FlatStyle.cpp
    common/Icons.cpp
    common/ListView.cpp
    common/LongScrollArea.cpp
    common/TaskLine.cpp
    common/Theme.cpp
    common/Wording.cpp
    elements/ElementModel.cpp
    elements/ElementPanel.cpp
    export/ExportDialog.cpp
    export/ExportForm.cpp
    export/PreviewModel.cpp
    export/PreviewPane.cpp
    export/TickModel.cpp
    manual/ManualPage.cpp
    manual/ManualWindow.cpp
    manual/Markdown.cpp
    filter/FilterBar.cpp
    filter/TermDialog.cpp
    filter/TermEdit.cpp
    model/BookmarkModel.cpp
    model/ElementText.cpp
    model/KindColors.cpp
    model/Listing.cpp
    model/PacketOutline.cpp
    model/PacketStore.cpp
    model/Presentation.cpp
    model/RowList.cpp
    model/SelectedRows.cpp
    model/Selection.cpp
    model/TermRequests.h
    model/ViewFilter.cpp
    packets/LinePainter.cpp
    packets/ListColumns.cpp
    packets/ListHeader.cpp
    packets/PacketLines.cpp
    packets/PacketPanel.cpp
    packets/PacketView.cpp
    packets/StreamMap.cpp
    packets/StreamStrip.cpp
    packets/TermValues.cpp
    problems/ProblemModel.cpp
    problems/ProblemPanel.cpp
    problems/ProblemSurvey.cpp
    schema/SchemaEditor.cpp
    schema/SchemaPanel.cpp
    schema/XmlHighlighter.cpp
    schema/XtceForm.cpp
    search/MatchModels.cpp
    search/SearchForm.cpp
    search/SearchPanel.cpp
    start/StartPage.cpp
    statistics/Histogram.cpp
    statistics/StatisticsPanel.cpp
    statistics/StatisticsReport.cpp
    status/NoticeBar.cpp
    structures/KindModel.cpp
    structures/StructurePanel.cpp
)
set_target_properties(unspool_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(unspool_widgets PUBLIC unspool_decoder Qt6::Widgets)
target_precompile_headers(unspool_widgets PRIVATE Precompiled.h)

# Gives a target that links unspool_widgets its precompiled header. GCC takes that only with the same kind of code, so
# programs are compiled with -fPIC too, which Qt asks for anyway.
function(unspool_reuse_precompiled_header target)
    target_precompile_headers(${target} REUSE_FROM unspool_widgets)
    target_compile_options(${target} PRIVATE -fPIC)
endfunction()

add_subdirectory(timing)
add_subdirectory(plots)
