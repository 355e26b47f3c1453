add_executable(XtceBenchmark XtceBenchmark.cpp)
set_target_properties(XtceBenchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
target_link_libraries(XtceBenchmark PRIVATE unspool_decoder Qt6::Core)

add_executable(SearchBenchmark SearchBenchmark.cpp)
set_target_properties(SearchBenchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
target_link_libraries(SearchBenchmark PRIVATE unspool_decoder)

add_executable(QueryBenchmark QueryBenchmark.cpp LatestBenchmark.cpp)
set_target_properties(QueryBenchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
target_link_libraries(QueryBenchmark PRIVATE unspool_decoder Qt6::Core)

if(UNSPOOL_WINDOW)
    add_executable(WindowBenchmark WindowBenchmark.cpp WindowTour.cpp)
    set_target_properties(WindowBenchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    target_link_libraries(WindowBenchmark PRIVATE unspool_window)
    unspool_reuse_precompiled_header(WindowBenchmark)
endif()
