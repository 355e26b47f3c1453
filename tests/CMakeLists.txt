find_package(Qt6 REQUIRED COMPONENTS Test)
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_SOURCE_DIR}/locale.cmake")

# What the tsan preset builds and runs: the decoder's threads and the window's workers.
set(threaded_tests DocumentTest GeneratorTest PropertyTest StreamsTest)
add_custom_target(threaded-tests)

# unspool_add_test(NAME SOURCES... [LIBRARIES ...]) builds one Qt Test program and registers it with ctest.
function(unspool_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "LIBRARIES")
    add_executable(${name} ${test_UNPARSED_ARGUMENTS})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    target_link_libraries(${name} PRIVATE Qt6::Test ${test_LIBRARIES})
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    if(name IN_LIST threaded_tests)
        add_dependencies(threaded-tests ${name})
        set_tests_properties(${name} PROPERTIES LABELS threaded)
    endif()
endfunction()

add_subdirectory(decoder/values)

add_subdirectory(decoder/platform)
add_subdirectory(decoder/xtce)
add_subdirectory(benchmarks)
add_subdirectory(decoder/bench)
add_subdirectory(app/cli)
add_subdirectory(reference)
add_subdirectory(docs)
add_subdirectory(translations)

add_subdirectory(decoder/schema)
add_subdirectory(decoder/generate)
add_subdirectory(decoder/properties)
add_subdirectory(decoder/engine)

add_subdirectory(fuzz)
if(UNSPOOL_WINDOW)
    add_subdirectory(app/manual)
    add_subdirectory(app/timing)
    add_subdirectory(app/document)
    add_subdirectory(app/window)
endif()
