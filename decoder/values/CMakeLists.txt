target_sources(unspool_decoder PRIVATE BatchReader.cpp Engineering.cpp PacketTree.cpp Unicode.cpp UtcTime.cpp)
