target_sources(unspool_schema PRIVATE Message.cpp)
