# check.py compares unspool-cli with independent decoders. It and its recordings lie beside the checkout.

find_program(UNSPOOL_PYTHON python3)
set(shared "${PROJECT_SOURCE_DIR}/../shared")

function(unspool_add_reference_test name)
    if(UNSPOOL_PYTHON AND EXISTS "${shared}/reference/check.py")
        add_test(NAME ${name} COMMAND "${UNSPOOL_PYTHON}" -B ${ARGN})
    else()
        add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" -E echo "Skipped: this needs python3 and ${shared}")
        set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped")
    endif()
endfunction()

set(check "${shared}/reference/check.py" $<TARGET_FILE:unspool-cli>)
unspool_add_reference_test(ReferenceCorpus ${check} --backend threads corpus)
file(GLOB faults LIST_DIRECTORIES true CONFIGURE_DEPENDS "${shared}/cases/faults/xtce-*")
unspool_add_reference_test(ReferenceFaults ${check} --backend threads corpus ${faults})
unspool_add_reference_test(ReferenceDictionary ${check} --backend dictionary random 1 10)
unspool_add_reference_test(ReferenceSingle ${check} --backend single random 11 20)
unspool_add_reference_test(ReferenceThreads ${check} --backend threads random 21 30)
file(GLOB definitions LIST_DIRECTORIES true CONFIGURE_DEPENDS "${shared}/cases/definitions/*")
set(check_inputs "${shared}/reference/check_inputs.py" $<TARGET_FILE:unspool-cli>)
file(GLOB carriers LIST_DIRECTORIES true CONFIGURE_DEPENDS "${shared}/cases/carriers/*")
unspool_add_reference_test(ReferenceCarriers ${check_inputs} ${carriers})
unspool_add_reference_test(ReferenceDefinitions ${check_inputs} ${definitions})
unspool_add_reference_test(ReferenceImported ${check_inputs} --imported ${definitions})
if(TARGET unspool_generated)
    set(generated "${CMAKE_CURRENT_BINARY_DIR}/generated-cli")
    file(GENERATE OUTPUT "${generated}" CONTENT "#!/bin/sh\nexec '$<TARGET_FILE:unspool-cli>' \"$@\" --tier generated\n"
        FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    set(check "${shared}/reference/check.py" "${generated}" --backend threads)
    unspool_add_reference_test(ReferenceGeneratedCorpus ${check} corpus)
    unspool_add_reference_test(ReferenceGenerated ${check} random 31 50)
endif()

unspool_add_reference_test(CarriedValues "${PROJECT_SOURCE_DIR}/tests/benchmarks/carried_values.py"
    --cli $<TARGET_FILE:unspool-cli>)

# Speed is not judged here: this passes when every workload can be made and decodes to equal digests.
unspool_add_reference_test(BenchmarkWorkloads "${PROJECT_SOURCE_DIR}/tests/benchmarks/benchmark.py"
    --cli $<TARGET_FILE:unspool-cli> --quick --only workloads hard carriers --size 1M --hard-size 64K)
