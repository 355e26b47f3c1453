find_program(UNSPOOL_PYTHON python3)
set(here "${CMAKE_CURRENT_SOURCE_DIR}")

add_test(NAME TranslationsComplete COMMAND "${UNSPOOL_PYTHON}" -B "${here}/completeness.py" ${UNSPOOL_LUPDATE}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
add_test(NAME TranslationCheckTest COMMAND "${UNSPOOL_PYTHON}" -B "${here}/test_completeness.py")
add_test(NAME LocalesTest COMMAND "${UNSPOOL_PYTHON}" -B "${here}/test_locales.py" $<TARGET_FILE:unspool-cli>)
set_tests_properties(LocalesTest PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped:")
