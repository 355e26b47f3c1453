# CPack runs this between installing and packing. The .deb declares its dependencies; the tarball carries them.
if(CPACK_GENERATOR STREQUAL "TGZ")
    execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/bundle" "${CPACK_TEMPORARY_DIRECTORY}" COMMAND_ERROR_IS_FATAL ANY)
endif()
