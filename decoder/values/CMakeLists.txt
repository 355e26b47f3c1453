target_sources(unspool_decoder PRIVATE Engineering.cpp Unicode.cpp UtcTime.cpp)
