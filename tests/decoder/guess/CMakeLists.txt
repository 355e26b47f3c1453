unspool_add_test(GuessTest GuessTest.cpp Made.cpp LIBRARIES unspool_decoder)
