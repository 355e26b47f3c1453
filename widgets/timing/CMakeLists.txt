find_package(Qt6 REQUIRED COMPONENTS PrintSupport GLOBAL)
find_package(QCustomPlotQt6 REQUIRED GLOBAL)

unspool_find_sources(sources .)
add_library(unspool_timing STATIC ${sources})
set_target_properties(unspool_timing PROPERTIES AUTOMOC ON)
target_link_libraries(unspool_timing PUBLIC unspool_widgets PRIVATE QCustomPlotQt6::QCustomPlotQt6)
unspool_reuse_precompiled_header(unspool_timing)
