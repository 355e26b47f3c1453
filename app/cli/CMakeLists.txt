add_executable(unspool-cli
    Arguments.cpp Help.cpp Inputs.cpp StructureSizes.cpp Terminal.cpp Troubles.cpp Where.cpp XtceSummary.cpp main.cpp
    BenchCommand.cpp CheckCommand.cpp DecodeCommand.cpp ExportCommand.cpp FindCommand.cpp GenerateCommand.cpp
    StatsCommand.cpp StatsReport.cpp)
target_link_libraries(unspool-cli PRIVATE unspool_common)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS UNSPOOL_VERSION="${PROJECT_VERSION}")
