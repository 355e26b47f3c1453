unspool_find_sources(sources .)
add_executable(unspool-cli ${sources})
unspool_share_decoder(unspool-cli)
target_link_libraries(unspool-cli PRIVATE unspool_common)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS UNSPOOL_VERSION="${PROJECT_VERSION}")
target_precompile_headers(unspool-cli PRIVATE <QCoreApplication> <QJsonObject> <QStringList> <functional> <memory> <stop_token>)

# `guess` finds the example schemas in a build as it does in a package.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/unspool")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/resources/schemas" "${PROJECT_BINARY_DIR}/share/unspool/schemas" SYMBOLIC)
