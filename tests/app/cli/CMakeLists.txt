unspool_add_test(CliTest CliTest.cpp)
add_dependencies(CliTest unspool-cli)
