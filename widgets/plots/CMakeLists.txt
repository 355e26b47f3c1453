add_library(unspool_plots STATIC CellPainter.cpp PlotCanvas.cpp PlotChart.cpp PlotData.cpp PlotFrame.cpp PlotPanel.cpp
    Scale.cpp)
set_target_properties(unspool_plots PROPERTIES AUTOMOC ON)
target_link_libraries(unspool_plots PUBLIC unspool_widgets PRIVATE QCustomPlotQt6::QCustomPlotQt6)
