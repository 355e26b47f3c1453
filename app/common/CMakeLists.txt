# What both programs need and the decoder does not. It links no GUI library.
add_library(unspool_common STATIC BenchJson.cpp Language.cpp Usage.cpp)
target_link_libraries(unspool_common PUBLIC unspool_decoder Qt6::Core)
