target_sources(unspool_decoder PRIVATE JsonKeys.cpp JsonLines.cpp JsonValue.cpp JsonWriter.cpp)
