add_library(unspool_unwrapping STATIC Unwrapping.cpp)
target_link_libraries(unspool_unwrapping PUBLIC unspool_decoder)

unspool_add_test(UnitsTest UnitsTest.cpp LIBRARIES unspool_unwrapping unspool_properties)

add_test(NAME Recording COMMAND "${UNSPOOL_PYTHON}" -B -m unittest test_recording
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(Recording PROPERTIES ENVIRONMENT "UNSPOOL_CLI=$<TARGET_FILE:unspool-cli>")

find_package(PkgConfig REQUIRED)
pkg_check_modules(compressors REQUIRED IMPORTED_TARGET zlib libzstd liblzma liblz4)
find_package(BZip2 REQUIRED)
unspool_add_test(FileCarriersTest FileCarriersTest.cpp ArchiveTest.cpp CanLogTest.cpp CaptureTest.cpp CaptureWriters.cpp
    RecognitionTest.cpp LIBRARIES unspool_unwrapping PkgConfig::compressors BZip2::BZip2)
