# The Python package, in the environment that installer/get-readers makes. installer/check tries the wheel.

foreach(test Tables Questions Manners Dask)
    if(TARGET unspool_python)
        add_test(NAME Python${test} COMMAND "${UNSPOOL_READERS_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/run_python_tests.py"
            "${PROJECT_BINARY_DIR}" ${test})
    else()
        add_test(NAME Python${test} COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: this build has no Python package")
    endif()
    set_tests_properties(Python${test} PROPERTIES SKIP_REGULAR_EXPRESSION "^Skipped: " TIMEOUT 900)
endforeach()
