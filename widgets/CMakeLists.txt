# Views and their models, a folder for each panel. They are handed data; they start no work and open no files.

unspool_find_sources(sources .)
list(FILTER sources EXCLUDE REGEX "^(plots|timing)/")
add_library(unspool_widgets STATIC ${sources} model/TermRequests.h)
set_target_properties(unspool_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(unspool_widgets PUBLIC unspool_decoder Qt6::Widgets)
# These only save time: each file still includes what it uses.
target_precompile_headers(unspool_widgets PRIVATE
    <QAbstractItemModel> <QAction> <QApplication> <QBoxLayout> <QFileInfo> <QHeaderView> <QKeyEvent> <QLabel>
    <QMainWindow> <QMenu> <QPainter> <QScrollBar> <QStyledItemDelegate> <QTimer> <QToolButton> <QTreeView>
    <algorithm> <array> <functional> <map> <memory> <optional> <span> <stop_token> <variant> <vector>)

# Gives a target that links unspool_widgets its precompiled header. GCC takes that only with the same kind of code, so
# programs are compiled with -fPIC too, which Qt asks for anyway.
function(unspool_reuse_precompiled_header target)
    target_precompile_headers(${target} REUSE_FROM unspool_widgets)
    target_compile_options(${target} PRIVATE -fPIC)
endfunction()

add_subdirectory(timing)
add_subdirectory(plots)
