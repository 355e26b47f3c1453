add_executable(XtceBenchmark XtceBenchmark.cpp)
set_target_properties(XtceBenchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
target_link_libraries(XtceBenchmark PRIVATE unspool_decoder Qt6::Core)
