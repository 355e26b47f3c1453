# The fuzzers use these too.
add_library(unspool_properties STATIC Properties.cpp RandomSchema.cpp)
target_link_libraries(unspool_properties PUBLIC unspool_decoder)

unspool_add_test(PropertyTest PropertyTest.cpp LIBRARIES unspool_properties)
