find_program(UNSPOOL_PYTHON python3)
add_test(NAME ManualExamples COMMAND "${UNSPOOL_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/check_docs.py"
    --programs "${PROJECT_BINARY_DIR}/bin" --programs "${PROJECT_BINARY_DIR}/tests/bin")
