target_sources(unspool_decoder PRIVATE PacketSet.cpp Quantity.cpp)
