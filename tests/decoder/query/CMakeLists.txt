add_library(unspool_query_oracle STATIC Checks.cpp GroupChecks.cpp LatestChecks.cpp Phrase.cpp PhraseMaker.cpp Recording.cpp
    Rerooted.cpp Samples.cpp SeriesChecks.cpp StrictProcessor.cpp TupleChecks.cpp)
target_link_libraries(unspool_query_oracle PUBLIC unspool_properties unspool_xtce_sample)

foreach(test ClockTest FilterLanguageTest QueryEngineTest QueryPropertyTest)
    unspool_add_test(${test} ${test}.cpp LIBRARIES unspool_query_oracle)
endforeach()

add_test(NAME QueriesOnASimulatedGpu COMMAND QueryPropertyTest WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
set_tests_properties(QueriesOnASimulatedGpu PROPERTIES ENVIRONMENT UNSPOOL_SIMULATED_GPU=1)
