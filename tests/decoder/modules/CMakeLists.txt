# Parquet and HDF5, read back by pyarrow, pandas, DuckDB and h5py in the environment that installer/get-readers makes.

set(python "${UNSPOOL_READERS_PYTHON}")

foreach(format Parquet Hdf5)
    string(TOLOWER ${format} name)
    foreach(test Values Corpus Failures)
        if(python AND TARGET unspool_${name})
            add_test(NAME ${format}${test} COMMAND "${python}" -B "${CMAKE_CURRENT_SOURCE_DIR}/run_tests.py"
                $<TARGET_FILE:unspool-cli> ${name} ${test})
        else()
            add_test(NAME ${format}${test} COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: no python3 or no ${name} module")
        endif()
        set_tests_properties(${format}${test} PROPERTIES SKIP_REGULAR_EXPRESSION "^Skipped: ")
    endforeach()
endforeach()
