find_package(Qt6 REQUIRED COMPONENTS PrintSupport GLOBAL)
find_package(QCustomPlotQt6 REQUIRED GLOBAL)

add_library(unspool_timing STATIC Chart.cpp Charts.cpp Findings.cpp ResultView.cpp TimingPanel.cpp)
set_target_properties(unspool_timing PROPERTIES AUTOMOC ON)
target_link_libraries(unspool_timing PUBLIC unspool_widgets PRIVATE QCustomPlotQt6::QCustomPlotQt6)
