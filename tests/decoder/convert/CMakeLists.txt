foreach(name Packet_Tables Import)
    string(TOLOWER ${name} module)
    string(REPLACE _ "" name ${name})
    add_test(NAME ${name}Test COMMAND "${UNSPOOL_PYTHON}" -B -m unittest tests/decoder/convert/test_${module}.py
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties(${name}Test PROPERTIES
        ENVIRONMENT "UNSPOOL_CLI=$<TARGET_FILE:unspool-cli>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/decoder/definitions")
endforeach()
