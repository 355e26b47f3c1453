# libFuzzer programs. The `fuzz` preset links them; docs/development.md says how to run them. Other builds only compile
# them, so that they are linted and keep up with the decoder.

foreach(name CarrierFuzzer DefinitionFuzzer ExpressionFuzzer FilterFuzzer SchemaFuzzer WalkFuzzer)
    if(UNSPOOL_FUZZ)
        add_executable(${name} ${name}.cpp)
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT ${name}.cpp)
    endif()
    target_link_libraries(${name} PRIVATE unspool_properties)
endforeach()
target_link_libraries(FilterFuzzer PRIVATE unspool_query_oracle)
target_link_libraries(CarrierFuzzer PRIVATE unspool_unwrapping)
