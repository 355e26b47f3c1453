target_sources(unspool_decoder PRIVATE GapReason.cpp IndexBuilder.cpp Reasons.cpp StreamBrowser.cpp)
