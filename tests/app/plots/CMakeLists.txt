foreach(name PlotsTest PlotStylesTest ReferenceTest SummariesTest TimeTest)
    unspool_add_test(${name} ${name}.cpp LIBRARIES unspool_window_fixture)
    unspool_reuse_precompiled_header(${name})
endforeach()
