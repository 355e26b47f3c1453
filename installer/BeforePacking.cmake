# CPack runs this between installing and packing. The .deb declares its dependencies; the tarball carries them.

if(CPACK_GENERATOR STREQUAL "TGZ")
    set(command bundle "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}")
else()
    set(command debian/prepare
        "${CPACK_TEMPORARY_DIRECTORY}" "${CPACK_PACKAGE_NAME}" "${CPACK_PACKAGE_VERSION}" "${CPACK_PACKAGE_CONTACT}")
endif()
list(POP_FRONT command script)
execute_process(COMMAND "${CMAKE_CURRENT_LIST_DIR}/${script}" ${command} COMMAND_ERROR_IS_FATAL ANY)
