unspool_add_test(FramesTest FramesTest.cpp Chapter10Test.cpp DamageTest.cpp SerialLinkTest.cpp SpaceLinkTest.cpp
    TransportStreamTest.cpp FrameWriters.cpp Outcome.cpp LIBRARIES unspool_unwrapping "${FEC_LIBRARY}")
