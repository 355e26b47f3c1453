target_sources(unspool_decoder PRIVATE FieldNames.cpp PacketSet.cpp Quantity.cpp)
