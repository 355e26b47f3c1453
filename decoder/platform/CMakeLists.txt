target_sources(unspool_decoder PRIVATE Stream.cpp)
