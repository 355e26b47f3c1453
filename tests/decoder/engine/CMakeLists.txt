foreach(test BrowserTest ElementsTest PacketTreeTest PlanTest ResyncTest StreamsTest ValuesTest)
    unspool_add_test(${test} ${test}.cpp LIBRARIES unspool_properties)
endforeach()
unspool_add_test(GpuFailureTest GpuFailureTest.cpp LIBRARIES unspool_properties)
