foreach(test CliTest QueryCliTest)
    unspool_add_test(${test} ${test}.cpp)
    target_include_directories(${test} PRIVATE "${PROJECT_SOURCE_DIR}")
    add_dependencies(${test} unspool-cli)
endforeach()

add_test(NAME SpectrumTest COMMAND "${UNSPOOL_READERS_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/test_spectrum.py"
    $<TARGET_FILE:unspool-cli>)
set_tests_properties(SpectrumTest PROPERTIES SKIP_REGULAR_EXPRESSION "No module named 'numpy'")
