unspool_add_test(ExportTest ExportTest.cpp ../xtce/Sample.cpp LIBRARIES unspool_properties)

find_program(UNSPOOL_PYTHON python3)
foreach(name Tables Outputs Recordings Encodings Times)
    string(TOLOWER "test_${name}" module)
    add_test(NAME Export${name} COMMAND "${UNSPOOL_PYTHON}" -B -m unittest ${module}
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(Export${name} PROPERTIES ENVIRONMENT "UNSPOOL_CLI=$<TARGET_FILE:unspool-cli>")
endforeach()

# Speed is not judged here: this passes when the benchmark runs and its outputs are equal on every backend.
add_test(NAME ExportBenchmark COMMAND "${UNSPOOL_PYTHON}" -B "${PROJECT_SOURCE_DIR}/tests/benchmarks/export_benchmark.py"
    --cli $<TARGET_FILE:unspool-cli> --size 256K --runs 1 --shapes wide --scratch "${CMAKE_CURRENT_BINARY_DIR}")
