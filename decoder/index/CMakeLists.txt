target_sources(unspool_decoder PRIVATE IndexBuilder.cpp Reasons.cpp StreamBrowser.cpp)
