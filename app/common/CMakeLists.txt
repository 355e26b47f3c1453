# What both programs need and the decoder does not. It links no GUI library.
unspool_find_sources(sources .)
add_library(unspool_common STATIC ${sources})
target_link_libraries(unspool_common PUBLIC unspool_decoder Qt6::Core)
