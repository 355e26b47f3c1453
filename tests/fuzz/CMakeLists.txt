# libFuzzer programs. The `fuzz` preset builds them; docs/development.md says how to run them.

foreach(name ExpressionFuzzer SchemaFuzzer WalkFuzzer)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE unspool_properties)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
