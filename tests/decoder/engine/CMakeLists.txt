foreach(test BrowserTest StreamsTest ValuesTest)
    unspool_add_test(${test} ${test}.cpp LIBRARIES unspool_properties)
endforeach()
