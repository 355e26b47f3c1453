find_package(Qt6 REQUIRED COMPONENTS Test)
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_SOURCE_DIR}/locale.cmake")

# What the tsan preset builds and runs: the decoder's threads and the window's workers.
set(threaded_tests CarrierSourceTest DocumentTest ExportTest FileCarriersTest
    GeneratorTest GpuFailureTest PropertyTest QueryEngineTest QueryPropertyTest SearchTest StreamsTest ThreadsTest UnitsTest)
add_custom_target(threaded-tests)

# These only save time: each file still includes what it uses. Qt Test's own headers depend on a test's folder.
file(CONFIGURE OUTPUT Headers.cpp CONTENT "")
add_library(unspool_test_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/Headers.cpp")
target_link_libraries(unspool_test_headers PRIVATE Qt6::Core Threads::Threads)
target_precompile_headers(unspool_test_headers PRIVATE
    <QAbstractItemModel> <QBitArray> <QCborArray> <QCborMap> <QCoreApplication> <QDateTime> <QMetaObject> <QRect>
    <QSharedPointer> <QTemporaryDir> <QThread> <QUrl> <QUuid>
    <algorithm> <functional> <map> <mutex> <optional> <set> <span> <stop_token> <unordered_map> <variant>)

# unspool_add_test(NAME SOURCES... [LIBRARIES ...]) builds one Qt Test program and registers it with ctest.
function(unspool_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "LIBRARIES")
    add_executable(${name} ${test_UNPARSED_ARGUMENTS})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    target_link_libraries(${name} PRIVATE Qt6::Test ${test_LIBRARIES})
    target_precompile_headers(${name} REUSE_FROM unspool_test_headers)
    # A test's own code takes longer to optimise than to run.
    target_compile_options(${name} PRIVATE -fPIC $<$<CONFIG:Release>:-Og>)
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    if(name IN_LIST threaded_tests)
        add_dependencies(threaded-tests ${name})
        set_tests_properties(${name} PROPERTIES LABELS threaded)
    endif()
endfunction()

# The Python that has pyarrow, pandas, DuckDB and h5py, where installer/get-readers has made one.
find_program(UNSPOOL_PYTHON python3)
set(UNSPOOL_READERS_PYTHON "${UNSPOOL_PYTHON}")
if(EXISTS "${UNSPOOL_CACHE}/readers/requirements.txt")
    set(UNSPOOL_READERS_PYTHON "${UNSPOOL_CACHE}/readers/bin/python")
endif()

add_subdirectory(decoder/values)

add_subdirectory(decoder/platform)
add_subdirectory(decoder/library)
add_subdirectory(decoder/python)
add_subdirectory(decoder/xtce)
add_subdirectory(decoder/definitions)
add_subdirectory(benchmarks)
add_subdirectory(decoder/bench)
add_subdirectory(app/cli)
add_subdirectory(reference)
add_subdirectory(docs)
add_subdirectory(examples)
add_subdirectory(translations)

add_subdirectory(decoder/schema)
add_subdirectory(decoder/convert)
add_subdirectory(decoder/generate)
add_subdirectory(decoder/properties)
add_subdirectory(decoder/engine)
add_subdirectory(decoder/source)
add_subdirectory(decoder/frames)
add_subdirectory(decoder/tier)
add_subdirectory(decoder/export)
add_subdirectory(decoder/query)
add_subdirectory(decoder/search)
add_subdirectory(decoder/guess)
add_subdirectory(decoder/modules)
add_subdirectory(released)

add_subdirectory(fuzz)
if(UNSPOOL_WINDOW)
    add_subdirectory(app/manual)
    add_subdirectory(app/timing)
    add_subdirectory(app/document)
    add_subdirectory(app/schema)
    add_subdirectory(app/window)
    add_subdirectory(app/filter)
    add_subdirectory(app/plots)
endif()
