target_sources(unspool_decoder PRIVATE NoGpu.cpp)
