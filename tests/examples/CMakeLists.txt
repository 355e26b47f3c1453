find_program(UNSPOOL_PYTHON python3)
add_test(NAME Examples COMMAND "${UNSPOOL_PYTHON}" -B -m unittest test_examples
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(Examples PROPERTIES ENVIRONMENT "UNSPOOL_CLI=$<TARGET_FILE:unspool-cli>")
