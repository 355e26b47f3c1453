foreach(language Asterix C Dbc Mavlink)
    string(TOLOWER ${language} module)
    add_test(NAME ${language}Reader COMMAND "${UNSPOOL_PYTHON}" -B -m unittest test_${module}
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${language}Reader PROPERTIES ENVIRONMENT "UNSPOOL_CLI=$<TARGET_FILE:unspool-cli>")
endforeach()
