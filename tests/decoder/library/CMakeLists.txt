unspool_add_test(LibraryTest LibraryTest.cpp LIBRARIES Unspool::Unspool)

# ManualExamples runs this one. installer/check builds it again, against each package.
add_executable(radar-peaks "${PROJECT_SOURCE_DIR}/docs/example/main.cpp")
set_target_properties(radar-peaks PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
target_link_libraries(radar-peaks PRIVATE Unspool::Unspool)
